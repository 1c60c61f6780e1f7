import type { Outcome } from "../game/annotations.ts";
import type { Mark } from "../game/board.ts";
import type { Value } from "./encoding.ts";

export function outcomeFor(mark: Mark, { result }: Value): Outcome {
  return result === "draw" ? "draw" : result === mark ? "win" : "loss";
}

/** Higher is better for `mark`: quick wins, slow wins, draws, slow losses, quick losses. */
export function rankFor(mark: Mark, { result, plies }: Value): number {
  return result === "draw" ? 0 : result === mark ? 10 - plies : plies - 10;
}

/** The winner's own moves among the plies: what the screen means by "wins in 2". */
export function winnersMoves({ plies }: Value): number {
  return Math.ceil(plies / 2);
}
