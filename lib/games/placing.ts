import { MARKS, other, squaresHolding, type Mark } from "../game/board.ts";
import { completedLines, LINES, type Line } from "../game/lines.ts";
import type { Position, Result } from "../game/position.ts";
import { moved, type Rules } from "../game/rules.ts";

/** A game in which marks are added until there is a line or the board is full. */
function placingRules(side: number, lines: readonly Line[], winnerIfMadeBy: (mark: Mark) => Mark): Rules {
  function endingOf({ cells }: Position): Result | null {
    const maker = MARKS.find((mark) => completedLines(cells, mark, lines).length > 0);
    return maker ? winnerIfMadeBy(maker) : cells.includes("-") ? null : "draw";
  }
  return {
    side,
    lines,
    separators: side > 3 ? ["."] : ["", "."],
    movesOpenTo: (cells) => squaresHolding(cells, "-"),
    legalMoves: (position) => (endingOf(position) ? [] : squaresHolding(position.cells, "-")),
    play: moved,
    endingOf,
  };
}

const SIDE = 4;
const DIRECTIONS = [
  { down: 0, across: 1 },
  { down: 1, across: 0 },
  { down: 1, across: 1 },
  { down: 1, across: -1 },
] as const;

/** Every straight run of `length` squares on the 4×4 board. */
function runsOf(length: number): Line[] {
  return DIRECTIONS.flatMap(({ down, across }) =>
    Array.from({ length: SIDE * SIDE }, (_, index): Line[] => {
      const [row, column] = [Math.floor(index / SIDE), index % SIDE];
      const [lastRow, lastColumn] = [row + down * (length - 1), column + across * (length - 1)];
      if (lastRow >= SIDE || lastColumn < 0 || lastColumn >= SIDE) return [];
      const squares = Array.from({ length }, (_, step) => index + 1 + step * (down * SIDE + across));
      return [{ squares, side: SIDE }];
    }).flat(),
  );
}

export const MISERE: Rules = placingRules(3, LINES, other);
export const FOUR_BY_FOUR_THREE: Rules = placingRules(SIDE, runsOf(3), (mark) => mark);
export const FOUR_BY_FOUR_FOUR: Rules = placingRules(SIDE, runsOf(4), (mark) => mark);
