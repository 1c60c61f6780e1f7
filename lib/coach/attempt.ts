import type { CoachFact } from "#messages/coach";
import type { Annotations } from "../game/annotations.ts";
import type { Square } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import { isOver, play, playAll, ruleBrokenBy, winnerOf, type Position } from "../game/position.ts";
import { playedMoves } from "../game/record.ts";
import { outlookOf } from "../solver/solver.ts";
import { modelLine } from "./demo.ts";
import { explainMove } from "./explain.ts";
import { reasonFacts } from "./facts.ts";
import { ideaOf } from "./learner.ts";
import { modelMove } from "./model-move.ts";
import { annotate } from "./overlays.ts";
import type { Explanation } from "./reasons.ts";
import { didFact } from "./remarks.ts";

/** A slower win is not accepted, but it is no miss either. */
export type Marking = "right" | "slower" | "wrong";

/** A learner's go at finding the best move. A won position is played on until it is won. */
export interface Attempt {
  readonly start: Position;
  /** The right moves so far, and the replies to them. */
  readonly moves: readonly Square[];
  readonly phase: "asking" | "replying" | "refuted" | "solved";
  /** The learner's latest move, until it is taken back. */
  readonly answer: Explanation | null;
  /** A move that was not accepted and what follows it, of which `shown` moves are on the board. */
  readonly refutation: readonly Square[];
  readonly shown: number;
  readonly misses: number;
}

export type AttemptEvent =
  { readonly type: "choose"; readonly square: Square } | { readonly type: "tick" | "retry" | "restart" };

export function newAttempt(start: Position): Attempt {
  return { start, moves: [], phase: "asking", answer: null, refutation: [], shown: 0, misses: 0 };
}

export function markingOf({ verdict, outcome }: Explanation): Marking {
  return verdict === "best" ? "right" : outcome === "win" ? "slower" : "wrong";
}

export function shownPosition({ start, moves, refutation, shown }: Attempt): Position {
  return playAll(start, [...moves, ...refutation.slice(0, shown)]);
}

/** Whether a `tick` would put another mark on the board. */
export function isWaiting({ phase, refutation, shown }: Attempt): boolean {
  return phase === "replying" || shown < refutation.length;
}

export function attemptReducer(attempt: Attempt, event: AttemptEvent): Attempt {
  switch (event.type) {
    case "choose":
      return attempt.phase === "refuted" ? chooseAgain(attempt, event.square) : choose(attempt, event.square);
    case "tick":
      if (attempt.phase !== "replying")
        return isWaiting(attempt) ? { ...attempt, shown: attempt.shown + 1 } : attempt;
      return { ...attempt, phase: "asking", moves: [...attempt.moves, modelMove(shownPosition(attempt))] };
    case "retry":
      return attempt.phase === "refuted"
        ? { ...attempt, phase: "asking", answer: null, refutation: [], shown: 0 }
        : attempt;
    case "restart":
      return newAttempt(attempt.start);
  }
}

/** A tap during a punishment answers the question afresh. On the move itself, it only takes that back. */
function chooseAgain(attempt: Attempt, square: Square): Attempt {
  const asking = attemptReducer(attempt, { type: "retry" });
  return square === attempt.refutation[0] ? asking : choose(asking, square);
}

function choose(attempt: Attempt, square: Square): Attempt {
  const position = shownPosition(attempt);
  if (attempt.phase !== "asking" || ruleBrokenBy(position, square)) return attempt;

  const answer = explainMove(position, square);
  const after = play(position, square);
  const marking = markingOf(answer);
  if (marking === "right") {
    const goesOn = outlookOf(attempt.start) === "win" && !isOver(after);
    return { ...attempt, answer, moves: [...attempt.moves, square], phase: goesOn ? "replying" : "solved" };
  }
  // A loss is played to its end. A win thrown away needs only the reply that holds the draw.
  const replies =
    marking === "slower" ? [] : modelLine(after).slice(0, answer.outcome === "loss" ? undefined : 1);
  const misses = attempt.misses + (marking === "wrong" ? 1 : 0);
  return { ...attempt, answer, phase: "refuted", refutation: [square, ...replies], shown: 1, misses };
}

/** What the coach says about an attempt, or null while the question stands unanswered. */
export function attemptRemark({ answer, phase, start, moves }: Attempt): Remark<CoachFact> | null {
  if (phase === "asking") {
    const reply = playedMoves({ start, moves }).at(-1);
    if (!reply) return null;
    const text: CoachFact[] = [didFact(reply), { tag: "coach.finish-the-job" }];
    return { tone: "neutral", title: { tag: "coach.title.keep-going" }, text };
  }
  if (!answer) return null;
  const marking = markingOf(answer);
  return {
    tone: ({ right: "good", slower: "fair", wrong: "bad" } as const)[marking],
    title: { tag: `coach.title.${phase === "solved" ? phase : marking}` },
    text: [ideaOf(answer).fact],
    more: reasonFacts(answer),
  };
}

/** How a punishment ended, once it has. */
export function punishmentFact(attempt: Attempt): CoachFact | null {
  const winner = attempt.phase === "refuted" && winnerOf(shownPosition(attempt).cells);
  return winner ? { tag: "coach.you.beaten", winner } : null;
}

/** Only the lines behind the coach's words are drawn, so that nothing gives an answer away. */
export function attemptAnnotations(attempt: Attempt): Annotations {
  const { answer, phase } = attempt;
  const highlights = answer && phase !== "asking" ? ideaOf(answer).highlights : [];
  return { ...annotate(shownPosition(attempt)), highlights };
}

const MISSES_BEFORE_LIGHT = 2;

/** A lesson has no Hint button, so a learner who is stuck has a right square lit for her. */
export function withHelp(annotations: Annotations | undefined, attempt: Attempt): Annotations | undefined {
  const { start, moves, misses, phase } = attempt;
  if (misses < MISSES_BEFORE_LIGHT || phase === "replying" || phase === "solved") return annotations;
  const lit = { squares: [modelMove(playAll(start, moves))] };
  return { ...annotations, highlights: [...(annotations?.highlights ?? []), lit] };
}
