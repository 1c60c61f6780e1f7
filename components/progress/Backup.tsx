import { useRef, type ReactElement } from "react";
import t from "#messages/progress";
import { MAX_FILE_MEGABYTES } from "@/lib/kept/file.ts";
import type { Roster } from "@/lib/progress/format.ts";
import { currentMember, withNewId } from "@/lib/progress/roster.ts";
import { eraseLearner, roster } from "../storage/kept.ts";
import { newId } from "../storage/newId.ts";
import { Button, Row } from "../ui/Button.tsx";
import { useOutcome, withWorkOf } from "./changes.tsx";
import { Confirm } from "./Confirm.tsx";
import { exportEverything } from "./exporting.ts";
import { ImportButtons } from "./ImportButtons.tsx";
import { SafariNote } from "./SafariNote.tsx";
import { Unreadable } from "./Unreadable.tsx";
import { displayName } from "./WhoseTurn.tsx";
import styles from "./Progress.module.css";

export function Backup({ known }: { readonly known: Roster }): ReactElement {
  const exporter = useRef<HTMLButtonElement>(null);
  const { report, ...outcome } = useOutcome(t("backup.refused"));
  const name = displayName(currentMember(known));

  function reset(): void {
    const [old, id] = [currentMember(known).id, newId()];
    eraseLearner(old);
    roster.change((all) => withNewId(all, old, id));
    outcome.confirm(t("reset.done"));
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
        <ImportButtons {...outcome} />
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
    </section>
  );
}
