import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SQUARES } from "../../../lib/game/board.ts";
import { LINES, linesThrough } from "../../../lib/game/lines.ts";
import { formatCells, parseMoves, parsePosition } from "../../../lib/game/notation.ts";
import {
  emptyPosition,
  endingOf,
  isOver,
  legalMoves,
  marksPlaced,
  play,
  positionKey,
} from "../../../lib/game/position.ts";
import { checkSetup } from "../../../lib/game/setup.ts";
import { mirrorGroups, shapeOf, SYMMETRIES } from "../../../lib/game/symmetry.ts";
import { forksOf, threatsOf } from "../../../lib/game/tactics.ts";
import { flip, forkSquares, put, winningSquares } from "../../support/naive.ts";
import {
  EVERY_FILLING,
  EVERY_POSITION,
  position,
  text,
  UNFINISHED,
  X_FIRST,
} from "../../support/positions.ts";
import { worded } from "../../support/refusals.ts";

const shapes = (positions) => new Set(positions.map(({ cells }) => shapeOf(cells))).size;

describe("the rules", () => {
  test("eight lines: four through the centre, three through a corner, two through an edge", () => {
    expect(LINES).toHaveLength(8);
    expect(SQUARES.map((square) => linesThrough(square).length)).toEqual([3, 2, 3, 2, 4, 2, 3, 2, 3]);
  });

  test("the known numbers of positions", () => {
    expect([X_FIRST.length, shapes(X_FIRST)]).toEqual([5478, 765]);
    expect([X_FIRST.filter(isOver).length, shapes(X_FIRST.filter(isOver))]).toEqual([958, 138]);
    expect(
      [0, ...SQUARES].map((marks) => X_FIRST.filter((each) => marksPlaced(each) === marks).length),
    ).toEqual([1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78]);
    expect(new Set(EVERY_POSITION.map(positionKey)).size).toBe(10_956);
  });

  test("a line on the ninth move is a win, not a draw", () => {
    expect(endingOf(play(position("XOOXOX-XO"), 7))).toBe("X");
  });

  test("an illegal move throws", () => {
    expect(() => play(position("X--------"), 1)).toThrow("square-taken");
    expect(() => play(position("XXXOO----"), 9)).toThrow("play-after-win");
  });
});

describe("symmetry", () => {
  test("there are eight, and each maps lines to lines", () => {
    const lines = LINES.map(({ squares }) => squares.join("")).sort();
    expect(new Set(SYMMETRIES.map(String)).size).toBe(8);
    for (const symmetry of SYMMETRIES) {
      expect(
        LINES.map(({ squares }) =>
          squares
            .map((s) => symmetry[s - 1])
            .sort()
            .join(""),
        ).sort(),
      ).toEqual(lines);
    }
  });

  test("nine openings fold to three, and all games to 26,830", () => {
    const games = (from) =>
      isOver(from) ? 1 : mirrorGroups(from).reduce((sum, [square]) => sum + games(play(from, square)), 0);
    expect(mirrorGroups(emptyPosition())).toEqual([[1, 3, 7, 9], [2, 4, 6, 8], [5]]);
    expect(games(emptyPosition())).toBe(26_830);
  });
});

describe("set-ups and notation", () => {
  test("exactly the boards and turns that some game reaches are accepted", () => {
    expect(EVERY_FILLING.filter((cells) => checkSetup(cells).ok)).toHaveLength(8533);
    const accepted = EVERY_FILLING.flatMap((cells) => [
      checkSetup(cells, "X"),
      checkSetup(cells, "O"),
    ]).filter(({ ok }) => ok);
    expect(accepted.map(({ value }) => positionKey(value)).sort()).toEqual(
      EVERY_POSITION.map(positionKey).sort(),
    );
  });

  test("every position survives being written and read", () => {
    for (const each of EVERY_POSITION) {
      expect(parsePosition(formatCells(each.cells).toLowerCase(), each.turn).value).toEqual(each);
    }
  });

  test.each([
    ["XXX-X---O", undefined, "mark-count", "X has three more marks than O"],
    ["XXXOOO---", undefined, "play-after-win", "both have a line"],
    ["XXXOO-OO-", undefined, "play-after-win", "O played after"],
    ["XX--O----", "x", "wrong-turn", "one more mark"],
    ["XX--O", undefined, "unreadable", "it has 5"],
    ["XX--O---?", undefined, "unreadable", "“?”"],
    ["XX-OO----", "z", "unreadable", "not a player"],
  ])("%s (%s) is refused as %s", (board, turn, code, cause) => {
    expect(worded(parsePosition(board, turn).error)).toEqual({
      code,
      message: expect.stringContaining(cause),
    });
  });

  test("the first illegal move is named", () => {
    expect(worded(parseMoves(emptyPosition(), "515").error).message).toBe(
      "Move 3 is the centre, which is already taken.",
    );
    expect(worded(parseMoves(emptyPosition(), "142536").error).message).toBe("Move 6 comes after X has won.");
  });

  test("arbitrary text is read or refused, never thrown on", () => {
    const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[xoXO1-9-]{0,11}$/));
    fc.assert(
      fc.property(anyText, (input) => {
        for (const parsed of [parsePosition(input), parseMoves(emptyPosition(), input)]) {
          expect(parsed.ok ? parsed.value : worded(parsed.error).message).toBeTruthy();
        }
      }),
      { seed: 8, numRuns: 500 },
    );
  });
});

test("threats and forks match their definitions in every unfinished position", () => {
  for (const each of UNFINISHED) {
    for (const mark of ["X", "O"]) {
      const board = text(each);
      expect(threatsOf(each.cells, mark).map(({ square }) => square)).toEqual(winningSquares(board, mark));
      expect(forksOf(each.cells, mark).map(({ square, fails }) => [square, fails])).toEqual(
        forkSquares(board, mark).map((square) => [
          square,
          winningSquares(put(board, square, mark), flip(mark)).length > 0,
        ]),
      );
    }
    expect(legalMoves(each)).not.toHaveLength(0);
  }
});
