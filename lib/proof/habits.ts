// What her choices on quiet boards say about how she picks a square when she sees nothing urgent.
import { SQUARES, type Square } from "../game/board.ts";
import { legalMoves } from "../game/position.ts";
import { remembered } from "../game/remembered.ts";
import { CARD_IDS, CARDS, type CardId } from "../players/cards.ts";
import { keyOf, type Answer, type Board } from "./boards.ts";

/** The squares that each rule card would choose from, and all the empty ones. */
type Offer = Readonly<Record<CardId | "empty", Square[]>>;

export const squaresBy = remembered(keyOf, ({ position }: Board): Offer => ({
  ...(Object.fromEntries(CARD_IDS.map((id) => [id, CARDS[id](position)])) as Record<CardId, Square[]>),
  empty: legalMoves(position),
}));

/** A list of rules, and an order of liking that settles the ties. */
export interface Habit {
  /** The squares of the first rule that applies, or else every empty one. */
  readonly squaresOn: (board: Board) => readonly Square[];
  /** Only as far as her choices have shown. */
  readonly prefers: (square: Square, rival: Square) => boolean;
}

/** No rules, and nothing known of her liking. */
export const UNKNOWN_HABIT: Habit = { squaresOn: (board) => squaresBy(board).empty, prefers: () => false };

/** The squares that any of these habits might pick. With no habit to go by, that is all of them. */
export function favouritesOn(board: Board, habits: readonly Habit[]): Square[] {
  const mayPick = ({ squaresOn, prefers }: Habit, square: Square): boolean =>
    squaresOn(board).includes(square) && !squaresOn(board).some((rival) => prefers(rival, square));
  return board.right.filter(
    (square) => habits.length === 0 || habits.some((habit) => mayPick(habit, square)),
  );
}

const QUIET_CARDS = CARD_IDS.filter((id) => id !== "win" && id !== "block");

/** The lists that allow each of these choices. A rule that would decide none of `boards` is left out. */
function listsAllowing(choices: readonly Answer[], boards: readonly Board[]): CardId[][] {
  const longer = QUIET_CARDS.flatMap((id) => {
    const isSilent = (board: Board): boolean => squaresBy(board)[id].length === 0;
    const allows = ({ board, square }: Answer): boolean =>
      isSilent(board) || squaresBy(board)[id].includes(square);
    if (!choices.every(allows) || boards.every(isSilent)) return [];
    const undecided = choices.filter(({ board }) => isSilent(board));
    return listsAllowing(undecided, boards.filter(isSilent)).map((rest) => [id, ...rest]);
  });
  return [[], ...longer];
}

/** Null if no order of liking gives these choices. A square that loses may have been shunned for that, so it says nothing. */
function habitOf(list: readonly CardId[], choices: readonly Answer[]): Habit | null {
  function squaresOn(board: Board): Square[] {
    const offer = squaresBy(board);
    return offer[list.find((id) => offer[id].length > 0) ?? "empty"];
  }
  const beaten = new Map(SQUARES.map((square) => [square, new Set<Square>()]));
  for (const { board, square } of choices)
    for (const rival of squaresOn(board))
      if (rival !== square && board.right.includes(rival)) beaten.get(square)?.add(rival);
  // A Set's iterator also visits what is added along the way.
  for (const rivals of beaten.values())
    for (const rival of rivals) for (const next of beaten.get(rival) ?? []) rivals.add(next);
  const prefers = (square: Square, rival: Square): boolean => beaten.get(square)?.has(rival) ?? false;
  return SQUARES.some((square) => prefers(square, square)) ? null : { squaresOn, prefers };
}

/** Every habit that would have made these choices. `boards` are all those that she might meet. */
export function habitsBehind(choices: readonly Answer[], boards: readonly Board[]): Habit[] {
  return listsAllowing(choices, boards).flatMap((list) => habitOf(list, choices) ?? []);
}
