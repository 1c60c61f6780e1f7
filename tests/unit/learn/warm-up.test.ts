import { expect, test } from "vitest";
import { emptyPosition, endingOf, legalMoves, play } from "../../../lib/game/position.ts";
import { gentleMoves } from "../../../lib/learn/warm-up.ts";

/** Whether X can win within so many of her own moves, whatever the opponent picks from `choices`. */
function canWin(position, moves, choices) {
  const ending = endingOf(position);
  if (ending || moves === 0) return ending === "X";
  return position.turn === "X"
    ? legalMoves(position).some((square) => canWin(play(position, square), moves - 1, choices))
    : choices(position).every((square) => canWin(play(position, square), moves, choices));
}

test("after any first tap, the warm-up can be won with two more", () => {
  for (const square of legalMoves(emptyPosition())) {
    const opened = play(emptyPosition(), square);
    expect(canWin(opened, 2, gentleMoves)).toBe(true);
    expect(canWin(opened, 2, legalMoves)).toBe(false);
  }
});

test("the warm-up passes over its own win, but always has a move", () => {
  expect(gentleMoves({ cells: [..."OO-X-X-X-"], turn: "O" })).toEqual([7, 9]);
  expect(gentleMoves({ cells: [..."XX-OOXX-O"], turn: "O" })).toEqual([8]);
  expect(gentleMoves({ cells: [..."XOXXXO--O"], turn: "O" })).toEqual([8]);
  expect(gentleMoves({ cells: [..."XOXOXO-X-"], turn: "O" })).toEqual([7, 9]);
});
