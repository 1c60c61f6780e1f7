import type { ReactElement } from "react";
import { faultFrameOf, replayOf } from "@/lib/code/replay.ts";
import type { Report } from "@/lib/code/report.ts";
import { codeVoice } from "@/lib/text/code.ts";
import { isolated } from "@/lib/text/forms.ts";
import { BoardDrawing } from "../../board/BoardDrawing.tsx";
import { summaryOf } from "../../code/Findings.tsx";
import { Ladder, VerdictBadge } from "../../code/Ladder.tsx";
import { TraceList } from "../../code/Trace.tsx";
import type { Row } from "./rows.ts";
import styles from "./Mark.module.css";

/** It shows the first miss that loses a game. A win passed over is drawn only if there is none. */
function Slip({
  row: { label, source },
  report,
}: {
  readonly row: Row;
  readonly report: Report;
}): ReactElement {
  const miss = report.misses.find(({ rung }) => rung !== "wins") ?? report.misses[0];
  const undrawn = report.facts.filter(({ tag }) => tag === "verdict.passes-win" && miss?.rung !== "wins");
  const frames = miss ? replayOf(report, miss) : [];
  const fault = miss && frames[faultFrameOf(miss)];
  const message = fault && codeVoice.tell(fault.remark);
  return (
    <article>
      <header>
        <h2>{isolated(label)}</h2>
        <Ladder report={report} />
      </header>
      <p>
        <VerdictBadge verdict={report.verdict} /> {summaryOf(report)} {codeVoice.say(undrawn)}
        {!miss && report.verdict === "broken" && codeVoice.say(report.facts)}
      </p>
      <ol className={styles.film}>
        {frames.slice(frames.length > 1 ? 1 : 0).map((frame, index) => (
          <li key={index} data-fault={frame === fault || undefined}>
            <BoardDrawing cells={frame.position.cells} annotations={{ struck: frame.annotations.struck }} />
          </li>
        ))}
      </ol>
      {message && (
        <p>
          <b>{message.title}.</b> {message.text}
        </p>
      )}
      <TraceList traced={{ ...(fault?.asked ?? report.trace), printed: "" }} source={source} />
    </article>
  );
}

/** One for each pupil, to cut apart. */
export function Slips({ rows }: { readonly rows: readonly Row[] }): ReactElement {
  return (
    <div className={styles.slips}>
      {rows.map((row) => row.report && <Slip key={row.name} row={row} report={row.report} />)}
    </div>
  );
}
