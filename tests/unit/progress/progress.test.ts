import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import progress from "#messages/progress";
import * as format from "../../../lib/progress/format.ts";
import { destinationOf, MAX_FILE_BYTES, readProgressFile } from "../../../lib/progress/import.ts";
import { mergedRecord } from "../../../lib/progress/merge.ts";
import { readNickname, withDistinctNames } from "../../../lib/progress/roster.ts";
import { masteryOf, SKILL_ORDER } from "../../../lib/progress/mastery.ts";
import { hasMetGoal, nextStep } from "../../../lib/progress/next-step.ts";
import { speaker } from "../../../lib/text/catalogue.ts";

const { say } = speaker(progress);
const { NO_RECORD } = format;
const newLearner = (id, nickname = "") => ({ id, nickname, ...NO_RECORD });
const fixture = (version) =>
  readFileSync(new URL(`../../fixtures/progress-v${version}.json`, import.meta.url), "utf8");
const SAVED = fixture(1);
const saved = () => JSON.parse(SAVED);
const holding = (...learners) => ({ ...saved(), learners });

describe("a progress file", () => {
  test("of every version so far is read", () => {
    for (let version = 1; version <= format.VERSION; version++)
      expect(readProgressFile(fixture(version)).ok).toBe(true);
    expect(readProgressFile(SAVED).value).toEqual(saved());
  });

  test.each([
    [" \n", "It is empty"],
    [SAVED.slice(0, 200), "cut short"],
    ["[]", "not a progress file"],
    ["null", "not a progress file"],
    [SAVED.replace('"version": 1', '"version": 2'), "newer version"],
    [SAVED.replace('"version": 1', '"version": 0'), "damaged, at “version”"],
    [SAVED.replace(/"tries": \d+/, '"tries": -1'), "“win” › “tries”"],
    [SAVED.replace(/"stability": [\d.]+/, '"stability": 1e999'), "“stability”"],
    [SAVED.replace('"id": "2"', '"id": "1"'), "damaged, at “learners”"],
    [JSON.stringify(holding()), "damaged, at “learners”"],
  ])("is refused when bad (%#)", (text, message) => {
    expect(say(readProgressFile(text).error.fact)).toContain(message);
  });

  test("from the fullest device is small enough to import", () => {
    const keyed = (count, key, value) =>
      Object.fromEntries(Array.from({ length: count }, (_, n) => [key(n), value]));
    const pattern = (n) => n.toString(2).padStart(9, "0").replaceAll("0", "X").replaceAll("1", "O");
    const memory = { at: 1e12, stability: 12345.12345678, difficulty: 1.12345678 };
    const learner = (_, n) => ({
      ...newLearner(String(n), "名".repeat(24)),
      lessons: Object.keys(keyed(format.MAX_LESSONS, (each) => `a-lesson-with-a-long-slug-${each}`, 0)),
      games: keyed(50, (each) => `opponent-${each}`, { win: 1e9, draw: 1e9, loss: 1e9 }),
      skills: keyed(50, (each) => `a-long-skill-${each}`, { tries: 1e9, right: 1e9, recent: "111111" }),
      reviews: keyed(format.MAX_REVIEWS, (each) => `spot-the-line:${pattern(each)}`, { due: 1e12, memory }),
      steps: keyed(20, (each) => `a-lesson-with-a-long-slug-${each}`, Array(12).fill("step-10")),
      attempts: Array(format.MAX_ATTEMPTS).fill("1234567"),
    });
    const text = JSON.stringify(holding(...Array.from({ length: format.MAX_LEARNERS }, learner)));
    expect(readProgressFile(text).ok).toBe(true);
    expect(Buffer.byteLength(text)).toBeLessThan(MAX_FILE_BYTES);
  });
});

describe("importing", () => {
  const { id, nickname, ...theirs } = saved().learners[0];

  test("onto an empty record gives exactly the file's, and doing it again changes nothing", () => {
    expect(mergedRecord(NO_RECORD, theirs)).toEqual(theirs);
    expect(mergedRecord(theirs, theirs)).toEqual(theirs);
  });

  test("keeps what was on the device", () => {
    const games = { perfect: { win: 0, draw: 1, loss: 0 } };
    const merged = mergedRecord({ ...NO_RECORD, lessons: ["forks"], bestStreak: 40, games }, theirs);
    expect(merged).toEqual({
      ...theirs,
      lessons: ["forks", "rules", "eight-lines"],
      bestStreak: 40,
      games: { ...theirs.games, ...games },
    });
  });

  test("lowers no mastery and no tick, whichever side has more tries", () => {
    const skills = { win: { tries: 30, right: 9, recent: "100100" } };
    const other = { ...NO_RECORD, skills, games: { random: { win: 5, draw: 0, loss: 0, helped: 5 } } };
    for (const merged of [mergedRecord(theirs, other), mergedRecord(other, theirs)])
      expect([masteryOf(merged.skills.win), hasMetGoal(merged, "random")]).toEqual(["mastered", true]);
  });

  test("guesses whom an unnamed learner is only on an unused device", () => {
    const here = [{ id, nickname }];
    expect([true, false].map((isUnused) => destinationOf(newLearner("7"), here, isUnused))).toEqual([
      { id },
      null,
    ]);
  });
});

describe("nicknames", () => {
  const read = (text) => readNickname(saved().learners, text, "First learner");

  test.each([
    ["  Red \n Fox ", "Red Fox"],
    ["\u202eBo\u2066", "Bo"],
    ["👩‍🚀", "👩‍🚀"],
    ["Bo\ud800", "Bo"],
  ])("%j is kept as %j", (text, kept) => expect(read(text).value).toBe(kept));

  test.each([
    ["  ", "Type a nickname"],
    ["\u200b\u3164\u200d", "Type a nickname"],
    ["ZÈBRE", "already called “Zèbre”"],
    ["Ze\u0300\u200dbre", "already called “Zèbre”"],
    ["first learner", "already called"],
    ["a".repeat(25), "at most 24"],
  ])("%j cannot be one", (text, message) => expect(say(read(text).error.fact)).toContain(message));

  test("from a file are told apart", () => {
    const named = withDistinctNames(["Bo", "bo\u200f", "", "\u200b"].map((nickname) => ({ nickname })));
    expect(named.map(({ nickname }) => nickname)).toEqual(["Bo", "bo 2", "", "2"]);
  });
});

describe("the next step", () => {
  const course = [["rules"], ["blocks", "block"], ["forks", "fork"]].map(([slug, ...themes]) => ({
    slug,
    title: slug,
    themes,
  }));
  const lessons = course.map(({ slug }) => slug);
  const skills = Object.fromEntries(
    SKILL_ORDER.map((theme) => [theme, { tries: 4, right: 4, recent: "1111" }]),
  );
  const certificate = { at: 1, answers: [], misses: [] };
  const reviews = (due) => Object.fromEntries(["a", "b", "c"].map((id) => [id, { due, memory: null }]));
  const games = (win, draw) =>
    Object.fromEntries(
      ["random", "finisher", "blocker", "forker", "perfect", "trickster"].map((id, n) => [
        id,
        { win: n < 4 ? win : 0, draw, loss: 0 },
      ]),
    );

  test.each([
    ["a newcomer", {}, "/learn/rules/"],
    ["one lesson done", { lessons: ["rules", "a-lesson-since-removed"] }, "/learn/blocks/"],
    ["started further on", { lessons: ["blocks"] }, "/learn/forks/"],
    ["reached the end", { lessons: ["rules", "forks"] }, "/prove/"],
    ["someone who passed without every lesson", { lessons: ["rules", "forks"], certificate }, "/puzzles/"],
    ["someone who passed only the pattern check", { proof: certificate }, "/prove/"],
    ["struggling with forks", { skills: { fork: { tries: 4, right: 0, recent: "0000" } } }, "/learn/forks/"],
    ["reviews due", { reviews: reviews(5) }, "/puzzles/"],
    ["reviews not yet due", { reviews: reviews(50) }, "/learn/rules/"],
    ["every lesson done", { lessons, certificate }, "/puzzles/"],
    ["only draws so far", { lessons, certificate, skills, games: games(0, 1) }, "/play/?opponent=random"],
    ["the beatable beaten", { lessons, certificate, skills, games: games(1, 0) }, "/play/?opponent=perfect"],
    ["everything done", { lessons, certificate, skills, games: games(1, 1) }, "/explore/"],
  ])("for %s", (_, done, href) => {
    expect(nextStep({ ...newLearner("1"), ...done }, course, 10).href).toBe(href);
  });
});
