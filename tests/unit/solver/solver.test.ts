import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import {
  emptyPosition,
  endingOf,
  isOver,
  legalMoves,
  marksPlaced,
  play,
  playAll,
} from "../../../lib/game/position.ts";
import { gamesFrom, totalGames } from "../../../lib/solver/counts.ts";
import { tableSource } from "../../../scripts/table/generate.ts";
import { bestMoves, perfectLine, rateMove, rateMoves, valueOf } from "../../../lib/solver/solver.ts";
import { flip, minimax, solved } from "../../support/naive.ts";
import { EVERY_POSITION, position, text, X_FIRST } from "../../support/positions.ts";

describe("the table", () => {
  const committed = readFileSync("lib/solver/table.generated.ts", "utf8");

  test("is fresh (run `npm run table` if not)", () => {
    expect(committed === tableSource()).toBe(true);
  });

  test("gzips to 4 KB or less", () => {
    expect(gzipSync(committed).length).toBeLessThanOrEqual(4000);
  });

  test("agrees with naive minimax on all 10,956 positions", () => {
    expect(EVERY_POSITION).toHaveLength(10_956);
    for (const each of EVERY_POSITION)
      expect(valueOf(each), text(each)).toEqual(minimax(text(each), each.turn));
  });

  test("has no answer for a board that no game reaches", () => {
    expect(() => valueOf({ cells: [..."XXX------"], turn: "O" })).toThrow("No game reaches");
  });
});

describe("the known counts", () => {
  const unfinished = X_FIRST.filter((each) => !isOver(each));

  test("moves and mistakes", () => {
    const moves = unfinished.flatMap(rateMoves);
    expect([
      unfinished.length,
      moves.length,
      moves.filter((move) => move.verdict === "mistake").length,
    ]).toEqual([4520, 16_167, 7304]);
  });

  test("games by result", () => {
    expect(gamesFrom(emptyPosition())).toEqual({ X: 131_184, O: 77_904, draw: 46_080 });
    expect(totalGames(gamesFrom(emptyPosition("O")))).toBe(255_168);
  });

  test("tree nodes, wins by length and the odds of random play", () => {
    let nodes = 0;
    const winsOnMove = {};
    const odds = { X: 0, O: 0, draw: 0 };
    const walk = (from, chance) => {
      nodes += 1;
      const ending = endingOf(from);
      if (ending) odds[ending] += chance;
      if (ending && ending !== "draw")
        winsOnMove[marksPlaced(from)] = (winsOnMove[marksPlaced(from)] ?? 0) + 1;
      const moves = legalMoves(from);
      for (const square of moves) walk(play(from, square), chance / moves.length);
    };
    walk(emptyPosition(), 1);
    expect(nodes).toBe(549_946);
    expect(winsOnMove).toEqual({ 5: 1440, 6: 5328, 7: 47_952, 8: 72_576, 9: 81_792 });
    expect(odds).toEqual({
      X: expect.closeTo(737 / 1260, 9),
      O: expect.closeTo(121 / 420, 9),
      draw: expect.closeTo(8 / 63, 9),
    });
  });

  test("the safe replies to each opening", () => {
    expect([1, 2, 5].map((opening) => bestMoves(play(emptyPosition(), opening)))).toEqual([
      [5],
      [1, 3, 5, 8],
      [1, 3, 7, 9],
    ]);
  });

  test("passing would never help", () => {
    for (const each of unfinished) {
      const worth = ({ result }) => (result === each.turn ? 1 : result === "draw" ? 0 : -1);
      expect(worth(solved(text(each), flip(each.turn)))).toBeLessThanOrEqual(worth(valueOf(each)));
    }
  });
});

describe("where tutors go wrong", () => {
  test.each([
    ["XX--O----", "o", [3], "draw"],
    ["XX-OO----", "x", [3], "X"],
    ["XX-OO----", "o", [6], "O"],
    ["XXOOX-O--", "x", [8, 9], "X"],
    ["X---O---X", "o", [2, 4, 6, 8], "draw"],
    ["O---X---X", "o", [3, 7], "draw"],
    ["OX--O----", "x", [9], "O"],
    ["XOOXOX-XO", "x", [7], "X"],
    ["----O--XX", "o", [7], "draw"],
    ["------O-X", "x", [1, 3, 6], "X"],
  ])("%s with %s to move: best is %j", (board, turn, best, result) => {
    expect([bestMoves(position(board, turn)), valueOf(position(board, turn)).result]).toEqual([best, result]);
  });

  test.each([
    ["XX-OO----", "x", 6, "mistake", "draw"],
    ["XX-OO----", "o", 3, "inaccuracy", "win"],
    ["XXOOX-O--", "x", 6, "inaccuracy", "win"],
    ["X---O---X", "o", 3, "mistake", "loss"],
    ["-----OXXO", "x", 5, "inaccuracy", "loss"],
    ["------O-X", "x", 5, "mistake", "draw"],
  ])("%s with %s to move: %i is %s and a %s", (board, turn, square, verdict, outcome) => {
    expect(rateMove(position(board, turn), square)).toMatchObject({ verdict, outcome });
  });

  test("two lines made by one mark are legal", () => {
    expect(valueOf(position("XOXOXOXOX"))).toEqual({ result: "X", plies: 0 });
  });
});

test("the perfect line from every position ends with its result, in its plies", () => {
  expect(perfectLine(position("XX--O----"))).toEqual([3, 7, 4, 6, 8, 9]);
  for (const each of EVERY_POSITION) {
    const line = perfectLine(each);
    expect({ result: endingOf(playAll(each, line)), plies: line.length }).toEqual(valueOf(each));
  }
});
