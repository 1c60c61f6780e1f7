import {
  cellAt,
  EMPTY_CELLS,
  MARKS,
  other,
  squaresHolding,
  withCell,
  type Cells,
  type Mark,
  type Square,
} from "./board.ts";
import { completedLines } from "./lines.ts";

/** A board that some game reaches. The turn is stored because either mark may start. */
export interface Position {
  readonly cells: Cells;
  /** In a finished game, the mark that did not move last. */
  readonly turn: Mark;
}

export type Result = Mark | "draw";

export function emptyPosition(starter: Mark = "X"): Position {
  return { cells: EMPTY_CELLS, turn: starter };
}

export function winnerOf(cells: Cells): Mark | null {
  return MARKS.find((mark) => completedLines(cells, mark).length > 0) ?? null;
}

/** How the game ended, or null while it goes on. A line on the ninth move is a win. */
export function endingOf({ cells }: Position): Result | null {
  return winnerOf(cells) ?? (cells.includes("-") ? null : "draw");
}

export function isOver(position: Position): boolean {
  return endingOf(position) !== null;
}

export function marksPlaced({ cells }: Position): number {
  return cells.filter((cell) => cell !== "-").length;
}

/** Who began the game that led to this position. */
export function starterOf({ cells, turn }: Position): Mark {
  return squaresHolding(cells, "X").length === squaresHolding(cells, "O").length ? turn : other(turn);
}

export function legalMoves(position: Position): Square[] {
  return isOver(position) ? [] : squaresHolding(position.cells, "-");
}

export type BrokenRule = "play-after-win" | "square-taken";

function ruleBrokenBy(position: Position, square: Square): BrokenRule | null {
  if (winnerOf(position.cells)) return "play-after-win";
  return cellAt(position.cells, square) === "-" ? null : "square-taken";
}

export function play(position: Position, square: Square): Position {
  const broken = ruleBrokenBy(position, square);
  if (broken) throw new Error(`Illegal move ${square} in ${positionKey(position)}: ${broken}`);
  return { cells: withCell(position.cells, square, position.turn), turn: other(position.turn) };
}

export function playAll(position: Position, moves: readonly Square[]): Position {
  return moves.reduce(play, position);
}

export function positionKey({ cells, turn }: Position): string {
  return `${cells.join("")}${turn.toLowerCase()}`;
}

/** Every position reachable from `start`, itself included, fewest marks first. */
export function reachableFrom(start: Position): Position[] {
  const seen = new Map<string, Position>([[positionKey(start), start]]);
  // A Map's iterator also visits entries added along the way.
  for (const position of seen.values()) {
    for (const square of legalMoves(position)) {
      const next = play(position, square);
      seen.set(positionKey(next), next);
    }
  }
  return [...seen.values()];
}
