import type { Square } from "../../game/board.ts";
import {
  emptyPosition,
  isOver,
  legalMoves,
  marksPlaced,
  play,
  positionKey,
  type Position,
} from "../../game/position.ts";
import { remembered } from "../../game/remembered.ts";
import { imageOf, mirrorGroups, shapeOf, SYMMETRIES, transform } from "../../game/symmetry.ts";

/** One matchbox. It serves a board and all its turns and mirror images. */
export interface BeadBox {
  /** Its place in the chest, from 0. */
  readonly index: number;
  /** Which of MENACE's own moves it is for, from 1. */
  readonly move: number;
  readonly position: Position;
  /** The square that each kind of bead stands for. Squares that are mirror images share one kind. */
  readonly squares: readonly Square[];
}

/** MENACE starts, as X. Its fifth move has only one square left, so needs no box. */
export const BOXED_MOVES: readonly number[] = [1, 2, 3, 4];

function oneMoveOn(positions: readonly Position[]): Position[] {
  const byShape = new Map<string, Position>();
  for (const position of positions) {
    for (const square of legalMoves(position)) {
      const next = play(position, square);
      const shape = shapeOf(next.cells);
      if (!byShape.has(shape) && !isOver(next)) byShape.set(shape, next);
    }
  }
  return [...byShape.values()];
}

function buildChest(): BeadBox[] {
  const boxes: BeadBox[] = [];
  let positions = [emptyPosition()];
  for (const move of BOXED_MOVES) {
    if (move > 1) positions = oneMoveOn(oneMoveOn(positions));
    for (const position of positions) {
      const squares = mirrorGroups(position).map(([square]) => square);
      boxes.push({ index: boxes.length, move, position, squares });
    }
  }
  return boxes;
}

/** Built when first asked for, since every page knows the shape of a saved machine. */
export const allBoxes: () => readonly BeadBox[] = remembered(() => "", buildChest);

const turnedBoxes = remembered(
  () => "",
  () => {
    const turned = new Map<string, BeadBox>();
    for (const box of allBoxes()) {
      // Reversed, so that a box which already matches is left as it is.
      for (const symmetry of [...SYMMETRIES].reverse()) {
        const position = { ...box.position, cells: transform(box.position.cells, symmetry) };
        const squares = box.squares.map((square) => imageOf(square, symmetry));
        turned.set(positionKey(position), { ...box, position, squares });
      }
    }
    return turned;
  },
);

/** The box for a position, turned or flipped to match it. */
export function boxFor(position: Position): BeadBox {
  const box = turnedBoxes().get(positionKey(position));
  if (!box) throw new Error(`There is no box for ${positionKey(position)}`);
  return box;
}

export function needsBox(position: Position): boolean {
  return position.turn === "X" && !isOver(position) && marksPlaced(position) < 2 * BOXED_MOVES.length;
}
