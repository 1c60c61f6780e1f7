import { useState, type ReactElement } from "react";
import t from "#messages/mark";
import rungs from "#messages/rungs";
import { lostGameIn, type Report } from "@/lib/code/report.ts";
import { rungAt, RUNGS } from "@/lib/code/rungs.ts";
import { codeVoice } from "@/lib/text/code.ts";
import { isolated } from "@/lib/text/forms.ts";
import { Findings, PICTURED, summaryOf } from "../../code/Findings.tsx";
import { VerdictBadge } from "../../code/Ladder.tsx";
import { Working } from "../../code/Working.tsx";
import { Button } from "../../ui/Button.tsx";
import { ColumnHeads } from "../../ui/ColumnHeads.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { changeDesk } from "./desk.ts";
import type { Row } from "./rows.ts";
import type { Marking } from "./useMarking.ts";
import styles from "./Mark.module.css";

function remove({ name }: Row): void {
  changeDesk(({ files }) => ({ files: files.filter((file) => file.name !== name) }));
}

/** With no report it is marked, and with null it is skipped. */
function setReport(key: string, report?: null): void {
  changeDesk(({ reports }) => ({ reports: { ...reports, [key]: report } }));
}

function Height({ height }: Pick<Report, "height">): ReactElement {
  return (
    <span className={styles.height}>
      <span aria-hidden="true">
        {RUNGS.map((rung, index) => (
          <i
            key={rung}
            data-climbed={index < height || undefined}
            style={{ height: `${40 + 15 * index}%` }}
          />
        ))}
      </span>
      {rungs(rungAt(height))}
    </span>
  );
}

function Details({
  row,
  report,
  onClose,
}: {
  readonly row: Row;
  readonly report: Report;
  readonly onClose: () => void;
}): ReactElement {
  return (
    <Sheet label={row.label} className={styles.details} onClose={onClose}>
      <header>
        <h2 translate="no">{isolated(row.label)}</h2>
        <Button look="quiet" icon="close" aria-label={t("close")} onClick={onClose} />
      </header>
      <p>
        <VerdictBadge verdict={report.verdict} /> {summaryOf(report)}
      </p>
      <Findings report={report} source={row.source} opensOn="unbeatable" />
      <footer>
        <Button look="quiet" icon="minus" onClick={() => (onClose(), remove(row))}>
          {t("remove")}
        </Button>
      </footer>
    </Sheet>
  );
}

export function MarkTable({
  rows,
  jobs,
  waitingFor,
}: { readonly rows: readonly Row[]; readonly waitingFor: "waiting" | "waiting-for-adapter" } & Pick<
  Marking,
  "jobs"
>): ReactElement {
  const [openName, setOpenName] = useState<string | null>(null);
  const open = rows.find(({ name }) => name === openName);

  function cellsOf({ name, key, label, language, report }: Row): ReactElement {
    const headway = jobs[key];
    const isRunning = headway !== undefined;
    const action = (id: "replay" | "open" | "skip" | "again", onClick: () => void): ReactElement => (
      <Button
        look="quiet"
        icon={id === "replay" ? "play" : undefined}
        aria-label={t("about", { action: t(id), name: label })}
        data-once
        onClick={onClick}
      >
        {t(id)}
      </Button>
    );
    if (!report)
      return (
        <>
          <td colSpan={3} className={styles.finding}>
            {isRunning ? (
              <Working part={language} headway={headway} />
            ) : (
              t(report === null ? "skipped" : waitingFor)
            )}
          </td>
          <td>
            {isRunning
              ? action("skip", () => setReport(key, null))
              : report === null && action("again", () => setReport(key))}
          </td>
        </>
      );
    return (
      <>
        <td>
          <VerdictBadge verdict={report.verdict} />
        </td>
        <td>
          <Height height={report.height} />
        </td>
        <td className={styles.finding}>
          {codeVoice.say(report.facts.filter(({ tag }) => !PICTURED.test(tag)))}
        </td>
        <td>{action(lostGameIn(report) ? "replay" : "open", () => setOpenName(name))}</td>
      </>
    );
  }

  return (
    <>
      <table className={styles.table}>
        <ColumnHeads
          headings={(["file", "verdict", "rung", "finding", "game"] as const).map((id) => t(`column.${id}`))}
        />
        <tbody>
          {rows.map((row) => (
            <tr key={row.name} data-file={row.label} data-verdict={row.report?.verdict}>
              <th scope="row" translate="no">
                {isolated(row.label)}
              </th>
              {cellsOf(row)}
            </tr>
          ))}
        </tbody>
      </table>
      {open?.report && <Details row={open} report={open.report} onClose={() => setOpenName(null)} />}
    </>
  );
}
