// "Find the best move". A won position is played on until it is won, and a wrong move is punished.
import { modelLine } from "../coach/demo.ts";
import { explainMove } from "../coach/explain.ts";
import { reasonFacts } from "../coach/facts.ts";
import { hintFor } from "../coach/hints.ts";
import { ideaOf } from "../coach/learner.ts";
import { modelMove } from "../coach/model-move.ts";
import { annotate } from "../coach/overlays.ts";
import type { Explanation } from "../coach/reasons.ts";
import { adviceRemark, didFact } from "../coach/remarks.ts";
import type { Highlight } from "../game/annotations.ts";
import type { Square } from "../game/board.ts";
import {
  emptyPosition,
  isOver,
  play,
  playAll,
  positionKey,
  winnerOf,
  type Position,
} from "../game/position.ts";
import { playedMoves } from "../game/record.ts";
import { moveThemeOf } from "../puzzles/themes.ts";
import { outlookOf } from "../solver/solver.ts";
import type { Kind, Said, Scene } from "./kind.ts";

interface MoveQuestion {
  readonly kind: "move";
  readonly position: Position;
  readonly prompt?: Said;
  /** Where there is no Hint button, a learner who is stuck has a right square lit for her. */
  readonly lightsUp?: boolean;
  /** It follows a board like it that she missed, and that miss counts towards the light. */
  readonly followsMiss?: boolean;
}

interface Attempt {
  /** The right moves so far, each with its reply unless it was the last. */
  readonly moves: readonly Square[];
  /** What she has just done. A square was not accepted. */
  readonly last: "right" | Square | null;
  readonly misses: number;
}

const MISSES_BEFORE_LIGHT = 2;

function markingOf({ verdict, outcome }: Explanation): "right" | "slower" | "wrong" {
  return verdict === "best" ? "right" : outcome === "win" ? "slower" : "wrong";
}

/** Only the lines behind the coach's words are drawn, so that nothing gives an answer away. */
function verdictOn(
  answer: Explanation,
  phase: Scene["phase"],
  shown: Position,
  lit: Highlight[] = [],
): Scene {
  const marking = markingOf(answer);
  const { fact, highlights } = ideaOf(answer);
  return {
    phase,
    cells: shown.cells,
    annotations: { ...annotate(shown), highlights: [...highlights, ...lit] },
    remark: {
      tone: ({ right: "good", slower: "fair", wrong: "bad" } as const)[marking],
      title: { tag: `coach.title.${phase === "solved" ? phase : marking}` },
      text: [fact],
      more: reasonFacts(answer),
    },
  };
}

/** A loss is played to its end. A win thrown away needs only the reply that holds the draw. */
function refutation(position: Position, square: Square, lit: Highlight[]): [Scene, ...Scene[]] {
  const [answer, after] = [explainMove(position, square), play(position, square)];
  const isSlower = markingOf(answer) === "slower";
  const replies = isSlower ? [] : modelLine(after).slice(0, answer.outcome === "loss" ? undefined : 1);
  function sceneAt(shown: Position): Scene {
    const winner = winnerOf(shown.cells);
    return {
      ...verdictOn(answer, isSlower ? "asking" : "missed", shown, lit),
      footnote: winner ? { tag: "coach.you.beaten", winner } : undefined,
      position,
      canRetry: true,
    };
  }
  return [
    sceneAt(after),
    ...playedMoves({ start: after, moves: replies }).map((each) => sceneAt(each.after)),
  ];
}

function scenes(
  { position: start, lightsUp, followsMiss }: MoveQuestion,
  { moves, last, misses }: Attempt,
): [Scene, ...Scene[]] {
  const position = playAll(start, moves);
  const played = playedMoves({ start, moves });
  const hers = played.findLast(({ before }) => before.turn === start.turn);
  const praise = (phase: Scene["phase"]): Scene | undefined =>
    hers && { ...verdictOn(explainMove(hers.before, hers.move), phase, hers.after), isClosed: true };
  const solved = moves.length % 2 === 1 && praise("solved");
  if (solved) return [solved];

  const lit =
    lightsUp && misses + Number(followsMiss ?? false) >= MISSES_BEFORE_LIGHT
      ? [{ squares: [modelMove(position)] }]
      : [];
  if (typeof last === "number") return refutation(position, last, lit);
  const reply = played.at(-1);
  const asking: Scene = {
    phase: "asking",
    position,
    cells: position.cells,
    annotations: { ...annotate(position), highlights: lit },
    remark: reply && {
      tone: "neutral",
      title: { tag: "coach.title.keep-going" },
      text: [didFact(reply), { tag: "coach.finish-the-job" }],
    },
  };
  const replying = last === "right" && praise("replying");
  return replying ? [replying, asking] : [asking];
}

export const move: Kind<MoveQuestion, Attempt> = {
  gesture: () => "tap",
  name: ({ position }) => positionKey(position),
  prompt: ({ position, prompt = { tag: "puzzles.prompt.mixed" } }) => ({
    tone: "neutral",
    title: { tag: "tasks.you-are", me: position.turn },
    text: [prompt],
  }),
  start: { moves: [], last: null, misses: 0 },
  respond({ position: start }, attempt, { at: square }) {
    // A tap during a punishment answers afresh. On the move itself, it only takes that back.
    if (square === attempt.last) return { state: { ...attempt, last: null } };
    const position = playAll(start, attempt.moves);
    const [marking, after] = [markingOf(explainMove(position, square)), play(position, square)];
    const isSolved = marking === "right" && (outlookOf(start) !== "win" || isOver(after));
    const state: Attempt =
      marking === "right"
        ? {
            ...attempt,
            last: "right",
            moves: [...attempt.moves, square, ...(isSolved ? [] : [modelMove(after)])],
          }
        : { ...attempt, last: square, misses: attempt.misses + Number(marking === "wrong") };
    return { state, reply: { marking, isSolved, given: [square], position, theme: moveThemeOf(position) } };
  },
  scenes,
  answer(question, attempt) {
    if (attempt.moves.length % 2 === 1) return scenes(question, attempt)[0];
    const position = playAll(question.position, attempt.moves);
    const annotations = annotate(position, ["threats", "best"]);
    return { phase: "asking", position, cells: position.cells, annotations, remark: adviceRemark(position) };
  },
  retry: (attempt) => ({ ...attempt, last: null }),
  hint: ({ position }, { moves }, step) => hintFor(playAll(position, moves), step),
  example: { kind: "move", position: playAll(emptyPosition(), [5, 2]), lightsUp: true },
};
