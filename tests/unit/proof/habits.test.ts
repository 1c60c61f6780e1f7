// The proof against fixed habits that can be beaten.
import { expect, test } from "vitest";
import { seeded } from "../../../lib/game/random.ts";
import { byRules, cardsOn, FAMILIES, isBeatable } from "../../support/habits.ts";
import { empties, flip } from "../../support/naive.ts";
import { gapsOn, kindOf, reachedBy, TIDY, tidy, turnOf, wrongSquares } from "../../support/proof.ts";
import { LEARNERS, LONG, sit } from "./sit.ts";

/** It will give the same wrong answer whenever that board comes, so once a board is owed it always will be. */
const isCaught = (player, seed) => !sit(player, { seed, until: ({ kind }) => kind === "missed" }).isPassed;

test.each(Object.entries(FAMILIES))("nobody beatable gets through: %s", LONG, (_, make) => {
  const random = seeded(23);
  for (let found = 0; found < LEARNERS;) {
    const player = make(random);
    if (!isBeatable(player)) continue;
    found += 1;
    expect(isCaught(player, found), `habit ${found}`).toBe(true);
  }
});

test("each wrong square on each quiet board of the tidy strategy is found", () => {
  const holes = reachedBy(tidy).filter(
    (board) => kindOf(board) === "quiet" && wrongSquares(board).length > 0,
  );
  expect(holes).toHaveLength(24);
  for (const hole of holes)
    for (const wrong of wrongSquares(hole))
      expect(
        isCaught((board) => (board === hole ? wrong : tidy(board)), wrong),
        hole,
      ).toBe(true);
});

test("the tidy learner is caught if she leaves any one line open with just one mark", () => {
  const spotOf = (board) =>
    kindOf(board) === "block" && `${turnOf(board)} ${gapsOn(board, flip(turnOf(board)))[0].line}`;
  const spots = new Set(reachedBy(tidy).map(spotOf).filter(Boolean));
  expect(spots.size).toBeGreaterThan(8);
  for (const spot of spots)
    expect(
      isCaught((board) => (spotOf(board) === spot ? wrongSquares(board)[0] : tidy(board)), 1),
      spot,
    ).toBe(true);
});

const simple = byRules(["win", "block"], TIDY);
const CORNER_TRAPS = ["X---O---X", "--X-O-X--"];
const isMiddleBlock = (board) =>
  kindOf(board) === "block" &&
  gapsOn(board, flip(turnOf(board))).every(({ line, gap }) => line[1] === String(gap));

test.each([
  [
    "knows the corner trap, and otherwise takes corners in order",
    (b) => (CORNER_TRAPS.includes(b) ? 2 : simple(b)),
  ],
  ["falls for the corner trap on one diagonal", (b) => (b === CORNER_TRAPS[1] ? 1 : tidy(b))],
  ["knows the traps only as X", (b) => (turnOf(b) === "O" ? simple : tidy)(b)],
  ["forks when she should block", (b) => (kindOf(b) === "block" && cardsOn(b).fork[0]) || tidy(b)],
  ["misses a gap in the middle of a line", (b) => (isMiddleBlock(b) ? empties(b)[0] : tidy(b))],
])("however long she goes on, there is no certificate for someone who %s", (_, player) => {
  expect(isBeatable(player)).toBe(true);
  for (const seed of [1, 2, 3]) {
    const { isPassed, stages, asked } = sit(player, { seed, most: 600 });
    expect([isPassed, asked.length, stages.includes("reopened")]).toEqual([false, 600, true]);
  }
});
