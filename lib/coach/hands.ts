import type { PresentFact } from "#messages/present";
import type { Square } from "../game/board.ts";
import type { Position } from "../game/position.ts";
import { squaresPlayed } from "../game/record.ts";
import { endsOf } from "../game/rules.ts";
import { rateFromTable } from "../solver/solver.ts";

/** One square for each hand that went up, in the order counted. */
export type Hands = readonly Square[];

export function handsFor(hands: Hands, squares: readonly Square[]): number {
  return hands.filter((square) => squares.includes(square)).length;
}

/** How the chosen moves fare, best first, with moves of equal value together. */
export function faringOf(position: Position, hands: Hands): PresentFact[] {
  const chosen = rateFromTable(position).filter(({ move }) => hands.includes(endsOf(move).to));
  return chosen
    .filter((each) => each === chosen.find(({ score }) => score === each.score))
    .sort((first, second) => second.score - first.score)
    .map(({ score, outcome, moves }) => {
      const squares = squaresPlayed(chosen.filter((each) => each.score === score).map(({ move }) => move));
      const fare = { count: handsFor(hands, squares), value: { outcome, moves } };
      return squares.length > 2
        ? { tag: "present.hands.for-numbers", numbers: squares.map(String), ...fare }
        : { tag: "present.hands.for-squares", squares, ...fare };
    });
}

/** The squares with the most hands, in order: several in a tie, and none if nobody has voted. */
export function favouritesOf(hands: Hands): Square[] {
  const most = Math.max(...hands.map((square) => handsFor(hands, [square])));
  return [...new Set(hands)].filter((square) => handsFor(hands, [square]) === most).sort((a, b) => a - b);
}
