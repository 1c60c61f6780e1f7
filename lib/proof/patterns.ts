// What is stored of the pattern check, which asked each pattern once, turned at random and with either mark.
import * as v from "valibot";
import type { Cell } from "../game/board.ts";
import { imageOf, SYMMETRIES, transform } from "../game/symmetry.ts";
import { patternOf, withMover } from "../puzzles/puzzle.ts";
import { boardOf, type Answer } from "./boards.ts";

export const PatternRunSchema = v.object({
  at: v.number(),
  /** Only the last can be a miss. */
  answers: v.array(v.string()),
  misses: v.array(v.string()),
});
export type PatternRun = v.InferOutput<typeof PatternRunSchema>;

/** The same answer on its pattern's own board, where X is to move. */
export function onPattern({ board: { position }, square }: Answer): Answer {
  const [cells, pattern] = [withMover(position, "X").cells, patternOf(position)];
  const symmetry = SYMMETRIES.find((each) => transform(cells, each).join("") === pattern);
  if (!symmetry) throw new Error(`No turn of ${cells.join("")} gives its pattern`);
  return {
    board: boardOf({ cells: [...pattern] as Cell[], turn: "X" }),
    square: imageOf(square, symmetry),
  };
}
