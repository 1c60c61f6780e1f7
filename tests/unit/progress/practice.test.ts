import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { positionKey } from "../../../lib/game/position.ts";
import { seeded } from "../../../lib/game/random.ts";
import { MAX_REVIEWS, NO_RECORD, RecordSchema } from "../../../lib/progress/format.ts";
import { masteryOf, SKILL_ORDER, unmasteredSkills } from "../../../lib/progress/mastery.ts";
import { mergedRounds, withRound } from "../../../lib/progress/practice/kept.ts";
import { practicePuzzle, streakPuzzle } from "../../../lib/progress/practice/choose.ts";
import { resultOfRound } from "../../../lib/progress/practice/result.ts";
import {
  nextPlace,
  placeFor,
  placeParams,
  readRequest,
  startRound,
} from "../../../lib/progress/practice/start.ts";
import {
  closingFacts,
  isLast,
  puzzleOf,
  RoundSchema,
  scoresBySkill,
  stepOf,
  withFirstChoice,
  withStepEvent,
} from "../../../lib/progress/practice/round.ts";
import { DAY, dueReviews } from "../../../lib/progress/reviews.ts";
import { difficultyOf, poolOf } from "../../../lib/puzzles/pools.ts";
import { puzzleId } from "../../../lib/puzzles/puzzle.ts";
import { fitsTheme, THEMES } from "../../../lib/puzzles/themes.ts";
import { answer, slip, withDeed } from "../../support/events.ts";
import { position } from "../../support/positions.ts";

const START = Date.UTC(2027, 0, 1);
const SEEDS = [1, 2, 3, 4, 5];
const BLOCK = { theme: "block", position: position("XX--O----") };

const withAnswer = (learner, puzzle, isRight, now) =>
  withDeed(learner, answer(puzzle, isRight ? "right" : "missed"), { at: now });

/** Plays a round of "practise for me" each day. `knows` decides each answer. */
function simulate(days, seed, knows, learner = NO_RECORD) {
  const random = seeded(seed);
  const rounds = [];
  for (let day = 0; day < days; day++) {
    const now = START + day * DAY;
    let place = { round: startRound({ kind: "practice" }, learner, now, random), index: 0 };
    while (place.round.steps[place.index]) {
      const puzzle = puzzleOf(place.round.steps[place.index]);
      learner = withAnswer(learner, puzzle, knows(puzzle, day, random), now);
      place = nextPlace(place, learner, now, random);
    }
    rounds.push(place.round.steps.map(puzzleOf));
  }
  return { learner, rounds, puzzles: rounds.flat() };
}

const shareOf = (puzzles, theme) => puzzles.filter((each) => each.theme === theme).length / puzzles.length;

describe.each(SEEDS)("simulated learners, seed %i", (seed) => {
  test("one who always misses forks is given mostly forks, and nothing harder", () => {
    const { rounds, puzzles } = simulate(20, seed, ({ theme }) => theme !== "fork");
    expect(shareOf(rounds.slice(3).flat(), "fork")).toBeGreaterThan(0.75);
    expect(new Set(puzzles.map(({ theme }) => theme))).toEqual(
      new Set(["win", "block", "win-or-block", "fork"]),
    );
  });

  test("one who knows it all meets one new skill at a time, in order, and masters them", () => {
    const { learner, puzzles } = simulate(8, seed, () => true);
    const themes = puzzles.map(({ theme }) => theme);
    expect([...new Set(themes)]).toEqual(SKILL_ORDER);
    SKILL_ORDER.slice(1).forEach((theme, index) => {
      expect(
        themes.slice(0, themes.indexOf(theme)).filter((each) => each === SKILL_ORDER[index]).length,
      ).toBeGreaterThanOrEqual(4);
    });
    expect(unmasteredSkills(learner)).toEqual([]);
    expect(learner.reviews).toEqual({});
  });

  test("one who learns forks at last moves on", () => {
    const { learner, rounds } = simulate(30, seed, ({ theme }, day) => theme !== "fork" || day >= 8);
    expect(shareOf(rounds.slice(4, 8).flat(), "fork")).toBeGreaterThan(0.6);
    expect(shareOf(rounds.slice(-5).flat(), "fork")).toBeLessThan(0.4);
    expect(unmasteredSkills(learner)).toEqual([]);
  });

  test("one who forgets how to block is brought back to it", () => {
    const expert = simulate(8, seed, () => true).learner;
    const { rounds } = simulate(20, seed, ({ theme }) => theme !== "block", expert);
    expect(shareOf(rounds.slice(-8).flat(), "block")).toBeGreaterThan(0.7);
  });

  test("one who cannot finish a line is taught to spot one", () => {
    const { learner } = simulate(10, seed, ({ theme }) => theme === "spot-the-line");
    expect(Object.keys(learner.skills).sort()).toEqual(["spot-the-line", "win"]);
  });

  test("one who guesses gets sound puzzles, never twice running, and progress that can be read back", () => {
    const { learner, rounds, puzzles } = simulate(60, seed, (_, __, random) => random() < 0.7);
    expect(puzzles.every(({ theme, position }) => fitsTheme(position, theme))).toBe(true);
    for (const ids of rounds.map((round) => round.map(puzzleId))) {
      expect(ids).toHaveLength(8);
      expect(ids.filter((id, index) => id === ids[index - 1])).toEqual([]);
    }
    expect(v.is(RecordSchema, learner)).toBe(true);
  });
});

describe("spaced repetition", () => {
  test("a mistake from a game opens the next round, in a new disguise", () => {
    const learner = withDeed(NO_RECORD, slip(BLOCK.position), { at: START });
    const firsts = SEEDS.map((seed) => practicePuzzle(learner, [], START, seeded(seed)));
    expect(new Set(firsts.map(puzzleId))).toEqual(new Set([puzzleId(BLOCK)]));
    expect(new Set(firsts.map((each) => positionKey(each.position))).size).toBeGreaterThan(1);
  });

  test("the gaps grow while it is remembered, and a lapse brings it straight back", () => {
    let learner = withAnswer(NO_RECORD, BLOCK, false, START);
    let now = START;
    const gaps = [];
    for (let review = 0; review < 6; review++) {
      expect(dueReviews(learner, now)).toEqual([puzzleId(BLOCK)]);
      learner = withAnswer(learner, BLOCK, true, now);
      const { due } = learner.reviews[puzzleId(BLOCK)];
      expect(dueReviews(learner, due - 1)).toEqual([]);
      gaps.push((due - now) / DAY);
      now = due;
    }
    expect(gaps[0]).toBe(1);
    expect(gaps.slice(1).every((gap, index) => gap > gaps[index])).toBe(true);
    expect(dueReviews(withAnswer(learner, BLOCK, false, now), now)).toHaveLength(1);
  });

  test("a clock set back, or hundreds of misses in a row, leave a valid record", () => {
    let learner = NO_RECORD;
    for (let miss = 0; miss < 300; miss++) learner = withAnswer(learner, BLOCK, false, START - miss * DAY);
    expect(v.is(RecordSchema, learner)).toBe(true);
  });

  test("what was missed, or put off, while the clock was a year ahead is due once it is right", () => {
    const ahead = START + 365 * DAY;
    const missed = withAnswer(NO_RECORD, BLOCK, false, ahead);
    const slipped = withDeed(NO_RECORD, slip(BLOCK.position), { at: ahead });
    for (const learner of [missed, slipped, withAnswer(missed, BLOCK, true, ahead)]) {
      expect(dueReviews(learner, START)).toEqual([puzzleId(BLOCK)]);
      expect(dueReviews(withAnswer(learner, BLOCK, true, START), START)).toEqual([]);
    }
  });

  test("missing every puzzle there is takes bounded room", () => {
    const learner = THEMES.flatMap(poolOf).reduce(
      (held, each) => withAnswer(held, each, false, START),
      NO_RECORD,
    );
    expect(Object.keys(learner.reviews)).toHaveLength(MAX_REVIEWS);
    expect(JSON.stringify(learner).length).toBeLessThan(70_000);
  });
});

test.each([
  ["", "new"],
  ["111", "learning"],
  ["1111", "mastered"],
  ["1101", "learning"],
  ["11011", "mastered"],
  ["111110", "mastered"],
  ["111100", "learning"],
])("recent answers “%s” are %s", (recent, mastery) => {
  expect(masteryOf({ tries: 9, right: 9, recent })).toBe(mastery);
});

describe("rounds", () => {
  const played = (puzzle, events) =>
    events.reduce((round, [event, at]) => withStepEvent(round, 0, event, at, (_, __, deed) => deed), {
      kind: "practice",
      steps: [stepOf(puzzle)],
    }).steps[0];
  const after = (...events) =>
    played(
      BLOCK,
      events.map((event) => [event, BLOCK.position]),
    );
  const start = (query) =>
    startRound(readRequest(new URLSearchParams(query), "7").value, NO_RECORD, START, seeded(1));

  test.each([
    [["solved"], "right"],
    [["hinted", "solved"], "hinted"],
    [["missed", "hinted", "solved"], "missed"],
    [["solved", "missed"], "right"],
  ])("%j scores as %s", (events, outcome) => {
    expect(after(...events)).toMatchObject({ outcome, solved: true });
  });

  test.each([
    ["fork", "XO--X---O", "XOO-X-X-O", "missed", "missed"],
    ["fork", "XO--X---O", "XOO-X-X-O", "hinted", "hinted"],
    ["block-and-fork", "XO--X---O", "XOO-X-X-O", "missed", "right"],
  ])("a %s puzzle with a slip in finishing off (%#)", (theme, first, then, slip, outcome) => {
    const [start, later] = [position(first, "x"), position(then, "x")];
    const step = played({ theme, position: start }, [
      ["right", start],
      [slip, later],
      ["solved", later],
    ]);
    expect(step).toMatchObject({ outcome, sequel: [{ outcome: slip }] });
  });

  test("the result card counts only unaided first tries", () => {
    const steps = [
      after("solved"),
      after("hinted", "solved"),
      { ...after("missed", "solved"), theme: "win" },
    ];
    expect(scoresBySkill(steps)).toEqual([
      { theme: "win", right: 0, total: 1, isSequel: false },
      { theme: "block", right: 1, total: 2, isSequel: false },
    ]);
  });

  test("a set's code holds her first square, and her first go however often it is done again", () => {
    const round = { ...start("boards=XX--O----o"), name: "Ann" };
    const chosen = [9, 3].reduce(
      (each, square) => withFirstChoice(each, 0, position("XX--O----"), square),
      round,
    );
    const steps = [{ ...chosen.steps[0], outcome: "missed" }];
    const first = resultOfRound({ ...round, steps });
    expect(first).toMatchObject({ name: "Ann", answers: [{ outcome: "missed", choice: 9 }] });
    expect(
      resultOfRound({ ...round, id: "again", sitting: "again", firstGo: { id: round.id, steps } }),
    ).toEqual(first);
  });

  test("the closing words say what will come back, and what is next", () => {
    const closing = (kind, steps, done = {}) => closingFacts({ kind, steps }, { ...NO_RECORD, ...done });
    const [right, missed] = [after("solved"), after("missed", "solved")];
    const mastered = { tries: 4, right: 4, recent: "1111" };
    expect(closing("practice", [right])).toMatchObject([
      { tag: "practice.closing.flawless" },
      { skill: "win" },
    ]);
    expect(
      closing("practice", [missed, missed], { skills: { win: mastered, block: mastered } }),
    ).toMatchObject([{ tag: "practice.closing.misses", count: 2 }, { skill: "win-or-block" }]);
    expect(closing("streak", [right, missed], { bestStreak: 3 })).toEqual([
      { tag: "practice.closing.longest", best: 3 },
    ]);
  });

  test("a streak gets harder, can go on for ever, and ends at a miss or a hint", () => {
    const random = seeded(3);
    const puzzles = [];
    while (puzzles.length < 150) puzzles.push(streakPuzzle(puzzles.map(puzzleId), random));
    const total = (some) => some.map(difficultyOf).reduce((sum, each) => sum + each);
    expect(total(puzzles.slice(15, 21))).toBeGreaterThan(total(puzzles.slice(0, 6)) + 6);
    const ends = (step) => isLast({ round: { kind: "streak", steps: [step] }, index: 0 });
    expect([after("solved"), after("missed", "solved"), after("hinted", "solved")].map(ends)).toEqual([
      false,
      true,
      true,
    ]);
  });

  test("a theme alone becomes a set with a full link, no longer than its pool", () => {
    expect(placeParams({ round: start("theme=opening"), index: 0 })).toMatchObject({
      theme: "opening",
      count: "5",
      seed: "7",
    });
  });

  test("only the same set, left unfinished, is resumed", () => {
    const round = start("theme=block&count=2&seed=1");
    const begun = { ...round, id: "old", steps: [after("solved"), after("missed")] };
    const resumed = (fresh, kept, isChosen = false) => placeFor(fresh, [kept], NO_RECORD, isChosen, START);
    expect(resumed(round, begun)).toEqual({ round: begun, index: 1 });
    const finished = { ...begun, reached: 2 };
    expect(resumed(round, finished)).toEqual({ round: { ...round, sitting: "guest" }, index: 0 });
    expect(resumed(round, finished, true)).toEqual({ round: finished, index: 2 });
    expect(resumed(start("theme=block&count=2&seed=2"), begun).index).toBe(0);
  });

  test("no number of other rounds pushes out a half-done set", () => {
    const half = {
      ...start("theme=block&count=2&seed=1"),
      id: "half",
      steps: [after("solved"), stepOf(BLOCK)],
    };
    const others = ["", "position=XX--O----", "theme=win&count=2&seed=3"].map(start).flatMap((round) => {
      const steps = [after("solved")];
      return [round, { ...round, steps, reached: 1 }, ...(round.href ? [] : [{ ...round, steps }])];
    });
    let kept = [half];
    for (let count = 0; count < 500; count++)
      kept = withRound(kept, { ...others[count % others.length], id: `${count}` });
    expect(kept).toContain(half);
    expect(kept.length).toBeLessThan(50);
  });

  test("of two copies of a round, the one that got further stands, with its name", () => {
    const round = { ...start("theme=block&count=2&seed=1"), name: "Ann" };
    const further = { ...round, name: "", steps: [after("solved"), stepOf(BLOCK)] };
    for (const merged of [mergedRounds([round], [further]), mergedRounds([further], [round])])
      expect(merged).toEqual([{ ...further, name: "Ann" }]);
  });

  test("practice opens on what she missed, whatever round was left open", () => {
    const learner = withAnswer(NO_RECORD, BLOCK, false, START);
    const fresh = startRound({ kind: "practice" }, learner, START, seeded(2));
    const open = [start(""), start("theme=win&count=2&seed=1"), { ...start(""), kind: "streak" }];
    for (const round of open) {
      const begun = {
        ...round,
        steps: round.steps.with(0, { ...round.steps[0], outcome: "right", solved: true }),
      };
      for (const kept of [round, begun]) {
        const { round: shown, index } = placeFor(fresh, [kept], learner, false, START);
        expect(puzzleId(puzzleOf(shown.steps[index]))).toBe(puzzleId(BLOCK));
      }
    }
  });

  test("a kept round is read back, and one with an impossible board is not", () => {
    const kept = JSON.stringify(start("position=XX--O----"));
    const isRead = (text) => v.is(RoundSchema, JSON.parse(text));
    expect([kept, kept.replace("XX--O----", "XXXXX----")].map(isRead)).toEqual([true, false]);
  });
});
