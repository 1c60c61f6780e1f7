import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { pick, seeded } from "../../../lib/game/random.ts";
import { EventSchema } from "../../../lib/progress/events.ts";
import { MAX_SOURCES, NO_RECORD, RecordSchema } from "../../../lib/progress/format.ts";
import { masteryOf } from "../../../lib/progress/mastery.ts";
import { mergedRecord } from "../../../lib/progress/merge.ts";
import { hasMetGoal } from "../../../lib/progress/next-step.ts";
import { withEvent } from "../../../lib/progress/reduce.ts";
import { DAY } from "../../../lib/progress/reviews.ts";
import { poolOf } from "../../../lib/puzzles/pools.ts";
import { THEMES } from "../../../lib/puzzles/themes.ts";
import saved from "../../fixtures/progress-v1.json";
import { answer, game, slip, step, withDeed } from "../../support/events.ts";

const START = Date.UTC(2027, 0, 1);
const RELEASED = v.parse(RecordSchema, saved.learners[0]);
const bothWays = (first, second) => [mergedRecord(first, second), mergedRecord(second, first)];

function withBlocks(record, outcome, at, source = "here") {
  return poolOf("block")
    .slice(0, 4)
    .reduce((each, puzzle) => withDeed(each, answer(puzzle, outcome), { at, source }), record);
}

function withRandomWork(record, count, source, random) {
  for (let done = 0; done < count; done++) {
    const puzzle = pick(poolOf(pick(THEMES, random)), random);
    const deed = pick(
      [
        answer(puzzle, pick(["right", "missed", "hinted", "shown"], random)),
        game(pick(["random", "perfect"], random), pick(["win", "draw", "loss"], random), random() < 0.5),
        slip(puzzle.position),
        step(pick(["rules", "forks"], random), pick(["a", "b"], random), ["a", "b"]),
        { kind: "streak", activity: "streak", length: Math.floor(random() * 30) },
      ],
      random,
    );
    record = withDeed(record, deed, { source, at: START + Math.floor(random() * 400 * DAY) });
  }
  return record;
}

test("events sent as JSON, each of them twice, make the same record elsewhere", () => {
  const record = withRandomWork(NO_RECORD, 60, "here", seeded(1));
  const sent = v.parse(v.array(EventSchema), JSON.parse(JSON.stringify(record.events)));
  expect(sent).toHaveLength(60);
  expect([...sent, ...sent].reduce(withEvent, NO_RECORD)).toEqual(record);
});

test("a record stops growing, and stays valid", () => {
  const random = seeded(2);
  const early = withRandomWork(NO_RECORD, 3000, "here", random);
  const late = withRandomWork(early, 7000, "here", random);
  expect(v.is(RecordSchema, late)).toBe(true);
  expect(JSON.stringify(late).length).toBeLessThan(Math.min(JSON.stringify(early).length * 1.05, 65_000));
});

describe("merging", () => {
  test.each([1, 2, 3, 4, 5, 6])("gives the same in any order, and when repeated, seed %i", (seed) => {
    const random = seeded(seed);
    const shared = withRandomWork(seed % 2 ? RELEASED : NO_RECORD, seed * 20, "a", random);
    const [a, b, c] = ["a", "b", "c"].map((source) => withRandomWork(shared, seed * 40, source, random));
    const both = mergedRecord(a, b);
    expect(mergedRecord(b, a)).toEqual(both);
    for (const again of [a, b, both, shared]) expect(mergedRecord(both, again)).toEqual(both);
    expect(mergedRecord(both, c)).toEqual(mergedRecord(a, mergedRecord(b, c)));
    expect(v.is(RecordSchema, both)).toBe(true);
  });

  test.each([
    ["with a right clock", START + DAY],
    ["with the clock set back a year", START - 365 * DAY],
  ])("an old file does not undo later misses, %s", (_, later) => {
    const exported = withBlocks(NO_RECORD, "right", START);
    expect(masteryOf(exported.skills.block)).toBe("mastered");
    for (const { skills } of bothWays(withBlocks(exported, "missed", later), exported))
      expect([masteryOf(skills.block), skills.block.tries, skills.block.right]).toEqual(["learning", 8, 4]);
  });

  test("nor does a file from an earlier release", () => {
    const exported = { ...NO_RECORD, skills: { block: { tries: 4, right: 4, recent: "1111" } } };
    const missedThen = { ...NO_RECORD, skills: { block: { tries: 8, right: 4, recent: "110000" } } };
    for (const missed of [withBlocks(exported, "missed", START), missedThen])
      for (const { skills } of bothWays(missed, exported))
        expect(skills.block).toMatchObject(missedThen.skills.block);
  });

  test("later answers on another device stand", () => {
    const [early, late] = [
      withBlocks(NO_RECORD, "missed", START),
      withBlocks(NO_RECORD, "right", START + DAY, "there"),
    ];
    for (const { skills } of bothWays(early, late)) expect(skills.block.recent).toBe("001111");
  });

  test("one loss on each of two devices is two, on top of a past that they share", () => {
    const [a, b] = ["a", "b"].map((source) => withDeed(RELEASED, game("random", "loss"), { source }));
    for (const { games } of bothWays(a, b)) expect(games.random.loss).toBe(RELEASED.games.random.loss + 2);
  });

  test("wins with help take away no tick, and give none", () => {
    const [helped, unaided] = [true, false].map((isHelped) =>
      withDeed(NO_RECORD, game("random", "win", isHelped), { source: `${isHelped}` }),
    );
    expect([helped, unaided].map((other) => hasMetGoal(mergedRecord(helped, other), "random"))).toEqual([
      false,
      true,
    ]);
  });

  test("a lesson is done when its checks were shared between two devices", () => {
    const [a, b] = ["a", "b"].map((check) => withDeed(NO_RECORD, step("rules", check, ["a", "b"])));
    expect([a.lessons, b.lessons, mergedRecord(a, b).lessons]).toEqual([[], [], ["rules"]]);
  });

  test("past the limit on sources, no old copy is counted again", () => {
    const copies = [NO_RECORD];
    for (let index = 0; index < 2 * MAX_SOURCES; index++)
      copies.push(withDeed(copies.at(-1), game("random", "loss"), { source: `${100 + index}` }));
    expect(copies.reduce(mergedRecord, copies.at(-1)).games.random.loss).toBe(2 * MAX_SOURCES);
  });
});
