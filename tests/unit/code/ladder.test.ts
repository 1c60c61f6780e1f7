import fc from "fast-check";
import { expect, test } from "vitest";
import { judge } from "../../../lib/code/judgement.ts";
import { RUNGS } from "../../../lib/code/rungs.ts";
import { seeded, seedNumber } from "../../../lib/game/random.ts";
import { examine } from "../../../lib/players/examiner.ts";
import { empties, flip, hasLine, put, solved, winningSquares } from "../../support/naive.ts";

const loses = (board, square, me) => solved(put(board, square, me), flip(me)).result === flip(me);
const forks = (board, mark) =>
  empties(board).some((square) => {
    const after = put(board, square, mark);
    return winningSquares(after, mark).length > 1 && winningSquares(after, flip(mark)).length === 0;
  });

/** The rungs that a move misses, from the board alone. */
function faultsOf(board, square, me) {
  const [wins, threats, after] = [
    winningSquares(board, me),
    winningSquares(board, flip(me)),
    put(board, square, me),
  ];
  if (wins.includes(square) || solved(board, me).result === flip(me)) return [];
  const isOpen = winningSquares(after, flip(me)).length > 0;
  return [
    ...(wins.length > 0 ? ["wins"] : []),
    ...(isOpen && !threats.includes(square) ? ["blocks"] : []),
    ...(!isOpen && forks(after, flip(me)) ? ["forks"] : []),
  ];
}

/** Plays every game, and gives the fewest moves in which each rung is missed. */
function soonestMisses(answers) {
  const soonest = {};
  const note = (rung, moves) => (soonest[rung] = Math.min(soonest[rung] ?? 9, moves));
  function walk(board, turn, me) {
    const made = 9 - empties(board).length;
    if (hasLine(board, flip(me))) return note("unbeatable", made);
    if (hasLine(board, me) || made === 9) return;
    for (const square of turn === me ? answers(board, me) : empties(board)) {
      if (turn === me) for (const rung of faultsOf(board, square, me)) note(rung, made + 1);
      walk(put(board, square, turn), flip(turn), me);
    }
  }
  for (const starter of "XO") for (const me of "XO") walk("---------", starter, me);
  return soonest;
}

test("each rung is missed just when some game shows it, and the game given is a shortest", () => {
  const heights = new Set();
  const habits = fc.record({
    seed: fc.nat(),
    from: fc.integer({ min: 0, max: 6 }),
    slips: fc.constantFrom(0, 0.01, 0.1),
    takesWins: fc.boolean(),
    blocks: fc.boolean(),
  });
  const agrees = ({ seed, from, slips, takesWins, blocks }) => {
    function answers(board, me) {
      const random = seeded(seedNumber(seed + board + me));
      const [wins, threats, free] = [
        winningSquares(board, me),
        winningSquares(board, flip(me)),
        empties(board),
      ];
      const safe = free.filter((square) => !loses(board, square, me));
      const any = (squares) => squares[Math.floor(random() * squares.length)];
      if (takesWins && wins.length) return [wins[0]];
      if (blocks && threats.length) return [threats[0]];
      const slip = [9 - from, 8 - from].includes(free.length) && random() < slips ? [any(free)] : [];
      return [...new Set([any(safe) ?? free[0], ...slip])].sort();
    }
    const given = new Map();
    const examination = examine(({ cells, turn }) => {
      const key = cells.join("") + turn.toLowerCase();
      return given.set(key, answers(cells.join(""), turn)).get(key);
    });
    const { misses, height, verdict } = judge({ examination, given, doubt: null });
    const soonest = soonestMisses(answers);
    const lengths = misses.map(({ rung, move, moves }) => [
      rung,
      rung === "unbeatable" ? moves.length : move,
    ]);
    expect(Object.fromEntries(lengths)).toEqual(soonest);
    expect([verdict, height]).toEqual(
      soonest.unbeatable ? ["beatable", RUNGS.findIndex((rung) => rung in soonest)] : ["unbeatable", 5],
    );
    for (const { rung, starter, player, moves } of misses) {
      let [board, turn] = ["---------", starter];
      for (const square of moves) {
        expect(turn === player ? answers(board, turn) : empties(board)).toContain(square);
        [board, turn] = [put(board, square, turn), flip(turn)];
      }
      expect(hasLine(board, flip(player))).toBe(rung !== "wins");
    }
    heights.add(height);
  };
  fc.assert(fc.property(habits, agrees), { seed: 27, numRuns: 60 });
  expect([...heights]).toEqual(expect.arrayContaining([1, 2, 3, 5]));
});
