// What every view shows of a position.
import { MARKS, type Cells, type Mark } from "../game/board.ts";
import { completedLines } from "../game/lines.ts";
import type { Position, Result } from "../game/position.ts";
import { endsOf, STANDARD_RULES, type Move, type Rules } from "../game/rules.ts";
import type { Value } from "../solver/encoding.ts";
import { winnersMoves } from "../solver/ranking.ts";

/** What a mini-board shows. The board's side follows from the number of cells. */
export interface Picture {
  readonly cells: Cells;
  /** The square that was marked last. */
  readonly last: number | null;
  /** The squares of each finished line. */
  readonly struck: readonly (readonly number[])[];
  /** Lines to draw in place of the grid, where pieces slide along them. */
  readonly tracks?: readonly (readonly number[])[];
}

/** The result under perfect play. */
export interface Outlook {
  readonly result: Result;
  readonly over: boolean;
  /** The winner's own moves to the end. */
  readonly winsIn: number;
}

/** The move that led to a position. */
export interface Arrival {
  readonly mark: Mark;
  readonly move: Move;
}

/** The order of every bar, legend and table. */
export const RESULTS: readonly Result[] = ["X", "draw", "O"];

export function outlookFrom(value: Value): Outlook {
  return { result: value.result, over: value.plies === 0, winsIn: winnersMoves(value) };
}

export function pictureOf({ cells }: Position, last: Move | null, rules: Rules = STANDARD_RULES): Picture {
  return {
    cells,
    last: last === null ? null : endsOf(last).to,
    struck: MARKS.flatMap((mark) => completedLines(cells, mark, rules.lines)).map(({ squares }) => squares),
    ...(rules.pieces && { tracks: rules.lines.map(({ squares }) => squares) }),
  };
}
