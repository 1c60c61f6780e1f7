import * as v from "valibot";
import { expect, test } from "vitest";
import { newMachine, train } from "../../../lib/labs/menace/machine.ts";
import {
  MOST_GAMES,
  packSchooling,
  SchoolingSchema,
  unpackSchooling,
} from "../../../lib/labs/menace/saved.ts";
import { OPPONENTS } from "../../../lib/players/opponents.ts";

const rewards = { win: 5, draw: 0, loss: -2 };
const UNSCHOOLED = packSchooling({ machine: newMachine(1), rewards, opponent: "blocker" });
const schooled = (games) => ({
  machine: train(newMachine(7), OPPONENTS.random, rewards, games),
  rewards,
  opponent: "random",
});

test.each([0, 1, 2, 3, 301])("a machine comes back whole after %i games", (games) => {
  const text = JSON.stringify(packSchooling(schooled(games)));
  expect(unpackSchooling(v.parse(SchoolingSchema, JSON.parse(text)))).toEqual(schooled(games));
});

test("the longest training takes under 25,000 characters", () => {
  const { machine, ...rest } = schooled(1000);
  const saved = packSchooling({ ...rest, machine: { ...machine, outcomes: Array(MOST_GAMES).fill("loss") } });
  expect(v.is(SchoolingSchema, saved)).toBe(true);
  expect(JSON.stringify(saved).length).toBeLessThan(25_000);
});

test.each([
  ["a missing box", { beads: UNSCHOOLED.beads.slice(1) }],
  ["a box with too few kinds", { beads: [[8], ...UNSCHOOLED.beads.slice(1)] }],
  ["fewer than no beads", { beads: [[8, 8, -1], ...UNSCHOOLED.beads.slice(1)] }],
  ["results of no games", { results: "0" }],
  ["results that are none", { games: 1, results: "z" }],
  ["a reward out of range", { rewards: { ...rewards, win: 6 } }],
  ["an unknown opponent", { opponent: "nobody" }],
])("a stored machine with %s is refused", (_, damage) => {
  expect(v.is(SchoolingSchema, { ...UNSCHOOLED, ...damage })).toBe(false);
});
