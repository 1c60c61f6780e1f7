import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { positionKey, winnerOf } from "../../../lib/game/position.ts";
import { shapeOf } from "../../../lib/game/symmetry.ts";
import { readSetSpec, setHref } from "../../../lib/puzzles/link.ts";
import { difficultyOf, poolOf } from "../../../lib/puzzles/pools.ts";
import { patternOf } from "../../../lib/puzzles/puzzle.ts";
import { puzzleSet } from "../../../lib/puzzles/set.ts";
import { fitsTheme, THEMES } from "../../../lib/puzzles/themes.ts";
import { puzzleVoice } from "../../../lib/text/puzzles.ts";

const { say } = puzzleVoice;
const read = (query) => readSetSpec(new URLSearchParams(query), "spare");
const PINNED = JSON.parse(readFileSync(new URL("../../fixtures/puzzle-sets.json", import.meta.url), "utf8"));

// Teachers have these links in their slides. If this fails, mend the code, never the fixture.
test.each(Object.keys(PINNED))("%s gives the puzzles that it always has", (query) => {
  const { puzzles } = puzzleSet(read(query).value);
  expect(puzzles.map(({ theme, position }) => `${theme} ${positionKey(position)}`)).toEqual(PINNED[query]);
});

test("any set fits its themes, runs from easy to hard, has no two alike and owns up to a shortfall", () => {
  const specs = fc.record({
    themes: fc.subarray([...THEMES], { minLength: 1, maxLength: 4 }),
    count: fc.integer({ min: 1, max: 100 }),
    seed: fc.stringMatching(/^[a-z0-9&=é]{1,12}$/),
  });
  const holds = (spec) => {
    const { puzzles, shortfall } = puzzleSet(spec);
    const available = new Set(spec.themes.flatMap(poolOf).map(({ position }) => position.cells.join("")))
      .size;
    expect(puzzles).toHaveLength(Math.min(spec.count, available));
    expect(shortfall !== null).toBe(available < spec.count);
    expect(
      puzzles.every(({ theme, position }) => spec.themes.includes(theme) && fitsTheme(position, theme)),
    ).toBe(true);
    expect(new Set(puzzles.map(({ position }) => patternOf(position))).size).toBe(puzzles.length);
    expect(new Set(puzzles.map(({ position }) => shapeOf(position.cells))).size).toBe(puzzles.length);
    const difficulties = puzzles.map(difficultyOf);
    expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
    expect(read(setHref(spec).split("?")[1]).value).toEqual(spec);
  };
  fc.assert(fc.property(specs, holds), { seed: 4, numRuns: 80 });
});

test("themes share a set evenly, and so do a quiz's answers", () => {
  const { puzzles } = puzzleSet(read("theme=win,fork,opening&count=12").value);
  expect(
    ["win", "fork", "opening"].map((theme) => puzzles.filter((each) => each.theme === theme).length),
  ).toEqual([4, 4, 4]);
  const lines = puzzleSet(read("theme=spot-the-line").value).puzzles.filter(({ position }) =>
    winnerOf(position.cells),
  );
  expect(lines).toHaveLength(5);
});

test("a small pool is explained", () => {
  expect(say(puzzleSet(read("theme=opening&count=12").value).shortfall)).toBe(
    "There are only 5 different puzzles in this theme, so this set has 5, not 12.",
  );
});

test("the order, case and spacing of themes do not matter", () => {
  expect(read("theme=Fork,+win,,fork").value).toEqual({ themes: ["win", "fork"], count: 10, seed: "spare" });
});

test.each([
  ["count=1000000", "from 1 to 100, not “1000000”"],
  ["count=0", "from 1 to 100"],
  ["count=-3", "from 1 to 100"],
  ["count=2.5", "whole number"],
  ["count=1e1", "whole number"],
  ["theme=win,forks", "no theme called “forks”. Choose from spot-the-line"],
  ["theme=constructor", "no theme called"],
  [`seed=${"9".repeat(41)}`, "at most 40 characters"],
])("%s is refused", (query, message) => {
  expect(say(read(query).error.fact)).toContain(message);
});
