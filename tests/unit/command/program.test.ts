import { expect, test } from "vitest";
import { mayVary } from "../../../cli/check/program.ts";

test.each([
  ["random.choice(free)", true],
  ['{"2", "3"}.pop()', true],
  ["free = set(keys)", true],
  ["{key for key in board if board[key] == ' '}", true],
  ['OTHER = {"X": "O", "O": "X"}', false],
  ["{key: 0 for key in board}", false],
  ["memo.set(board, score); reset()", false],
  ["function choose(board) { for (const square of ORDER) {} }", false],
])("whether %s calls for many starts: %s", (source, expected) => {
  expect(mayVary(source)).toBe(expected);
});
