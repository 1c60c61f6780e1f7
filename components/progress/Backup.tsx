import { useRef, useState, type ReactElement } from "react";
import t, { type ProgressFact } from "#messages/progress";
import notice from "#messages/save-notice";
import { refuse, type Parsed } from "@/lib/game/parsed.ts";
import type { Progress, Roster } from "@/lib/progress/format.ts";
import { MAX_FILE_BYTES, readProgressFile, withoutBlankLearner } from "@/lib/progress/import.ts";
import { currentMember, withNewId } from "@/lib/progress/roster.ts";
import { textOfFile } from "../browser/files.ts";
import { readStored, useStorageValue } from "../browser/storage.ts";
import { Button, Row } from "../ui/Button.tsx";
import { Confirm, useOutcome } from "./changes.tsx";
import { ImportPreview, UndoImport } from "./Import.tsx";
import { isUnused } from "./importing.ts";
import { SafariNote } from "./SafariNote.tsx";
import {
  displaceNewer,
  eraseLearner,
  newerKeys,
  newId,
  roster,
  saveJson,
  setAsideKeys,
  wholeProgress,
} from "./store.ts";
import { displayName } from "./WhoseTurn.tsx";
import styles from "./Progress.module.css";

async function readFile(file: File): Promise<Parsed<Progress, ProgressFact>> {
  if (file.size > MAX_FILE_BYTES) return refuse("too-long", { tag: "progress.file.too-big" });
  const text = await textOfFile(file);
  return text === null ? refuse("unreadable", { tag: "progress.file.unopened" }) : readProgressFile(text);
}

/** Data that this version cannot read can still be taken away, to be mended or used elsewhere. */
function SetAside({ onCleared }: { readonly onCleared: () => void }): ReactElement | null {
  const keys = useStorageValue(() => [...newerKeys(), ...setAsideKeys()].join());
  const isInTheWay = useStorageValue(() => newerKeys().length > 0);
  const all = keys ? keys.split(",") : [];
  if (all.length === 0) return null;

  function startSaving(): void {
    void displaceNewer();
    onCleared();
  }

  return (
    <Row>
      {all.map((key, index) => (
        <Button
          key={key}
          icon="save"
          onClick={() =>
            saveJson(t("set-aside.file-name", { number: index + 1 }), readStored("device", key) ?? "")
          }
        >
          {all.length > 1 ? t("set-aside.download-numbered", { number: index + 1 }) : t("set-aside.download")}
        </Button>
      ))}
      {isInTheWay && <Button onClick={startSaving}>{t("set-aside.start-afresh")}</Button>}
    </Row>
  );
}

export function Backup({ known }: { readonly known: Roster }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const exporter = useRef<HTMLButtonElement>(null);
  const { report, refuse: sayRefused, confirm } = useOutcome(t("backup.refused"));
  const [preview, setPreview] = useState<Progress | null>(null);
  const name = displayName(currentMember(known));

  async function importFile(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const file = await readFile(chosen);
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
    if (file.ok) setPreview(isUnused(roster.read()) ? file.value : withoutBlankLearner(file.value));
    else sayRefused(file.error.fact);
  }

  function reset(): void {
    const [old, id] = [currentMember(known).id, newId()];
    roster.change((all) => withNewId(all, old, id));
    eraseLearner(old);
    confirm(t("reset.done"));
  }

  return (
    <section id="keep" className={styles.backup}>
      <h2>{t("backup.title")}</h2>
      <p>{t("backup.about")}</p>
      <SafariNote />
      <Row>
        <Button
          ref={exporter}
          icon="save"
          onClick={() => saveJson(notice("file-name"), JSON.stringify(wholeProgress()))}
        >
          {t("backup.export")}
        </Button>
        <Button icon="up" onClick={() => picker.current?.click()}>
          {t("backup.import")}
        </Button>
        <input ref={picker} type="file" hidden onChange={(event) => importFile(event.target)} />
        <UndoImport
          onUndone={() => {
            confirm(t("import.undone"));
            exporter.current?.focus();
          }}
        />
        <Confirm
          label={t("reset.label")}
          question={known.learners.length > 1 ? t("reset.question-for", { name }) : t("reset.question")}
          yes={t("reset.yes")}
          onConfirm={reset}
        />
      </Row>
      <SetAside onCleared={() => exporter.current?.focus()} />
      {report}
      {preview && (
        <ImportPreview
          file={preview}
          onClose={() => setPreview(null)}
          onImported={() => confirm(t("backup.imported", { count: preview.learners.length }))}
        />
      )}
    </section>
  );
}
