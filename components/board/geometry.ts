/** The side of one square, in drawing units. */
export const CELL = 100;

interface Point {
  readonly x: number;
  readonly y: number;
}

export function centreOf(square: number, side: number): Point {
  return { x: (((square - 1) % side) + 0.5) * CELL, y: (Math.floor((square - 1) / side) + 0.5) * CELL };
}

export function moveTo(square: number, side: number): string {
  const { x, y } = centreOf(square, side);
  return `translate(${x} ${y})`;
}

/** A path through `squares`, run on past each end by `overshoot` and moved sideways by `shift`. */
export function pathThrough(squares: readonly number[], side: number, overshoot = 0, shift = 0): string {
  const from = centreOf(squares[0] ?? 1, side);
  const to = centreOf(squares.at(-1) ?? 1, side);
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const end = ({ x, y }: Point, reach: number): string =>
    `${(x + along.x * reach - along.y * shift).toFixed(1)} ${(y + along.y * reach + along.x * shift).toFixed(1)}`;
  return `M${end(from, -overshoot)}L${end(to, overshoot)}`;
}
