import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { answerFor } from "../../../cli/answer.ts";
import { eachLine } from "../../../cli/input.ts";
import { answerText } from "../../../cli/report.ts";
import { empties, flip, forkSquares, hasLine, put, solved, winningSquares } from "../../support/naive.ts";
import { EVERY_POSITION, position, text } from "../../support/positions.ts";

const isFinished = (board) => hasLine(board, "X") || hasLine(board, "O") || !board.includes("-");
const movesOf = (board) => (isFinished(board) ? [] : empties(board));
const bestOf = (board, turn) =>
  movesOf(board).filter((square) => {
    const [now, next] = [solved(board, turn), solved(put(board, square, turn), flip(turn))];
    return now.result === next.result && now.plies === next.plies + 1;
  });
const lines = new Map();
function lineOf(board, turn) {
  if (!lines.has(board + turn)) {
    const [square] = bestOf(board, turn);
    lines.set(board + turn, square ? [square, ...lineOf(put(board, square, turn), flip(turn))] : []);
  }
  return lines.get(board + turn);
}

function expectedAnswer(board, turn) {
  const over = isFinished(board);
  const byMark = (find) => ({ X: over ? [] : find("X"), O: over ? [] : find("O") });
  const { result, plies } = solved(board, turn);
  const best = bestOf(board, turn);
  return {
    position: board,
    turn: over ? null : turn,
    over,
    result,
    plies,
    threats: byMark((mark) => winningSquares(board, mark)),
    forks: byMark((mark) => forkSquares(board, mark)),
    failingForks: byMark((mark) =>
      forkSquares(board, mark).filter(
        (square) => winningSquares(put(board, square, mark), flip(mark)).length > 0,
      ),
    ),
    best,
    notes: [],
    moves: movesOf(board).map((square) => {
      const after = put(board, square, turn);
      const value = solved(after, flip(turn));
      const verdict = best.includes(square) ? "best" : value.result === result ? "inaccuracy" : "mistake";
      return {
        square,
        result: value.result,
        plies: value.plies + 1,
        verdict,
        line: [square, ...lineOf(after, flip(turn))],
      };
    }),
  };
}

test("every answer agrees with plain minimax, and the docs list exactly the reasons given", () => {
  const reasons = new Set();
  for (const each of EVERY_POSITION) {
    const answer = answerFor(each);
    for (const { reason } of answer.moves) reasons.add(reason);
    const facts = JSON.stringify(answer, (key, value) =>
      key === "reason" || key === "text" ? undefined : value,
    );
    expect(facts).toBe(JSON.stringify(expectedAnswer(text(each), each.turn)));
  }
  const [, table] = readFileSync("docs/command.md", "utf8").split("### Reasons");
  expect([...table.matchAll(/^\| `([a-z-]+)`/gm)].map(([, tag]) => tag).sort()).toEqual([...reasons].sort());
});

test("the readable answer has the board, the result, the notes and each move, best first", () => {
  const report = answerText(position("XX-OO----"), ["Something was assumed."]);
  expect(report).toContain(" X | X | 3\n---+---+---\n O | O | 6");
  expect(report).toContain("X to move. With best play X wins in one move.\nNote: Something was assumed.");
  expect(report.match(/^\d/gm)).toEqual(["3", "6", "7", "8", "9"]);
  expect(Math.max(...report.split("\n").map((line) => line.length))).toBeLessThan(80);
  expect(answerText(position("XOXOXOXOX"))).toMatch(/X has won with both diagonals\.$/);
});

test("lines are the same wherever the input is cut, and an endless one is not kept", async () => {
  const collect = async (pieces) => {
    const found = [];
    for await (const line of eachLine(pieces)) found.push(line);
    return found;
  };
  const input = "a\r\n\r\nb\rc\nd";
  for (let cut = 0; cut <= input.length; cut++) {
    expect(await collect([input.slice(0, cut), "", input.slice(cut)])).toEqual(["a", "", "b", "c", "d"]);
  }
  const long = await collect([...Array(50).fill("x".repeat(9000)), "\nend"]);
  expect(long.map((line) => line.length)).toEqual([10_001, 3]);
});
