import { describe, expect, test } from "vitest";
import progress from "#messages/progress";
import { NO_RECORD } from "../../../lib/progress/format.ts";
import { SKILL_ORDER } from "../../../lib/progress/mastery.ts";
import { nextStep } from "../../../lib/progress/next-step.ts";
import { readNickname, withDistinctNames } from "../../../lib/progress/roster.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import saved from "../../fixtures/progress-v1.json";

const { say } = speaker(progress);

describe("nicknames", () => {
  const read = (text) => readNickname(saved.learners, text, "First learner");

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
  const reviews = (due) =>
    Object.fromEntries(
      ["a", "b", "c"].map((id) => [id, { due, memory: { at: 0, stability: 1, difficulty: 5 } }]),
    );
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
    expect(nextStep({ ...NO_RECORD, ...done }, course, 10).href).toBe(href);
  });
});
