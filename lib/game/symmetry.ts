import { cellAt, sideOf, type Cells, type Square } from "./board.ts";
import { legalMoves, play, type Position } from "./position.ts";

/** For each square in reading order, the square whose mark moves there. */
export type Symmetry = readonly Square[];

export const QUARTER_TURN: Symmetry = [7, 4, 1, 8, 5, 2, 9, 6, 3];
export const MIRROR: Symmetry = [3, 2, 1, 6, 5, 4, 9, 8, 7];

function followedBy(first: Symmetry, second: Symmetry): Symmetry {
  return second.flatMap((square) => first[square - 1] ?? []);
}

const bySide = new Map<number, readonly Symmetry[]>();

/** The four turns, then their mirror images. Seeded puzzle sets depend on this order. */
function symmetriesOf(side: number): readonly Symmetry[] {
  const known = bySide.get(side);
  if (known) return known;
  const from = (source: (row: number, column: number) => Square): Symmetry =>
    Array.from({ length: side * side }, (_, index) => source(Math.floor(index / side), index % side));
  const still = from((row, column) => row * side + column + 1);
  const quarter = from((row, column) => (side - 1 - column) * side + row + 1);
  const mirror = from((row, column) => (row + 1) * side - column);
  const half = followedBy(quarter, quarter);
  const turns = [still, quarter, half, followedBy(half, quarter)];
  const all = [...turns, ...turns.map((turn) => followedBy(turn, mirror))];
  bySide.set(side, all);
  return all;
}

export const SYMMETRIES: readonly Symmetry[] = symmetriesOf(3);

export function transform(cells: Cells, symmetry: Symmetry): Cells {
  return symmetry.map((square) => cellAt(cells, square));
}

/** Where a square's mark goes. */
export function imageOf(square: Square, symmetry: Symmetry): Square {
  return symmetry.indexOf(square) + 1;
}

/** Position text that is the same for a board and all its turns and mirror images. */
export function shapeOf(cells: Cells): string {
  return symmetriesOf(sideOf(cells))
    .map((symmetry) => transform(cells, symmetry).join(""))
    .reduce((least, text) => (text < least ? text : least));
}

/** The legal moves, grouped where they lead to mirror images of one another. */
export function mirrorGroups(position: Position): [Square, ...Square[]][] {
  const groups = new Map<string, [Square, ...Square[]]>();
  for (const square of legalMoves(position)) {
    const shape = shapeOf(play(position, square).cells);
    const group = groups.get(shape);
    if (group) group.push(square);
    else groups.set(shape, [square]);
  }
  return [...groups.values()];
}
