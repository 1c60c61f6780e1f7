import { useMemo, useState, type ReactElement } from "react";
import learners from "#messages/learners";
import t, { type ProgressFact } from "#messages/progress";
import type { BackedLearner, Backup } from "@/lib/kept/file.ts";
import {
  destinationOf,
  membersFor,
  objectionTo,
  previewOf,
  sparing,
  type Destination,
} from "@/lib/kept/import.ts";
import type { Things } from "@/lib/kept/things.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { roster, TEACHER, thingsOf } from "../storage/kept.ts";
import { newId } from "../storage/newId.ts";
import { Button, Row } from "../ui/Button.tsx";
import { Switch } from "../ui/Choices.tsx";
import { Alert } from "../ui/Panels.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { namesOf } from "./changes.tsx";
import { everything } from "./exporting.ts";
import { applyImport } from "./importing.ts";
import { displayName } from "./WhoseTurn.tsx";
import styles from "./Progress.module.css";

const { say } = speaker(t);
const NEW = "(new)";

/** What merging `theirs` would do to the owner's things. A new learner has no id yet. */
function Changes({
  owner,
  theirs,
}: {
  readonly owner: string | null;
  readonly theirs: Things;
}): ReactElement {
  const { gains, added, replaced } = useMemo(
    () => previewOf(owner ? thingsOf(owner) : {}, theirs),
    [owner, theirs],
  );
  const said = [say(gains), added.length > 0 && t("import.adds", { things: namesOf(added) })].filter(Boolean);
  return (
    <>
      {(said.length > 0 || replaced.length === 0) && (
        <p className={styles.small}>{said.join(" ") || t("gain.nothing")}</p>
      )}
      {replaced.length > 0 && (
        <p className={styles.replaced}>{t("import.replaces", { things: namesOf(replaced) })}</p>
      )}
    </>
  );
}

interface ChoiceProps {
  readonly theirs: BackedLearner;
  readonly destination: Destination | null;
  readonly onChange: (destination: Destination) => void;
}

function LearnerChoice({ theirs, destination, onChange }: ChoiceProps): ReactElement {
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
      <Changes owner={destination && "id" in destination ? destination.id : null} theirs={theirs.things} />
    </li>
  );
}

interface PreviewProps {
  readonly file: Backup;
  readonly onClose: () => void;
  readonly onImported: (outcome: string) => void;
}

/** Shows what a file would change, and for whom. Nothing changes until it is agreed to. */
export function ImportPreview({ file: whole, onClose, onImported }: PreviewProps): ReactElement {
  const [destinations, setDestinations] = useState(() => {
    const here = everything();
    return whole.learners.map((theirs) => destinationOf(theirs, here));
  });
  const [objection, setObjection] = useKeyedState<ProgressFact | null>(destinations, null);
  const [keepsOwn, setKeepsOwn] = useState(false);
  const spared = useMemo(() => sparing(whole, everything(), destinations), [whole, destinations]);
  const file = keepsOwn && spared ? spared : whole;

  function agree(): void {
    const members = membersFor(file, everything(), destinations, learners("unnamed"), newId);
    if (!members.ok) return setObjection(members.error.fact);
    const overLimit = [
      objectionTo(thingsOf(TEACHER), file.teacher),
      ...members.value.map(({ id }, index) => objectionTo(thingsOf(id), file.learners[index]?.things ?? {})),
    ].find(Boolean);
    if (overLimit) return setObjection(overLimit);
    const changed = applyImport(file, members.value);
    const count = changed.filter((owner) => owner !== TEACHER).length;
    const said = [
      count > 0 && t("backup.imported", { count }),
      changed.includes(TEACHER) && t("backup.imported-teacher"),
    ];
    onClose();
    onImported(said.filter(Boolean).join(" ") || t("backup.nothing-new"));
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
        {(Object.keys(whole.teacher).length > 0 || file.learners.length === 0) && (
          <li>
            <strong>{t("import.teacher")}</strong>
            <Changes owner={TEACHER} theirs={file.teacher} />
          </li>
        )}
      </ul>
      <p className={styles.small}>{t("import.promise")}</p>
      <div className={styles.decision}>
        {objection && <Alert title={t("import.not-yet")}>{say(objection)}</Alert>}
        {spared && (
          <Switch on={keepsOwn} onChange={setKeepsOwn}>
            {t("import.keep-own")}
          </Switch>
        )}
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
