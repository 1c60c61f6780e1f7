import { other, squaresHolding, withCell, type Cells, type Mark, type Square } from "./board.ts";
import { LINES, type Line } from "./lines.ts";
import { endingOf, legalMoves, play, positionKey, type Position, type Result } from "./position.ts";

/** The square for a new mark, or a slide from one square to another. Both read as they do in a link. */
export type Move = Square | `${Square}-${Square}`;

/** A position and, in a game that can go round in circles, the keys of those it has been through. */
export interface State extends Position {
  readonly seenOnce?: readonly string[];
  readonly seenTwice?: readonly string[];
  readonly isThirdTime?: boolean;
}

/** What is legal in a game. Functions that take no rules are about the standard game. */
export interface Rules {
  /** How many squares there are along one side. */
  readonly side: number;
  readonly lines: readonly Line[];
  /** How many pieces each player has, where they run out and then slide. */
  readonly pieces?: number;
  /** What a link may put between moves. The first is what it is written with. */
  readonly separators: readonly ("" | ".")[];
  /** What `mark` could do if it were to move and the game were not over. */
  movesOpenTo(cells: Cells, mark: Mark): readonly Move[];
  /** None once the game is over, and at least one until then. */
  legalMoves(state: State): readonly Move[];
  /** The move must be legal. */
  play(state: State, move: Move): State;
  endingOf(state: State): Result | null;
}

export const STANDARD_RULES: Rules = {
  side: 3,
  lines: LINES,
  separators: [""],
  movesOpenTo: (cells) => squaresHolding(cells, "-"),
  legalMoves,
  play,
  endingOf,
};

export function slide(from: Square, to: Square): Move {
  return `${from}-${to}`;
}

/** `from` is null for a new mark. */
export function endsOf(move: Move): { readonly from: Square | null; readonly to: Square } {
  if (typeof move === "number") return { from: null, to: move };
  const [from, to] = move.split("-");
  return { from: Number(from), to: Number(to) };
}

/** The position after a move, whatever the rules think of it. */
export function moved({ cells, turn }: Position, move: Move): Position {
  const { from, to } = endsOf(move);
  return { cells: withCell(from === null ? cells : withCell(cells, from, "-"), to, turn), turn: other(turn) };
}

export function emptyState({ side }: Rules, starter: Mark = "X"): State {
  return { cells: Array.from({ length: side * side }, () => "-"), turn: starter };
}

/** States with the same key have the same moves, with the same values. */
export function stateKey(state: State): string {
  return [positionKey(state), ...(state.seenTwice ?? []), ...(state.isThirdTime ? ["drawn"] : [])].join();
}
