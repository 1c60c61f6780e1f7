// What is drawn and said about a program's game, a move at a time.
import type { CoachFact } from "#messages/coach";
import type { TasksFact } from "#messages/tasks";
import { captionFacts, filmOf, type Frame } from "../coach/demo.ts";
import { explainMove } from "../coach/explain.ts";
import { fullFacts } from "../coach/facts.ts";
import { fullHighlights } from "../coach/highlights.ts";
import { stateFact } from "../coach/remarks.ts";
import { other, type Mark, type Square } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import { emptyPosition, endingOf, type Position } from "../game/position.ts";
import { endOf, playedMoves } from "../game/record.ts";
import type { Miss } from "./ladder.ts";
import { traceKey, type Finding, type Report, type Trace } from "./report.ts";

type Said = Remark<Finding | CoachFact | TasksFact>;

/** A board that the program was asked about, with what it did there. */
export interface Asked extends Trace {
  readonly position: Position;
}

export interface ReplayFrame extends Omit<Frame, "caption"> {
  readonly remark: Said;
  /** Null on the opponent's moves. */
  readonly asked: Asked | null;
}

export function askedAt(traces: Report["traces"], position: Position, square: Square): Asked | null {
  const trace = traces[traceKey(position, square)];
  return trace ? { ...trace, position } : null;
}

/** The frame that shows the fault. Frames count the moves made. */
export function faultFrameOf({ moves, move }: Miss): number {
  return Math.min(move, moves.length);
}

export function replayOf(report: Report, miss: Miss): ReplayFrame[] {
  const { starter, player, moves, rung } = miss;
  const start = emptyPosition(starter);
  const played = playedMoves({ start, moves });
  return filmOf(start, moves).map(({ position, annotations, caption }, index): ReplayFrame => {
    const last = played[index - 1];
    const asked = last?.before.turn === player ? askedAt(report.traces, last.before, last.move) : null;
    if (index !== faultFrameOf(miss)) {
      const title = index ? ({ tag: "tasks.move-of", number: index, count: moves.length } as const) : null;
      const remark: Said = { tone: "neutral", title: title ?? { tag: "tasks.replay.watch" }, text: caption };
      return { position, annotations, asked, remark };
    }
    const title = { tag: `code.miss.${rung}` } as const;
    if (rung === "legal" || !last) {
      const remark: Said = { tone: "bad", title, text: report.facts };
      return { position, annotations, asked: { ...report.trace, position }, remark };
    }
    const explanation = explainMove(last.before, last.move);
    const highlights = [...fullHighlights(explanation), ...(annotations.highlights ?? [])];
    const text = [
      { tag: "code.it-plays", mark: player, square: last.move } as const,
      ...fullFacts(explanation),
    ];
    const tone = report.verdict === "beatable" ? "bad" : "fair";
    return { position, annotations: { highlights }, asked, remark: { tone, title, text } };
  });
}

/** What the coach says while she plays against her program, which holds `mark`. */
export function gameRemark(mark: Mark, moves: readonly Square[]): Said {
  const record = { start: emptyPosition(), moves };
  const position = endOf(record);
  const ending = endingOf(position);
  const last = playedMoves(record).at(-1);
  const text = last
    ? captionFacts(last.before, last.move)
    : [{ tag: "code.game.welcome", me: other(mark) } as const];
  if (!ending)
    return {
      tone: "neutral",
      title: { tag: position.turn === mark ? "code.game.its-move" : "tasks.your-move" },
      text,
    };
  if (ending === "draw") return { tone: "fair", title: { tag: "tasks.draw" }, text };
  return {
    tone: "fair",
    title: { tag: ending === mark ? "code.game.won" : "code.game.beaten" },
    text: [stateFact(position)],
  };
}
