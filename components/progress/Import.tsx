import { useState, type ReactElement } from "react";
import t, { type ProgressFact } from "#messages/progress";
import { NO_RECORD, type Learner, type Progress } from "@/lib/progress/format.ts";
import { destinationOf, gainsOf, type Destination } from "@/lib/progress/import.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { useStorageValue } from "../browser/storage.ts";
import { useKeyedState } from "../browser/useKeyedState.ts";
import { Button, Row } from "../ui/Button.tsx";
import { Alert } from "../ui/Panels.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { applyImport, canUndo, isUnused, membersFor, undoImport } from "./importing.ts";
import { recordSlot, roster } from "./store.ts";
import { displayName } from "./WhoseTurn.tsx";
import styles from "./Progress.module.css";

const { say } = speaker(t);
const NEW = "(new)";

interface ChoiceProps {
  readonly theirs: Learner;
  readonly destination: Destination | null;
  readonly onChange: (destination: Destination) => void;
}

function LearnerChoice({ theirs, destination, onChange }: ChoiceProps): ReactElement {
  const ours = destination && "id" in destination ? recordSlot(destination.id).read() : NO_RECORD;
  return (
    <li>
      <label>
        {theirs.nickname ? t("import.named", { name: displayName(theirs) }) : t("import.unnamed")}
        <select
          value={!destination ? "" : "id" in destination ? destination.id : NEW}
          onChange={({ target: { value } }) =>
            onChange(value === NEW ? { nickname: theirs.nickname } : { id: value })
          }
        >
          <option value="" disabled>
            {t("import.undecided")}
          </option>
          {roster.read().learners.map((member) => (
            <option key={member.id} value={member.id}>
              {displayName(member)}
            </option>
          ))}
          <option value={NEW}>{t("import.new")}</option>
        </select>
      </label>
      {destination && "nickname" in destination && (
        <label>
          {t("import.new-name")}
          <input
            type="text"
            autoComplete="off"
            value={destination.nickname}
            onChange={({ target }) => onChange({ nickname: target.value })}
          />
        </label>
      )}
      <p className={styles.small}>{say(gainsOf(ours, theirs))}</p>
    </li>
  );
}

interface PreviewProps {
  readonly file: Progress;
  readonly onClose: () => void;
  readonly onImported: () => void;
}

/** Shows what a file would change, and for whom. Nothing changes until it is agreed to. */
export function ImportPreview({ file, onClose, onImported }: PreviewProps): ReactElement {
  const [destinations, setDestinations] = useState(() =>
    file.learners.map((theirs) => destinationOf(theirs, roster.read().learners, isUnused(roster.read()))),
  );
  const [objection, setObjection] = useKeyedState<ProgressFact | null>(destinations, null);

  function agree(): void {
    const members = membersFor(file, destinations);
    if (!members.ok) return setObjection(members.error.fact);
    applyImport(file, members.value);
    onClose();
    onImported();
  }

  return (
    <Sheet label={t("import.title")} className={styles.dialog} onClose={onClose}>
      <h2>{t("import.title")}</h2>
      <ul className={styles.arrivals}>
        {file.learners.map((theirs, index) => (
          <LearnerChoice
            key={theirs.id}
            theirs={theirs}
            destination={destinations[index] ?? null}
            onChange={(destination) =>
              setDestinations(destinations.map((each, at) => (at === index ? destination : each)))
            }
          />
        ))}
      </ul>
      <p className={styles.small}>{t("import.promise")}</p>
      <div className={styles.decision}>
        {objection && <Alert title={t("import.not-yet")}>{say(objection)}</Alert>}
        <Row>
          <Button look="primary" onClick={agree}>
            {t("import.agree")}
          </Button>
          <Button onClick={onClose}>{t("import.cancel")}</Button>
        </Row>
      </div>
    </Sheet>
  );
}

export function UndoImport({ onUndone }: { readonly onUndone: () => void }): ReactElement | null {
  if (!useStorageValue(canUndo)) return null;
  return (
    <Button
      icon="undo"
      onClick={() => {
        undoImport();
        onUndone();
      }}
    >
      {t("import.undo")}
    </Button>
  );
}
