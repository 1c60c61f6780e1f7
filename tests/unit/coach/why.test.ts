import { expect, test } from "vitest";
import { occasionalWhy, whyTasksFor } from "../../../lib/coach/why.ts";
import { legalMoves } from "../../../lib/game/position.ts";
import { seeded } from "../../../lib/game/random.ts";
import { poolOf } from "../../../lib/puzzles/pools.ts";
import { KINDS } from "../../../lib/question/kinds.ts";
import { questionVoice } from "../../../lib/text/questions.ts";
import { bestMoves } from "../../../lib/solver/solver.ts";
import {
  blockedBy,
  finishedBy,
  forksOf,
  hasThreat,
  isBest,
  linesIn,
  NAIVE_GAMES,
  sameSet,
  sceneOf,
  squaresIn,
  threatsMadeBy,
} from "../../support/naive-games.ts";
import { text, UNFINISHED } from "../../support/positions.ts";
import { goAt } from "../../support/questions.ts";

const { squares: SQUARES } = NAIVE_GAMES.standard;
const tapAll = (task, taps) => goAt({ kind: "why", task }, ...taps);

const MOVES = UNFINISHED.flatMap((before) =>
  legalMoves(before).map((square) => ({
    tasks: whyTasksFor(before, square),
    scene: sceneOf(NAIVE_GAMES.standard.at(text(before), before.turn), square),
  })),
);
/** Taps depend only on the answers, so one task stands for all that share them. */
const DIFFERENT = [
  ...new Map(
    MOVES.flatMap(({ tasks }) => tasks).map((task) => [task.kind + task.answers.join(" "), task]),
  ).values(),
];

/** Every right answer by the oracle, or nothing if the task's words would be untrue of the move. */
const RIGHT = {
  made: ({ before, move }) => finishedBy(before, move),
  blocked: ({ before, move }) => blockedBy(before, move),
  fork: ({ before, move, after, them }) =>
    !hasThreat(after, them) &&
    threatsMadeBy(before, move).length === 2 &&
    linesIn(threatsMadeBy(before, move)),
  threat: ({ after, me, them }) =>
    !hasThreat(after, them) && after.threatsOf(me).length === 1 && linesIn(after.threatsOf(me)),
  "their-win": ({ after, them }) => !after.ending && squaresIn(after.threatsOf(them)),
  "their-fork": ({ before, move, after, them }) =>
    isBest(before, move) && after.value.result === "draw" && forksOf(before, them),
};

test("for every move, each task has exactly the oracle's answers, on the right board", () => {
  const faults = MOVES.flatMap(({ tasks, scene }) =>
    tasks
      .filter(
        ({ kind, answers, me, position: shown }) =>
          !sameSet(answers, RIGHT[kind](scene) || []) ||
          me !== scene.me ||
          text(shown) !== (kind === "their-fork" ? scene.before : scene.after).board,
      )
      .map(({ kind }) => `${kind} ${scene.before.key} ${scene.move}`),
  );
  expect(faults.slice(0, 5)).toEqual([]);
  expect(new Set(DIFFERENT.map(({ kind }) => kind))).toEqual(new Set(Object.keys(RIGHT)));
});

test("every win, block and threat left open can be asked about", () => {
  const unasked = MOVES.filter(({ tasks, scene }) =>
    (scene.after.ending === scene.me ? ["made"] : ["blocked", "their-win"]).some(
      (kind) => RIGHT[kind](scene).length > 0 && !tasks.some((task) => task.kind === kind),
    ),
  );
  expect(unasked.slice(0, 5).map(({ scene }) => `${scene.before.key} ${scene.move}`)).toEqual([]);
});

test("two taps or a stroke find a line exactly when both squares are on a right one", () => {
  for (const task of DIFFERENT.filter(({ answers }) => answers[0].length === 3)) {
    for (const [from, to] of SQUARES.flatMap((first) => SQUARES.map((second) => [first, second]))) {
      const right = task.answers.filter((line) => from !== to && line.includes(from) && line.includes(to));
      expect(tapAll(task, [from, to]).go.state.found).toEqual(right);
      if (from !== to)
        expect(tapAll(task, [{ from, at: to }]).go.state).toMatchObject({
          found: right,
          misses: 1 - right.length,
        });
    }
  }
});

test("one tap finds a square exactly when it is a right one", () => {
  for (const task of DIFFERENT.filter(({ answers }) => answers[0].length === 1))
    expect(SQUARES.filter((square) => tapAll(task, [square]).last.phase === "solved")).toEqual(
      task.answers.flat(),
    );
});

test("a child who taps all three squares of each fork line, in any order, makes no miss", () => {
  const orders = ([a, b, c]) => [
    [a, b, c],
    [a, c, b],
    [b, a, c],
    [b, c, a],
    [c, a, b],
    [c, b, a],
  ];
  for (const task of DIFFERENT.filter(({ kind }) => kind === "fork")) {
    for (const [first, second] of [task.answers, task.answers.toReversed()]) {
      for (const taps of orders(first).flatMap((start) => orders(second).map((end) => [...start, ...end]))) {
        const { last, go } = tapAll(task, taps);
        expect([last.phase, go.state.misses]).toEqual(["solved", 0]);
      }
    }
  }
});

test("a miss brings a clue, a second lights an answer, and nothing is drawn or said at length", () => {
  for (const task of DIFFERENT) {
    const wrong = SQUARES.find((square) => !task.answers.flat().includes(square));
    const right = task.answers.flatMap((answer) => answer.slice(0, 2));
    const stages = [[], [wrong], [wrong, wrong], ...right.map((_, index) => right.slice(0, index + 1))].map(
      (taps) => tapAll(task, taps),
    );
    const lit = stages.slice(0, 3).map(({ last }) => last.annotations.highlights);
    expect(lit).toEqual([[], [], [{ squares: task.answers[0] }]]);
    for (const { last } of stages) {
      const { title, text: words } = questionVoice.tell(last.remark ?? KINDS.why.prompt({ task }));
      expect(`${title} ${words}`.split(" ").length, words).toBeLessThanOrEqual(13);
    }
  }
});

test("practice asks now and then, and diagonals get at least their quarter", () => {
  const random = seeded(5);
  for (const theme of ["win", "block", "fork", "stop-fork"]) {
    const pool = poolOf(theme);
    const tasks = Array.from({ length: 600 }, (_, index) => {
      const start = pool[index % pool.length].position;
      return occasionalWhy(start, bestMoves(start)[0], random);
    }).filter(Boolean);
    expect(tasks.length / 600, theme).toSatisfy((share) => share > 0.2 && share < 0.55);
    expect(tasks.filter(({ isDiagonal }) => isDiagonal).length / tasks.length, theme).toBeGreaterThan(0.25);
  }
});
