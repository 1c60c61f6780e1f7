import { describe, expect, test } from "vitest";
import t from "#messages/search";
import { emptyPosition, marksPlaced } from "../../../lib/game/position.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import { vertexOf } from "../../../lib/views/graph.ts";
import {
  boundOf,
  isRunning,
  predictionFact,
  pseudocode,
  stepFact,
} from "../../../lib/views/search/narration.ts";
import { runOf } from "../../../lib/views/search/run.ts";
import { sceneOf, SMALL_ENDGAME, stateOf } from "../../../lib/views/search/scene.ts";
import { stepAt, stepOver } from "../../../lib/views/search/steps.ts";
import { compareSearches } from "../../../lib/views/search/visits.ts";
import { flatten } from "../../../lib/views/tree/grow.ts";
import { empties, flip, hasLine, put, solved } from "../../support/naive.ts";
import { EVERY_POSITION, text, X_FIRST } from "../../support/positions.ts";

const METHODS = ["minimax", "alpha-beta"] as const;
const EMPTY = vertexOf(emptyPosition());
const SLOW = { timeout: 120_000 };
const SAMPLE = EVERY_POSITION.filter((each, index) => marksPlaced(each) >= 4 && index % 29 === 0);
const trueScore = (each) => ({ X: 1, draw: 0, O: -1 })[solved(text(each), each.turn).result];
const { say } = speaker(t);
const sentenceFor = (step, keepSecret = false) => say(stepFact(step, keepSecret));
const correctionFor = (run, guess) => say(predictionFact(run, guess));
const scoreLabel = (run) => t("drawing.score", { score: run.score, bound: boundOf(run) });
const stepsOf = (run) => Array.from({ length: run.steps }, (_, index) => stepAt(run, index));

/** The textbook search, writing down what it does. */
function trace(log, prunes, board, turn, path = "", alpha = -Infinity, beta = Infinity) {
  const moves = empties(board);
  if (hasLine(board, flip(turn)) || moves.length === 0) {
    log.push(`score ${path}`);
    return hasLine(board, "X") ? 1 : hasLine(board, "O") ? -1 : 0;
  }
  log.push(`arrive ${path}`);
  let best = turn === "X" ? -Infinity : Infinity;
  for (const square of moves) {
    const score = trace(log, prunes, put(board, square, turn), flip(turn), path + square, alpha, beta);
    log.push(`rise ${path}`);
    if (turn === "X") alpha = Math.max(alpha, (best = Math.max(best, score)));
    else beta = Math.min(beta, (best = Math.min(best, score)));
    if (prunes && alpha >= beta && square !== moves.at(-1)) {
      log.push(`cut ${path}`);
      break;
    }
  }
  log.push(`settle ${path}`);
  return best;
}

test("the four searches visit the known numbers of nodes", () => {
  const [minimax, pruned, sorted, remembering] = compareSearches(emptyPosition()).map(({ visits }) => visits);
  expect([minimax, pruned, sorted]).toEqual([549_946, 18_297, 7275]);
  expect(remembering).toBeLessThan(sorted);
  expect(
    METHODS.map((method) => stepAt(runOf(EMPTY, method), runOf(EMPTY, method).steps - 1).visits),
  ).toEqual([minimax, pruned]);
});

test("every search finds the true score of every position", SLOW, () => {
  const wrong = X_FIRST.filter((each) =>
    [...compareSearches(each), ...METHODS.map((method) => runOf(vertexOf(each), method))].some(
      ({ score }) => score !== trueScore(each),
    ),
  );
  expect(wrong).toEqual([]);
});

test("every bound that alpha-beta shows is true", SLOW, () => {
  const runs = new Set(EVERY_POSITION.map((each) => runOf(vertexOf(each), "alpha-beta")));
  for (const run of runs) for (const each of run.tries) runs.add(each.run);
  const untrue = [...runs].filter((run) => {
    const [sign, truth] = [scoreLabel(run)[0], trueScore(run.vertex.position)];
    return sign === "≥" ? truth < run.score : sign === "≤" ? truth > run.score : truth !== run.score;
  });
  expect(untrue.length).toBe(0);
  expect([...runs].some((run) => scoreLabel(run) === "≤ 0")).toBe(true);
});

describe.each(METHODS)("%s", (method) => {
  test("takes the steps of the textbook search, each with one sentence and one line of code", SLOW, () => {
    for (const each of SAMPLE) {
      const log = [];
      trace(log, method === "alpha-beta", text(each), each.turn);
      const steps = stepsOf(runOf(vertexOf(each), method));
      expect(steps.map(({ kind, frame }) => `${kind} ${frame.moves.join("")}`)).toEqual(log);
      const sentences = steps.flatMap((step) => [sentenceFor(step), sentenceFor(step, true)]);
      expect(sentences.filter((sentence) => !/^[A-Z][^.∞]+\.$/.test(sentence))).toEqual([]);
      expect(
        steps.every((step) => pseudocode(method).filter((line) => isRunning(line, step)).length === 1),
      ).toBe(true);
    }
  });

  test("steps over the empty board's openings one at a time", () => {
    const root = runOf(EMPTY, method);
    const stops = [];
    for (let index = 0; index < root.steps - 1;) stops.push(stepAt(root, (index = stepOver(root, index))));
    expect(stops.map(({ frame }) => frame.moves.join(""))).toEqual([..."123456789", ""]);
  });

  test("draws few nodes, however large the search", () => {
    const root = runOf(EMPTY, method);
    for (let index = 0; index < root.steps; index += 9973) {
      const { frame } = stepAt(root, index);
      const nodes = flatten(sceneOf(root, frame.moves));
      expect(nodes.length).toBeLessThanOrEqual(46);
      expect(nodes.filter((node) => stateOf(node, index) === "open").length).toBeGreaterThanOrEqual(
        frame.moves.length,
      );
    }
  });
});

test("the small endgame shows every score, a cut and a bound", () => {
  const run = runOf(vertexOf(SMALL_ENDGAME), "alpha-beta");
  expect(run.tries.map((each) => scoreLabel(each.run))).toEqual(["0", "≤ −1", "+1"]);
  expect(
    stepsOf(run)
      .filter(({ kind }) => kind === "cut")
      .map((step) => sentenceFor(step)),
  ).toEqual([
    "X is sure of 0 elsewhere, and here O can make it at most −1, so the search skips bottom right.",
  ]);
  expect(correctionFor(run, 0)).toContain("X wants the highest score");
  expect(correctionFor(run.tries[1].run, 1)).toContain("none of the moves tried scored that");
});
