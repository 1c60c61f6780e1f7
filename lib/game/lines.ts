import { cellAt, type Cells, type Mark, type Square } from "./board.ts";

export interface Line {
  /** From one end to the other. */
  readonly squares: readonly Square[];
  /** The side of the board that it is on. */
  readonly side: number;
}

/** The standard board's rows, columns and diagonals. */
export const LINES: readonly Line[] = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
  [1, 4, 7],
  [2, 5, 8],
  [3, 6, 9],
  [1, 5, 9],
  [3, 5, 7],
].map((squares) => ({ squares, side: 3 }));

export function linesThrough(square: Square): Line[] {
  return LINES.filter((line) => line.squares.includes(square));
}

export function countOnLine(cells: Cells, line: Line, mark: Mark): number {
  return line.squares.filter((square) => cellAt(cells, square) === mark).length;
}

export function completedLines(cells: Cells, mark: Mark, lines: readonly Line[] = LINES): Line[] {
  return lines.filter((line) => line.squares.every((square) => cellAt(cells, square) === mark));
}
