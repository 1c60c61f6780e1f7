import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { endingOf, play, positionKey, winnerOf } from "../../../lib/game/position.ts";
import { positionOf } from "../../../lib/learn/attributes.ts";
import { meetsGoal } from "../../../lib/learn/challenge.ts";
import { boardsLike, endingsLike } from "../../../lib/learn/drill.ts";
import { attributesOf, parseMdx } from "../../../lib/learn/parse.ts";
import { PLACEMENT_BOARDS } from "../../../lib/learn/placement.ts";
import { QUESTION_TAGS } from "../../../lib/learn/questions.ts";
import { challengeOf } from "../../../lib/learn/tasks.ts";
import { OPPONENTS, rulePlayer } from "../../../lib/players/opponents.ts";
import { lessonAfter, lessonUpNext } from "../../../lib/progress/course.ts";
import { NO_RECORD } from "../../../lib/progress/format.ts";
import { moveThemeOf } from "../../../lib/puzzles/themes.ts";
import { bestMoves } from "../../../lib/solver/solver.ts";
import { withDeed } from "../../support/events.ts";

const ROAD = [
  "rules",
  "eight-lines",
  "take-the-win",
  "blocks",
  "forks",
  "stopping-forks",
  "openings",
  "never-lose",
];

const tagsIn = (slug, name, parent) =>
  parseMdx(readFileSync(`content/en/lessons/${slug}.mdx`, "utf8"))
    .children.filter((step) => !parent || step.name === parent)
    .flatMap((step) => step.children ?? [])
    .filter((node) => node.name === name)
    .map(attributesOf);

/** The exact chance of meeting the goal, over every game, for a learner who knows these rules and else guesses. */
function chanceWith(rules, challenge) {
  const known = new Map();
  function from(position) {
    if (endingOf(position)) return Number(meetsGoal(challenge, endingOf(position)));
    const key = positionKey(position);
    if (!known.has(key)) {
      const squares = (position.turn === challenge.you ? rulePlayer(rules) : OPPONENTS[challenge.opponent])(
        position,
      );
      known.set(key, squares.reduce((sum, square) => sum + from(play(position, square)), 0) / squares.length);
    }
    return known.get(key);
  }
  return from(challenge.start);
}

describe("the game that ends a lesson", () => {
  const RULES = ["win", "block", "fork", "stop-fork", "centre", "corner"];

  it("is whole in lesson 1, and is won more often than not by guessing", () => {
    const [challenge] = tagsIn("rules", "Versus").map(challengeOf);
    expect(challenge.start.cells.join("")).toBe("---------");
    expect(chanceWith([], challenge)).toBeGreaterThan(0.5);
  });

  it.each([
    ["take-the-win", 0, 1, 0.8],
    ["blocks", 1, 2, 0.88],
    ["forks", 2, 3, 0.89],
    ["stopping-forks", 3, 4, 1],
    ["openings", 4, 6, 1],
  ])("is won by the idea of %s", (slug, before, after, least) => {
    const [challenge] = tagsIn(slug, "Versus").map(challengeOf);
    const [without, withIt] = [before, after].map((count) => chanceWith(RULES.slice(0, count), challenge));
    expect(withIt).toBeGreaterThanOrEqual(least);
    expect(withIt - without).toBeGreaterThan(0.15);
  });
});

describe("a check's fresh boards", () => {
  it.each(ROAD.flatMap((slug) => tagsIn(slug, "Exercise", "Check")))(
    "keep the idea of %j, and move its answer",
    (given) => {
      const start = positionOf(given);
      const boards = boardsLike(start);
      expect(boards[0]).toBe(start);
      for (const [index, board] of boards.slice(1).entries()) {
        expect([moveThemeOf(board), board.turn]).toEqual([moveThemeOf(start), start.turn]);
        expect(bestMoves(boards[index]).filter((square) => bestMoves(board).includes(square))).toEqual([]);
      }
    },
  );

  it("never have the same winner twice running", () => {
    const winners = endingsLike(positionOf({ position: "XXOXO-O--" })).map(({ cells }) => winnerOf(cells));
    expect(new Set(winners).size).toBe(3);
    expect(winners.filter((winner, index) => winner === winners[index + 1])).toEqual([]);
  });
});

it("at least half of the reasons that a learner shows lie on a diagonal", () => {
  const tasks = ROAD.flatMap((slug) => tagsIn(slug, "Why")).map(
    (given) => QUESTION_TAGS.Why.read(given).task,
  );
  expect(tasks.length).toBeGreaterThan(4);
  expect(tasks.filter((task) => task.isDiagonal).length).toBeGreaterThanOrEqual(tasks.length / 2);
});

it("each placement board is of its theme", () => {
  expect(PLACEMENT_BOARDS.map(({ position }) => moveThemeOf(position))).toEqual(
    PLACEMENT_BOARDS.map(({ theme }) => theme),
  );
});

describe("the way through the course", () => {
  const course = ["a", "b", "c", "side", "far"].map((slug, index) => ({ slug, isSidePath: index > 2 }));
  const having = (...lessons) => ({ ...NO_RECORD, lessons });
  const placed = (record) => withDeed(record, { kind: "placed", activity: "placement", lesson: "c" });

  it.each([
    ["a side path skips nothing", having("side"), "a"],
    ["side paths follow the road", having("a", "b", "c"), "side"],
    ["placement skips ahead", placed(having()), "c"],
    ["what placement skipped comes last", placed(having("c")), "side"],
    [
      "after the proof, only side paths are left",
      { lessons: [], certificate: {} },
      course.find(({ isSidePath }) => isSidePath).slug,
    ],
  ])("%s", (_, record, slug) => expect(lessonUpNext(record, course).slug).toBe(slug));

  it("placement ticks no lesson", () => expect(placed(having()).lessons).toEqual([]));

  it("a side path leads back to an unfinished road", () => {
    expect(lessonAfter(having("a", "side"), course, course[3]).slug).toBe("b");
    expect(lessonAfter(having("a", "b", "c", "side"), course, course[3]).slug).toBe("far");
  });
});
