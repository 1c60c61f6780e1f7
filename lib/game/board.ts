export type Mark = "X" | "O";
export type Cell = Mark | "-";

/** Squares are numbered from 1, in reading order. */
export type Square = number;

/** The cells of a square board in reading order. Any filling is allowed; see `Position` for a legal one. */
export type Cells = readonly Cell[];

export const MARKS: readonly Mark[] = ["X", "O"];
/** The standard board. */
export const SQUARES: readonly Square[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const EMPTY_CELLS: Cells = SQUARES.map((): Cell => "-");

export function other(mark: Mark): Mark {
  return mark === "X" ? "O" : "X";
}

export function isSquare(value: unknown): value is Square {
  return SQUARES.includes(value as Square);
}

export function rowOf(square: Square): number {
  return Math.floor((square - 1) / 3);
}

export function columnOf(square: Square): number {
  return (square - 1) % 3;
}

/** Rows and columns count from 0. */
export function squareAt(row: number, column: number): Square | null {
  const square = row * 3 + column + 1;
  return column >= 0 && column < 3 && isSquare(square) ? square : null;
}

export function cellAt(cells: Cells, square: Square): Cell {
  return cells[square - 1] ?? "-";
}

export function withCell(cells: Cells, square: Square, cell: Cell): Cells {
  const changed = [...cells];
  changed[square - 1] = cell;
  return changed;
}

export function squaresHolding(cells: Cells, cell: Cell): Square[] {
  return cells.map((_, index) => index + 1).filter((square) => cells[square - 1] === cell);
}

/** How many squares there are along one side. */
export function sideOf(cells: Cells): number {
  return Math.round(Math.sqrt(cells.length));
}
