import type { CoachFact } from "#messages/coach";
import type { PlayFact } from "#messages/play";
import { captionFacts } from "../coach/demo.ts";
import { explainMove } from "../coach/explain.ts";
import { fullFacts } from "../coach/facts.ts";
import { highlightLines } from "../coach/highlights.ts";
import { hindsightOf, yourMoveRemark } from "../coach/learner.ts";
import { annotate } from "../coach/overlays.ts";
import type { Explanation } from "../coach/reasons.ts";
import { toneOf, verdictFact } from "../coach/remarks.ts";
import type { Annotations } from "../game/annotations.ts";
import type { Remark } from "../game/facts.ts";
import { marksPlaced, play } from "../game/position.ts";
import { playedMoves, type GameRecord } from "../game/record.ts";
import { linesOf, threatsMadeBy } from "../game/tactics.ts";

export interface GameReview {
  readonly moves: readonly Explanation[];
  /** The index of the last mistake, after which the result never changed. Null if there was none. */
  readonly deciding: number | null;
}

export function reviewOf(record: GameRecord): GameReview {
  const moves = playedMoves(record).map(({ before, move }) => explainMove(before, move));
  const deciding = moves.findLastIndex(({ verdict }) => verdict === "mistake");
  return { moves, deciding: deciding < 0 ? null : deciding };
}

/** What the review adds to the coach's verdict on a move, about its place in the game. */
export function turningFact({ moves, deciding }: GameReview, index: number): PlayFact | null {
  if (deciding === null) return index === moves.length - 1 ? { tag: "play.review.flawless" } : null;
  if (index !== deciding) return null;
  return { tag: moves[index]?.outcome === "loss" ? "play.review.decided" : "play.review.last-chance" };
}

/** Her own move is told to her. The computer's, or a far friend's, is only described. */
export function reviewRemark(move: Explanation, isTheirs: boolean): Remark<CoachFact> {
  if (!isTheirs) return yourMoveRemark(move);
  const text = captionFacts(move.before, move.square);
  return { tone: toneOf(move), title: verdictFact(move), text, more: fullFacts(move) };
}

/** The move's square, and the lines that the coach speaks of. */
export function reviewAnnotations(move: Explanation, isTheirs: boolean): Annotations {
  const { before, square } = move;
  const after = play(before, square);
  const lines = isTheirs
    ? highlightLines(linesOf(threatsMadeBy(before.cells, before.turn, square)), before.turn)
    : hindsightOf(move).highlights;
  return { ...annotate(after), highlights: [...lines, { squares: [square] }] };
}

/** There is no use in trying again where everything loses. */
export function canTryAgain({ verdict, outcome }: Explanation): boolean {
  return verdict === "mistake" || (verdict === "inaccuracy" && outcome === "win");
}

type LessonSlug =
  "take-the-win" | "blocks" | "forks" | "stopping-forks" | "openings" | "beating-people" | "always-a-draw";

/** The lesson that teaches what a move got wrong, or null for a best move. */
export function lessonFor({ verdict, reason, before }: Explanation): LessonSlug | null {
  if (verdict === "best") return null;
  if ("missed" in reason) {
    const { kind } = reason.missed;
    return kind === "line" ? "take-the-win" : kind === "fork" ? "forks" : "beating-people";
  }
  if ("punishment" in reason && reason.punishment.kind === "line") return "blocks";
  return marksPlaced(before) < 2 ? "openings" : "stopping-forks";
}

/** The lesson for the move being looked at or, if that was a best move, for the one that decided the game. */
export function lessonAt({ moves, deciding }: GameReview, index: number): LessonSlug {
  const lessons = moves.map(lessonFor);
  return lessons[index] ?? lessons[deciding ?? index] ?? "always-a-draw";
}
