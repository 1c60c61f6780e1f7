// "Make a move that does not lose", as the proof asks it. There is one try, and a lost game is played out.
import { filmOf, modelLine } from "../coach/demo.ts";
import { explainMove } from "../coach/explain.ts";
import { fullFacts } from "../coach/facts.ts";
import { highlightLines } from "../coach/highlights.ts";
import { ideaOf, type Idea } from "../coach/learner.ts";
import { annotate, finishedLines } from "../coach/overlays.ts";
import { other, type Square } from "../game/board.ts";
import { emptyPosition, play, playAll, positionKey, type Position } from "../game/position.ts";
import { playedMoves } from "../game/record.ts";
import { linesOf, threatsOf } from "../game/tactics.ts";
import { outlookOf } from "../solver/solver.ts";
import type { Kind, Scene } from "./kind.ts";

export interface SafeQuestion {
  readonly kind: "safe";
  readonly position: Position;
  /** What the board calls for, and the squares that do it. */
  readonly need: "win" | "block" | "quiet";
  readonly right: readonly Square[];
  /** The moves that led here, for watching a lost game from its start. */
  readonly route?: readonly Square[];
  /** Her answer, if she has given it already. */
  readonly found?: readonly Square[];
}

/** A missed win or block is told as just that, whatever else her move did. */
function ideaOfMiss({ need, position }: SafeQuestion, square: Square): Idea {
  if (need === "quiet") return ideaOf(explainMove(position, square));
  const mark = need === "win" ? position.turn : other(position.turn);
  const finished = linesOf(threatsOf(position.cells, mark).slice(0, 1));
  return {
    fact: { tag: need === "win" ? "coach.you.could-finish" : "coach.you.left-open", finished },
    highlights: highlightLines(finished, mark),
  };
}

function punishment(question: SafeQuestion, square: Square): [Scene, ...Scene[]] {
  const { position, need, route } = question;
  const after = play(position, square);
  const isLost = outlookOf(after) === "win";
  const replies = isLost ? modelLine(after) : [];
  const { fact, highlights } = ideaOfMiss(question, square);
  const sceneAt = ({ cells }: Position, isLit: boolean): Scene => ({
    phase: "missed",
    isClosed: true,
    position,
    cells,
    annotations: { ...finishedLines(cells), highlights: isLit ? highlights : [] },
    remark: {
      tone: "fair",
      title: { tag: isLost ? "tasks.safe.lost" : "tasks.safe.missed-win" },
      text: [fact],
      more: fullFacts(explainMove(position, square)),
    },
    film: isLost && route ? () => filmOf(emptyPosition(), [...route, square, ...replies]) : undefined,
  });
  // The line that she could have won with is soon spoilt, and is then no help.
  const rest = playedMoves({ start: after, moves: replies }).map((each) =>
    sceneAt(each.after, need !== "win"),
  );
  return [sceneAt(after, true), ...rest];
}

export const safe: Kind<SafeQuestion, Square | null> = {
  gesture: () => "tap",
  name: ({ position }) => positionKey(position),
  // The words are the same whatever the need, so that they give nothing away.
  prompt: ({ position }) => ({
    tone: "neutral",
    title: { tag: "tasks.you-are", me: position.turn },
    text: [{ tag: "tasks.safe.ask" }],
  }),
  start: null,
  respond({ position, right }, _, { at }) {
    const isSolved = right.includes(at);
    return { state: at, reply: { marking: isSolved ? "right" : "wrong", isSolved, given: [at], position } };
  },
  scenes(question, chosen) {
    const { position, need, right, found } = question;
    const square = found?.[0] ?? chosen;
    if (!square) return [{ phase: "asking", position, cells: position.cells, annotations: {} }];
    if (!right.includes(square)) return punishment(question, square);
    const { cells } = play(position, square);
    const remark = { tone: "good", title: { tag: "tasks.safe.sound", kind: need }, text: [] } as const;
    return [{ phase: "solved", isClosed: true, cells, annotations: finishedLines(cells), remark }];
  },
  answer: ({ position, need: kind, right, found }, chosen) => ({
    phase: "asking",
    isClosed: Boolean(found?.[0] ?? chosen),
    position,
    cells: position.cells,
    annotations: annotate(position, ["best", "values"]),
    remark: {
      tone: "neutral",
      title: { tag: "tasks.the-answer" },
      text: [{ tag: "tasks.safe.answer", kind, numbers: right.map(String), count: right.length }],
    },
  }),
  example: { kind: "safe", position: playAll(emptyPosition(), [1]), need: "quiet", right: [5], route: [1] },
};
