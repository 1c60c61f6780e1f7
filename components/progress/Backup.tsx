import { useRef, useState, type ReactElement } from "react";
import t from "#messages/progress";
import { MAX_FILE_MEGABYTES, type Backup as Contents } from "@/lib/kept/file.ts";
import { isUnused, withoutBlankLearner } from "@/lib/kept/import.ts";
import type { Roster } from "@/lib/progress/format.ts";
import { currentMember, withNewId } from "@/lib/progress/roster.ts";
import { eraseLearner, roster } from "../storage/kept.ts";
import { newId } from "../storage/newId.ts";
import { Button, Row } from "../ui/Button.tsx";
import { Confirm, useOutcome, withWorkOf } from "./changes.tsx";
import { everything, exportEverything } from "./exporting.ts";
import { ImportPreview, UndoImport } from "./Import.tsx";
import { readFile } from "./readFile.ts";
import { SafariNote } from "./SafariNote.tsx";
import { Unreadable } from "./Unreadable.tsx";
import { displayName } from "./WhoseTurn.tsx";
import styles from "./Progress.module.css";

export function Backup({ known }: { readonly known: Roster }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const exporter = useRef<HTMLButtonElement>(null);
  const { report, refuse: sayRefused, confirm } = useOutcome(t("backup.refused"));
  const [preview, setPreview] = useState<Contents | null>(null);
  const name = displayName(currentMember(known));

  async function importFile(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const file = await readFile(chosen);
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
    if (file.ok) setPreview(isUnused(everything()) ? file.value : withoutBlankLearner(file.value));
    else sayRefused(file.error.fact);
  }

  function reset(): void {
    const [old, id] = [currentMember(known).id, newId()];
    eraseLearner(old);
    roster.change((all) => withNewId(all, old, id));
    confirm(t("reset.done"));
  }

  return (
    <section id="keep" className={styles.backup}>
      <h2>{t("backup.title")}</h2>
      <p>{t("backup.about", { megabytes: MAX_FILE_MEGABYTES })}</p>
      <SafariNote />
      <Row>
        <Button ref={exporter} icon="save" onClick={exportEverything}>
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
          question={() =>
            withWorkOf(
              currentMember(known).id,
              known.learners.length > 1 ? t("reset.question-for", { name }) : t("reset.question"),
            )
          }
          yes={t("reset.yes")}
          onConfirm={reset}
        />
      </Row>
      <Unreadable onCleared={() => exporter.current?.focus()} />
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
