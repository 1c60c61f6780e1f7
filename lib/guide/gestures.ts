// What the hand shows. Each board is its own, so that no example gives away the question beside it.
import type { Annotations } from "../game/annotations.ts";
import type { Cell, Cells } from "../game/board.ts";

interface Demonstration {
  readonly before: Cells;
  readonly after: Cells;
  readonly annotations?: Annotations;
}

const cellsOf = (text: string): Cells => [...text] as Cell[];
const [GAP, ROW, COLUMN] = [cellsOf("---OO----"), cellsOf("---XXX---"), cellsOf("O--O--O--")];

export type Gesture = "mark" | "find" | "line" | "choose";

export const GESTURES: Readonly<Record<Gesture, Demonstration>> = {
  /** A tap puts her mark down. */
  mark: { before: cellsOf("---------"), after: cellsOf("-----X---") },
  /** A tap picks a square out, and leaves it empty. */
  find: { before: GAP, after: GAP, annotations: { highlights: [{ squares: [6] }] } },
  /** Two squares, or a stroke, show a line. */
  line: { before: ROW, after: ROW, annotations: { highlights: [{ squares: [4, 5, 6] }] } },
  /** The answer is a picture under the board. */
  choose: { before: COLUMN, after: COLUMN, annotations: { highlights: [{ squares: [1, 4, 7] }] } },
};
