import { useEffect, type ReactElement, type ReactNode } from "react";
import t from "#messages/code";
import { faultFrameOf, replayOf } from "@/lib/code/replay.ts";
import type { Finding, Report } from "@/lib/code/report.ts";
import type { Rung } from "@/lib/code/rungs.ts";
import { EMPTY_CELLS } from "@/lib/game/board.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { codeVoice } from "@/lib/text/code.ts";
import { Diagram } from "../board/Diagram.tsx";
import { Coach } from "../coach/Coach.tsx";
import { Button } from "../ui/Button.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Ladder } from "./Ladder.tsx";
import { TraceList, type Traced } from "./Trace.tsx";
import styles from "./Code.module.css";

/** What the ladder and the board show anyway. */
export const PICTURED = /^verdict\.(height|passes-win|misses-block|allows-fork)$/;

export function summaryOf({ verdict, facts, notes }: Report): string {
  const said: Finding[] = verdict === "broken" ? [] : facts.filter(({ tag }) => !PICTURED.test(tag));
  return codeVoice.say([...said, ...notes]);
}

interface SceneProps {
  readonly board: ReactNode;
  readonly traced?: Traced | null;
  readonly source: string;
  /** Told which of her lines is being spoken of. */
  readonly onLine?: (line: number | null) => void;
  readonly children: ReactNode;
}

/** A board, the coach, and what the program did there. */
export function Scene({ board, traced, source, onLine, children }: SceneProps): ReactElement {
  const line = traced?.line ?? null;
  useEffect(() => onLine?.(line), [onLine, line]);
  return (
    <div className={styles.scene}>
      <div className={styles.board}>{board}</div>
      {children}
      {traced && <TraceList traced={traced} source={source} />}
    </div>
  );
}

/** For a report with no game to show, or none at all. */
function messageFor(report: Report | null): Message {
  if (!report) return { tone: "neutral", title: t("welcome.title"), text: t("welcome.text") };
  if (report.verdict === "broken")
    return { tone: "bad", title: t("cannot-start"), text: codeVoice.say(report.facts) };
  const isOrder = report.facts.some((fact) => fact.tag === "verdict.unfollowed" && fact.kind === "order");
  return report.verdict === "unbeatable"
    ? { tone: "good", title: t("proved.title"), text: t("proved.text") }
    : { tone: "fair", title: t("unproved.title"), text: t(isOrder ? "unproved.order" : "unproved.text") };
}

interface Props extends Pick<SceneProps, "source" | "onLine"> {
  readonly report: Report | null;
  /** The rung to open on, if it was missed. Otherwise the lowest that was. */
  readonly opensOn?: Rung;
}

/** The ladder, and the game that shows a missed rung. It opens at the move to blame. */
export function Findings({ report, opensOn, ...scene }: Props): ReactElement {
  const [rung, setRung] = useKeyedState(report, opensOn);
  const miss = report?.misses.find((each) => each.rung === rung) ?? report?.misses[0];
  const [index, setIndex] = useKeyedState(miss, miss ? faultFrameOf(miss) : 0);
  const frames = report && miss ? replayOf(report, miss) : [];
  const frame = frames[index];
  const board = (
    <Diagram cells={frame?.position.cells ?? EMPTY_CELLS} annotations={frame?.annotations} numbered />
  );
  return (
    <>
      <Ladder report={report} shown={miss?.rung} onShow={setRung} />
      <Scene board={board} traced={frame ? frame.asked : report?.trace} {...scene}>
        <Coach message={frame ? codeVoice.tell(frame.remark) : messageFor(report)}>
          {frames.length > 1 && (
            <>
              <Button
                icon="back"
                aria-label={t("previous")}
                disabled={index === 0}
                onClick={() => setIndex(index - 1)}
              />
              <Button icon="next" disabled={index === frames.length - 1} onClick={() => setIndex(index + 1)}>
                {t("following")}
              </Button>
            </>
          )}
        </Coach>
      </Scene>
    </>
  );
}
