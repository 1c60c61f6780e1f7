import { expect, test } from "vitest";
import { seeded } from "../../../lib/game/random.ts";
import { EVERY_SEAT, examine } from "../../../lib/players/examiner.ts";
import { empties, flip, hasLine, put, solved, winningSquares } from "../../support/naive.ts";

const EMPTY = "---------";
const answersOf =
  (player) =>
  ({ cells, turn }) =>
    player(cells.join(""), turn);
const safe = (board, turn) =>
  empties(board).filter((s) => solved(put(board, s, turn), flip(turn)).result !== flip(turn));
const noForks = (board, turn) => [
  [...winningSquares(board, turn), ...winningSquares(board, flip(turn)), 5, 1, 3, 7, 9, 2, 4, 6, 8].find(
    (s) => board[s - 1] === "-",
  ),
];

/** The length of the shortest game that a player loses, by plain recursion. */
function shortestLoss(player, mark, board, turn) {
  if (hasLine(board, mark)) return Infinity;
  if (hasLine(board, flip(mark))) return 0;
  const squares = turn === mark && empties(board).length > 0 ? player(board, turn) : empties(board);
  return 1 + Math.min(...squares.map((s) => shortestLoss(player, mark, put(board, s, turn), flip(turn))));
}

test("a player with no thought of forks loses to a fork", () => {
  expect(examine(answersOf(noForks))).toMatchObject({
    verdict: "beatable",
    game: { starter: "X", player: "O", moves: [1, 5, 8, 3, 7, 4, 9] },
  });
});

test("a player who may pick any safe square is unbeatable, and one who may pick any square plays every game", () => {
  expect(examine(answersOf(safe))).toMatchObject({ verdict: "unbeatable", losses: 0, toAsk: [] });
  expect(examine(answersOf(empties), [{ starter: "X", player: "O" }])).toMatchObject({
    games: 255_168,
    losses: 131_184,
  });
});

test("a loss is not the verdict while an unanswered position could hide a shorter one", () => {
  const partly = (board, turn) => (board === "--------X" ? null : noForks(board, turn));
  expect(examine(answersOf(partly))).toMatchObject({ verdict: "ask", toAsk: [{ turn: "O" }] });
});

test("asked in batches, it finds the oracle's verdict and a shortest loss", () => {
  const verdicts = new Set();
  for (let seed = 1; seed <= 16; seed++) {
    const random = seeded(seed);
    const table = new Map();
    const player = (board, turn) => {
      const sound = safe(board, turn);
      const from = sound.length === 0 || random() < (seed % 4) * 0.004 ? empties(board) : sound;
      if (!table.has(board + turn)) table.set(board + turn, [from[Math.floor(random() * from.length)]]);
      return table.get(board + turn);
    };
    const known = answersOf((board, turn) => table.get(board + turn) ?? null);
    let found = examine(known);
    for (; found.verdict === "ask"; found = examine(known)) found.toAsk.forEach(answersOf(player));
    const shortest = Math.min(...EVERY_SEAT.map((s) => shortestLoss(player, s.player, EMPTY, s.starter)));
    expect(found.verdict === "beatable" ? found.game.moves.length : Infinity).toBe(shortest);
    verdicts.add(found.verdict);
  }
  expect(verdicts.size).toBe(2);
});
