// The proof against learners who are sound, who slip, and who guess.
import { describe, expect, test } from "vitest";
import { pick, seeded } from "../../../lib/game/random.ts";
import { readAnswers } from "../../../lib/proof/boards.ts";
import { certificateOf, holdsUp, planOf } from "../../../lib/proof/certificate.ts";
import { UNBEATABLE_ORDER } from "../../../lib/players/cards.ts";
import { anySound, byRules, cardsOn, centreFirst } from "../../support/habits.ts";
import { empties, flip } from "../../support/naive.ts";
import * as oracle from "../../support/proof.ts";
import { LEARNERS, LONG, median, sit, times } from "./sit.ts";

const { gapsOn, kindOf, loses, matters, reachedBy, rightSquares, soundBy, threatsOn, tidy, turnOf } = oracle;
const setOf = (items) => [...new Set(items)].sort();

/** Plays by the boards drawn on the certificate, and anywhere else where there is no win or block. */
function expectTrueCertificate(wall) {
  const pass = certificateOf(wall);
  const drawn = planOf(readAnswers(pass.answers)).flatMap(({ choices }) => choices);
  function squaresOn(board) {
    const shown = drawn.filter((each) => each.board.key.startsWith(board)).map(({ square }) => square);
    return kindOf(board) !== "quiet" ? rightSquares(board) : shown.length > 0 ? shown : empties(board);
  }
  expect(
    reachedBy(squaresOn).filter((board) => squaresOn(board).some((square) => loses(board, square))),
  ).toEqual([]);
  expect(holdsUp(pass)).toBe(true);
}

describe("a sound learner", () => {
  const SOUND = [
    ["tidy", tidy],
    ["opening in a corner", (board) => (board === "---------" ? 1 : tidy(board))],
    ["in reading order", soundBy([1, 2, 3, 4, 5, 6, 7, 8, 9])],
    ["by the strategy card", byRules(UNBEATABLE_ORDER, oracle.TIDY)],
    ...times(20, (seed) => [`at random, ${seed}`, anySound(seeded(seed))]),
  ];

  test.each(SOUND)("passes, asked from her own games all that matters: %s", (_, player) => {
    const { wall, asked, stages, isPassed } = sit(player);
    const own = reachedBy(player);
    expect([isPassed, stages.filter((kind) => kind === "built").length]).toEqual([true, 3]);
    expect(asked.filter((board) => !own.includes(board))).toEqual([]);
    expect(asked.filter(matters).sort()).toEqual(own.filter(matters).sort());
    expect(setOf(asked)).toHaveLength(asked.length);
    expectTrueCertificate(wall);

    const blocksIn = (boards) =>
      boards.filter((board) => kindOf(board) === "block" && empties(board).length > 1);
    const gapsIn = (boards) =>
      setOf(
        blocksIn(boards).flatMap((b) => gapsOn(b, flip(turnOf(b))).map(({ line, gap }) => `${line} ${gap}`)),
      );
    expect(gapsIn(asked)).toEqual(gapsIn(own));
    for (const card of ["fork", "centre", "corner"]) {
      const tempts = (board) =>
        cardsOn(board)[card].length > 0 && !cardsOn(board)[card].includes(threatsOn(board)[0]);
      expect(blocksIn(asked).some(tempts), card).toBe(blocksIn(own).some(tempts));
    }
    const wins = asked.filter((board) => kindOf(board) === "win");
    expect(setOf(wins.map((board) => gapsOn(board, turnOf(board))[0].line))).toHaveLength(8);
    expect(
      wins.some((board) => threatsOn(board).length > 0 && !threatsOn(board).includes(player(board))),
    ).toBe(true);
  });

  test("who is tidy has 33 choices in four short parts, with the wins and blocks mixed in", () => {
    const { wall, asked } = sit(tidy);
    expect([asked.filter(matters).length, asked.length]).toEqual([33, 66]);
    expect(Math.max(...wall.parts.map((part) => part.length))).toBeLessThanOrEqual(20);
    expect(asked.map((board) => (matters(board) ? "q" : "f")).join("")).toMatch(/(q+f+){7}/);
  });

  test("who likes the centre, then corners, then edges, in any order, needs at most 70 taps", () => {
    const random = seeded(1);
    for (let seed = 0; seed < 30; seed += 1)
      for (const player of [soundBy(centreFirst(random)), byRules(UNBEATABLE_ORDER, centreFirst(random))])
        expect(sit(player, { seed, most: 70 }).isPassed).toBe(true);
  });
});

test("a tap at random one time in 20 costs less than half as much again", () => {
  const taps = times(61, (seed) => {
    const random = seeded(seed);
    const { wall, isPassed } = sit(
      (board) => (random() < 1 / 20 ? pick(empties(board), random) : tidy(board)),
      { seed },
    );
    expect(isPassed).toBe(true);
    expectTrueCertificate(wall);
    return wall.taps;
  });
  expect(median(taps)).toBeLessThanOrEqual(1.5 * sit(tidy).asked.length);
});

test("someone who wins, blocks and otherwise guesses passes in 300 taps less than once in 100", LONG, () => {
  const passes = times(LEARNERS, (seed) => {
    const random = seeded(seed);
    const guesser = (board) => pick(kindOf(board) === "quiet" ? empties(board) : rightSquares(board), random);
    return sit(guesser, { seed, most: 300 }).isPassed;
  });
  expect(passes.filter(Boolean).length).toBeLessThan(LEARNERS / 100);
});

test("someone who often errs, and changes her mind among safe squares, ends with a true certificate", () => {
  for (let seed = 0; seed < 6; seed += 1) {
    const random = seeded(seed);
    const player = (board, tap) =>
      pick(tap < 150 && random() < 0.3 ? empties(board) : rightSquares(board), random);
    const { wall, isPassed } = sit(player, { seed, most: 600 });
    expect(isPassed).toBe(true);
    expectTrueCertificate(wall);
  }
});
