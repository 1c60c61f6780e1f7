import type { Outcome } from "../game/annotations.ts";
import type { Square } from "../game/board.ts";
import { legalMoves, play, positionKey, type Position } from "../game/position.ts";
import { STANDARD_RULES } from "../game/rules.ts";
import { decodeValue, tableIndex, UNREACHABLE, type Value } from "./encoding.ts";
import { outcomeFor } from "./ranking.ts";
import { scoredMoves, winIn, type Score, type ScoredMove, type Verdict } from "./score.ts";
import { TABLE } from "./table.generated.ts";

/** A move's value. Its plies include the move itself. */
export interface RatedMove extends Value {
  readonly square: Square;
  readonly outcome: Outcome;
  readonly verdict: Verdict;
}

export function valueOf(position: Position): Value {
  const entry = TABLE.charAt(tableIndex(position));
  if (entry === UNREACHABLE) throw new Error(`No game reaches ${positionKey(position)}`);
  return decodeValue(entry, position);
}

/** What perfect play holds for the side to move. */
export function outlookOf(position: Position): Outcome {
  return outcomeFor(position.turn, valueOf(position));
}

export function rateMove(position: Position, square: Square): RatedMove {
  const before = valueOf(position);
  const after = valueOf(play(position, square));
  const plies = after.plies + 1;
  const verdict = after.result !== before.result ? "mistake" : plies === before.plies ? "best" : "inaccuracy";
  return { square, result: after.result, plies, outcome: outcomeFor(position.turn, after), verdict };
}

export function rateMoves(position: Position): RatedMove[] {
  return legalMoves(position).map((square) => rateMove(position, square));
}

export function bestMoves(position: Position): Square[] {
  return legalMoves(position).filter((square) => rateMove(position, square).verdict === "best");
}

/** Perfect play to the end, breaking ties by the lowest square. */
export function perfectLine(position: Position): Square[] {
  const [square] = bestMoves(position);
  return square ? [square, ...perfectLine(play(position, square))] : [];
}

/** The tree asks about a position once for each of its moves. */
const scoredAt = new WeakMap<Position, readonly ScoredMove[]>();

/** The table's answers, in the form that every game's solver gives. */
export function rateFromTable(position: Position): readonly ScoredMove[] {
  const score = ({ outcome, plies }: RatedMove): Score =>
    ({ win: winIn(plies), draw: 0, loss: -winIn(plies) })[outcome];
  const scored =
    scoredAt.get(position) ?? scoredMoves(STANDARD_RULES, position, rateMoves(position).map(score));
  scoredAt.set(position, scored);
  return scored;
}
