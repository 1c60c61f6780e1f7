import { expect, test } from "vitest";
import coach from "#messages/coach";
import hints from "#messages/hints";
import { hintFor } from "../../../lib/coach/hints.ts";
import { SQUARES } from "../../../lib/game/board.ts";
import { isOver } from "../../../lib/game/position.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import { moveName } from "../../../lib/text/forms.ts";
import { linesNamedIn } from "../../support/coach-reading.ts";
import { empties, flip, forkSquares, put, solved, winningSquares } from "../../support/naive.ts";
import { text, X_FIRST } from "../../support/positions.ts";

const { say } = speaker(coach, hints);
const A_PLACE = new RegExp(
  [...SQUARES.map((square) => moveName(square)), "row", "column", "diagonal"].join("|"),
);

test("in every position, hints give a true idea, then one line, then a best square on it", () => {
  for (const each of X_FIRST.filter((one) => !isOver(one))) {
    const [board, turn] = [text(each), each.turn];
    const value = solved(board, turn);
    const [idea, line, square] = [1, 2, 3].map((step) => hintFor(each, step));

    const claims = {
      "can win now": winningSquares(board, turn).length > 0,
      "You must block": winningSquares(board, flip(turn)).length > 0,
      "two ways to win": forkSquares(board, turn).length > 0,
      "wants to fork": forkSquares(board, flip(turn)).length > 0,
      "in trouble": value.result === flip(turn),
      "cannot go wrong": empties(board).every(
        (s) => solved(put(board, s, turn), flip(turn)).result === "draw",
      ),
    };
    const lies = Object.keys(claims).filter(
      (claim) => say(idea.remark.text).includes(claim) && !claims[claim],
    );
    expect(lies, board).toEqual([]);
    expect(say(idea.remark.text)).not.toMatch(A_PLACE);
    expect(idea.annotations).toEqual({});

    const [best] = square.annotations.best;
    const [named] = linesNamedIn(say(line.remark.text));
    expect(line.annotations).toEqual({ highlights: [{ squares: named }] });
    expect(named).toContain(best);
    expect(say(square.remark.text)).toContain(moveName(best));
    expect(solved(put(board, best, turn), flip(turn))).toEqual({
      result: value.result,
      plies: value.plies - 1,
    });
  }
});
