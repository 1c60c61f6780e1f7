"use client";

import { useMemo, type ReactElement } from "react";
import code from "#messages/code";
import t from "#messages/mark";
import { exerciseOf } from "@/lib/code/handins.ts";
import { CODE_HREF } from "@/lib/code/programs.ts";
import { grouped } from "@/lib/game/grouped.ts";
import { VerdictBadge } from "../../code/Ladder.tsx";
import { Confirm } from "../../progress/Confirm.tsx";
import { Button, Row } from "../../ui/Button.tsx";
import { Link } from "../../ui/Link.tsx";
import { Alert, Card, Page } from "../../ui/Panels.tsx";
import { rich } from "../../ui/rich.ts";
import { usePrinting } from "../../ui/usePrinting.ts";
import { saveCsv } from "../saveCsv.ts";
import { awaitsAdapter, changeDesk, useDesk, type Desk } from "./desk.ts";
import { DropZone } from "./DropZone.tsx";
import { Adapter, ExerciseChoice, setExercise } from "./Exercise.tsx";
import { csvRows, rowsOn, type Row as FileRow } from "./rows.ts";
import { Slips } from "./Slips.tsx";
import { MarkTable } from "./Table.tsx";
import { useMarking } from "./useMarking.ts";
import styles from "./Mark.module.css";

const VERDICTS = ["unbeatable", "not-proved", "beatable", "broken"] as const;

/** Offers the exercise that most of the files were written for, if it is not the one chosen. */
function OtherExercise({
  desk,
  rows,
}: {
  readonly desk: Desk;
  readonly rows: readonly FileRow[];
}): ReactElement | null {
  const [most] = [...grouped(rows.filter(exerciseOf), exerciseOf)].sort(
    ([, first], [, second]) => second.length - first.length,
  );
  const [id, files = []] = most ?? [];
  const { exercise } = desk.setting;
  const isFailing = files.some(({ report }) => report?.verdict === "broken");
  if (!id || id === exercise || exercise === "adapter" || !isFailing) return null;
  return (
    <Card role="note">
      <Row>
        {t("hint.text", { count: files.length })}
        <Button onClick={() => setExercise({ exercise: id })}>
          {t("hint.use", { name: t("exercise.option", { id }) })}
        </Button>
      </Row>
    </Card>
  );
}

function MarkingDesk({ desk }: { readonly desk: Desk }): ReactElement {
  const rows = useMemo(() => rowsOn(desk), [desk]);
  const { jobs, halt, setHalt } = useMarking(desk, rows);
  const done = rows.filter(({ report }) => report !== undefined).length;
  const hasReports = rows.some(({ report }) => report);
  const isPrinting = usePrinting() && hasReports;
  return (
    <>
      {isPrinting && <Slips rows={rows} />}
      <div className={styles.screen} data-has-slips={isPrinting || undefined}>
        <Page title={t("title")} lead={t("lead")}>
          <div className={styles.setUp}>
            <ExerciseChoice desk={desk} />
            <DropZone onAdded={() => setHalt(null)} />
          </div>
          {desk.setting.exercise === "adapter" && <Adapter desk={desk} />}
          {rows.length === 0 ? (
            <p>{rich(t.parts("pupils", { code: (text) => <Link href={CODE_HREF}>{text}</Link> }))}</p>
          ) : (
            <section className={styles.results} aria-label={t("results")}>
              <header>
                <h2 aria-live="polite">{t("progress", { done, total: rows.length })}</h2>
                <Row>
                  {done < rows.length && !awaitsAdapter(desk) && (
                    <Button
                      icon={halt ? "play" : "stop"}
                      data-once
                      onClick={() => setHalt(halt ? null : "stopped")}
                    >
                      {halt ? t("resume") : code("stop")}
                    </Button>
                  )}
                  <Button
                    icon="save"
                    data-once
                    disabled={!hasReports}
                    onClick={() => saveCsv(csvRows(rows), t("csv-name"))}
                  >
                    {t("csv")}
                  </Button>
                  <Button icon="print" disabled={!hasReports} onClick={() => print()}>
                    {t("print")}
                  </Button>
                  <Confirm
                    label={t("clear.label")}
                    question={t("clear.question")}
                    yes={t("clear.yes")}
                    onConfirm={() => changeDesk(() => ({ files: [], reports: {} }))}
                  />
                </Row>
              </header>
              <Row className={styles.counts}>
                {VERDICTS.map((verdict) => (
                  <span key={verdict}>
                    <VerdictBadge verdict={verdict} />{" "}
                    {rows.filter(({ report }) => report?.verdict === verdict).length}
                  </span>
                ))}
              </Row>
              {halt && halt !== "stopped" && (
                <Alert title={code("mishap.title")}>{code(`mishap.${halt}`)}</Alert>
              )}
              {desk.isUnkept && <p role="alert">{t("not-kept")}</p>}
              <OtherExercise desk={desk} rows={rows} />
              <MarkTable
                rows={rows}
                jobs={jobs}
                waitingFor={awaitsAdapter(desk) ? "waiting-for-adapter" : "waiting"}
              />
            </section>
          )}
        </Page>
      </div>
    </>
  );
}

export function MarkPage(): ReactElement {
  const desk = useDesk();
  return (
    <div className={styles.page}>
      {desk ? <MarkingDesk desk={desk} /> : <Page title={t("title")} lead={t("lead")} />}
    </div>
  );
}
