import { expect, test } from "vitest";
import coach from "#messages/coach";
import reasons from "#messages/reasons";
import { emptyState } from "../../../lib/game/rules.ts";
import { commentaryOn } from "../../../lib/games/commentary.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { solve } from "../../../lib/games/solvers.ts";
import { rateFromTable } from "../../../lib/solver/solver.ts";
import { describeSquare } from "../../../lib/text/board.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import { empties, flip, put, solved } from "../../support/naive.ts";
import { position, text, UNFINISHED } from "../../support/positions.ts";

const { say } = speaker(coach, reasons);
const on = (start, show = ["best"]) =>
  commentaryOn(GAMES.standard, rateFromTable, { start, moves: [] }, show);

test("stars give way exactly where several moves are all equal, and the traps are the oracle's", () => {
  for (const each of UNFINISHED) {
    const [board, me] = [text(each), each.turn];
    const squares = empties(board);
    const values = squares.map((square) => solved(put(board, square, me), flip(me)));
    const isLevel = squares.length > 1 && new Set(values.map((value) => JSON.stringify(value))).size === 1;
    const { annotations, footnote } = on(each);
    const told = footnote.find(({ tag }) => tag === "reasons.all-equal");
    expect([Boolean(annotations.level), Boolean(told)], board + me).toEqual([isLevel, isLevel]);
    if (!isLevel) continue;
    expect(told.isDraw).toBe(values[0].result === "draw");
    for (const square of squares)
      expect(describeSquare(each.cells, square, annotations)).toContain("best move");

    const trapsOf = (square) => {
      const after = put(board, square, me);
      return empties(after).filter((reply) => solved(put(after, reply, flip(me)), me).result === me).length;
    };
    const most = Math.max(...squares.map(trapsOf));
    const trickiest = squares.filter((square) => trapsOf(square) === most);
    const isPointed = told.isDraw && trickiest.length < squares.length;
    expect(annotations.level, board + me).toEqual(
      isPointed ? { trickiest, traps: most } : { trickiest: [], traps: 0 },
    );
    const named = footnote.find(({ tag }) => tag === "reasons.most-traps");
    expect(named?.better.every((square) => trickiest.includes(square)) ?? false).toBe(isPointed);
    if (named) expect(named).toMatchObject({ isOnly: trickiest.length === 1, losing: most });
  }
});

test("the empty board points to the corners, unless best moves are switched off", () => {
  const empty = position("---------");
  expect(say(on(empty).footnote)).toBe(
    "With best play, every move draws. Any corner sets the most traps: 7 replies lose.",
  );
  expect(on(empty, ["threats"])).toMatchObject({ footnote: [], annotations: { level: undefined } });
});

test("another game's equal openings lose their stars too", () => {
  const game = GAMES["4x4-4"];
  const record = { start: emptyState(game.rules), moves: [] };
  const { annotations } = commentaryOn(game, (state) => solve(game.id, state), record, ["best"]);
  expect(annotations.level).toEqual({ trickiest: [], traps: 0 });
});
