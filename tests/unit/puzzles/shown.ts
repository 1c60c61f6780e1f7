import { positionKey } from "../../../lib/game/position.ts";
import { SYMMETRIES, transform } from "../../../lib/game/symmetry.ts";
import { poolOf } from "../../../lib/puzzles/pools.ts";
import { withMover } from "../../../lib/puzzles/puzzle.ts";

export const disguises = ({ cells, turn }) =>
  SYMMETRIES.flatMap((symmetry) =>
    ["X", "O"].map((mark) => withMover({ cells: transform(cells, symmetry), turn }, mark)),
  );

/** Every position in which a theme's puzzles can appear: in each orientation, with either mark to move. */
export function everyShown(theme) {
  const all = poolOf(theme).flatMap((puzzle) => disguises(puzzle.position));
  return [...new Map(all.map((each) => [positionKey(each), each])).values()];
}
