import { cellAt, other, squaresHolding, withCell, type Square } from "../game/board.ts";
import { legalMoves, type Position } from "../game/position.ts";
import { forksOf, squaresOf, threatsMadeBy, threatsOf } from "../game/tactics.ts";

/** Links to rule lists spell these out, so they never change. */
export const CARD_IDS = [
  "win",
  "block",
  "fork",
  "stop-fork",
  "centre",
  "opposite-corner",
  "corner",
  "edge",
  "take-fork-square",
] as const;
export type CardId = (typeof CARD_IDS)[number];

/**
 * One rule that a player may follow: every square that it allows in an unfinished position, ascending, and none if
 * it does not apply. It looks only at the board, never at the solved table.
 */
type RuleCard = (position: Position) => Square[];

const CORNERS: readonly Square[] = [1, 3, 7, 9];
const EDGES: readonly Square[] = [2, 4, 6, 8];

function emptyAmong(squares: readonly Square[], { cells }: Position): Square[] {
  return squares.filter((square) => cellAt(cells, square) === "-");
}

function forkStoppers({ cells, turn }: Position): Square[] {
  if (forksOf(cells, other(turn)).length === 0) return [];
  return squaresHolding(cells, "-").filter((square) => {
    const forksLeft = squaresOf(forksOf(withCell(cells, square, turn), other(turn)));
    const blocks = squaresOf(threatsMadeBy(cells, turn, square));
    return forksLeft.length === 0 || blocks.some((block) => !forksLeft.includes(block));
  });
}

export const CARDS: Readonly<Record<CardId, RuleCard>> = {
  win: ({ cells, turn }) => squaresOf(threatsOf(cells, turn)),
  block: ({ cells, turn }) => squaresOf(threatsOf(cells, other(turn))),
  fork: ({ cells, turn }) => squaresOf(forksOf(cells, turn)),
  "stop-fork": forkStoppers,
  centre: (position) => emptyAmong([5], position),
  "opposite-corner": (position) =>
    emptyAmong(CORNERS, position).filter(
      // Opposite corners add up to 10.
      (corner) => cellAt(position.cells, (10 - corner) as Square) === other(position.turn),
    ),
  corner: (position) => emptyAmong(CORNERS, position),
  edge: (position) => emptyAmong(EDGES, position),
  "take-fork-square": ({ cells, turn }) => squaresOf(forksOf(cells, other(turn))),
};

/** An order that never loses, whoever starts and whichever allowed square is picked. */
export const UNBEATABLE_ORDER: readonly CardId[] = CARD_IDS.filter((id) => id !== "take-fork-square");

export interface Choices {
  /** The first card that applies, or null if none does and any empty square may be played. */
  readonly card: CardId | null;
  readonly squares: readonly Square[];
}

/** What an ordered list of rules leaves open. A finished game leaves nothing. */
export function choicesOf(rules: readonly CardId[], position: Position): Choices {
  const legal = legalMoves(position);
  for (const card of legal.length > 0 ? rules : []) {
    const squares = CARDS[card](position);
    if (squares.length > 0) return { card, squares };
  }
  return { card: null, squares: legal };
}
