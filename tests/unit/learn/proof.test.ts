import { describe, expect, test } from "vitest";
import { seeded } from "../../../lib/game/random.ts";
import { readAnswer } from "../../../lib/learn/proof/boards.ts";
import { playOutOf } from "../../../lib/learn/proof/remarks.ts";
import { REACH, rosetteOf } from "../../../lib/learn/proof/rosette.ts";
import {
  afterNext,
  afterTap,
  answersIn,
  holdsUp,
  newRun,
  passOf,
  stageOf,
} from "../../../lib/learn/proof/run.ts";
import { gapIn, repairRound } from "../../../lib/learn/proof/samples.ts";
import { countNodes, strategyTree } from "../../../lib/learn/proof/strategy.ts";
import { passEvent, withEvent } from "../../../lib/progress/events.ts";
import { NO_RECORD } from "../../../lib/progress/format.ts";
import { gainsOf } from "../../../lib/progress/import.ts";
import { mergedRecord } from "../../../lib/progress/merge.ts";
import { empties, flip, hasLine, put, TRIPLES, winningSquares } from "../../support/naive.ts";
import * as oracle from "../../support/proof.ts";

const { asX, forced, learner, loses, reachedBy, safeSquares, shape } = oracle;
const LONG = { timeout: 60_000 };

function sit(player, seed) {
  const asked = [];
  let run = newRun(seed);
  let stage = stageOf(run);
  for (; stage.kind === "asking"; stage = stageOf(run)) {
    const [shown, turn] = [stage.position.cells.join(""), stage.position.turn];
    asked.push({ board: asX(shown, turn), turn });
    run = afterTap(run, stage, player(shown, turn), 1);
  }
  return { run, stage, asked };
}

function soundLearner(seed) {
  const random = seeded(seed);
  return learner((board) => safeSquares(board)[Math.floor(random() * safeSquares(board).length)]);
}
const tidy = learner((board) => [5, 1, 3, 7, 9, 2, 4, 6, 8].find((s) => safeSquares(board).includes(s)));
const lineOf = (board, mark) =>
  TRIPLES.findIndex(
    (line) =>
      line
        .map((s) => board[s - 1])
        .sort()
        .join("") === `-${mark}${mark}`,
  );

describe("a sound learner", () => {
  test("needs 50 taps with the longest strategy there is", LONG, () => {
    const longest = oracle.longestStrategy();
    const { stage, asked } = sit(
      learner((board) => longest.get(board) ?? empties(board)[0]),
      1,
    );
    expect([stage.kind, longest.size, asked.length]).toEqual(["passed", 34, 50]);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])("passes, and is asked just what matters (%i)", LONG, (seed) => {
    const player = seed === 1 ? tidy : soundLearner(seed);
    const { run, stage, asked } = sit(player, seed);
    expect(stage.kind).toBe("passed");
    const boards = asked.map(({ board }) => board);
    const quiet = boards.filter((board) => !forced(board));
    expect(quiet.map(shape).sort()).toEqual(reachedBy(player).filter(oracle.canGoWrong).sort());
    expect(new Set(boards.map(shape)).size).toBe(boards.length);
    expect(new Set(asked.map(({ turn }) => turn)).size).toBe(2);

    const wins = boards.filter((board) => lineOf(board, "X") >= 0);
    const blocks = boards.filter((board) => forced(board) && !wins.includes(board));
    expect(wins.map((board) => lineOf(board, "X")).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(blocks.map((board) => lineOf(board, "O")).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(wins.filter((board) => lineOf(board, "O") >= 0)).toHaveLength(4);
    expect(boards.map((board) => (forced(board) ? "f" : "q")).join("")).toMatch(/(q+f+){3}/);

    const roots = strategyTree(answersIn(run));
    expect([countNodes(roots, "safe"), countNodes(roots, "open")]).toEqual([quiet.length, 0]);
    const { tiles, tileSize } = rosetteOf(roots);
    expect(tileSize).toBeGreaterThan(55);
    for (const { x, y } of tiles) expect(Math.hypot(x, y) + tileSize * 0.66).toBeLessThan(REACH);

    // The certificate's claim: only the boards drawn on it are answered, and elsewhere she plays anywhere.
    const drawn = new Map(
      tiles.map(({ node }) => [
        shape(node.position.cells.join("")),
        put(node.position.cells.join(""), node.square, "X"),
      ]),
    );
    const reached = new Set(oracle.FIRST_BOARDS.map(shape));
    for (const board of reached) {
      const fits = (s) => !drawn.has(board) || shape(put(board, s, "X")) === shape(drawn.get(board));
      expect(empties(board).filter(fits)).not.toEqual([]);
      for (const square of empties(board).filter(fits)) {
        expect(loses(board, square)).toBe(false);
        for (const next of oracle.quietAfter(board, square)) reached.add(next);
      }
    }
  });
});

describe("a learner with one hole", () => {
  test.each([1, 2, 3])("fails on it, wherever it is (%i)", LONG, (seed) => {
    const sound = seed === 1 ? tidy : soundLearner(seed);
    const holes = reachedBy(sound).filter((board) => empties(board).some((s) => loses(board, s)));
    expect(holes.length).toBeGreaterThan(5);
    for (const [index, hole] of holes.entries()) {
      const player = learner((b) => (b === hole ? empties(b).find((s) => loses(b, s)) : sound(b, "X")));
      const { run, stage, asked } = sit(player, index);
      expect([stage.kind, shape(asked.at(-1).board)]).toEqual(["missed", hole]);
      expect(countNodes(strategyTree(answersIn(run)), "hole")).toBe(1);
      const { cells, turn } = stage.miss.position;
      const end = playOutOf(stage.miss).reduce(
        (b, s, at) => put(b, s, at % 2 ? flip(turn) : turn),
        cells.join(""),
      );
      expect(hasLine(end, flip(turn))).toBe(true);
    }
  });

  test.each([
    ["blocks before winning", (board) => winningSquares(board, "O")[0], "win"],
    [
      "overlooks threats on one diagonal",
      (b) => lineOf(b, "X") < 0 && lineOf(b, "O") === 7 && empties(b).find((s) => s !== forced(b)),
      "block",
    ],
  ])("fails if she %s, mends it and starts afresh", (_, habit, gap) => {
    let { run, stage } = sit((shown, turn) => habit(asX(shown, turn)) || tidy(shown, turn), 5);
    expect([stage.kind, gapIn(stage.miss.position)]).toEqual(["missed", gap]);
    expect(afterTap(run, stage, 1, 2)).toBe(run);
    const miss = run.answers.at(-1);
    for (run = afterNext(run, 9); (stage = stageOf(run)).kind === "repairing";) {
      const [shown, turn] = [stage.position.cells.join(""), stage.position.turn];
      expect(gapIn(stage.position)).toBe(gap);
      expect(
        afterTap(
          run,
          stage,
          empties(shown).find((s) => !winningSquares(shown, turn).includes(s) && s !== tidy(shown, turn)),
          2,
        ),
      ).toBe(run);
      run = afterTap(run, stage, tidy(shown, turn), 2);
    }
    expect([stage.kind, run.repaired]).toEqual(["mended", 3]);
    expect(afterNext(run, 9)).toEqual({ ...newRun(9), misses: [miss] });
  });

  test.each(["X--------o2", "X---O---Xo3"])("is given three boards that can be lost, after %s", (text) => {
    const round = repairRound(readAnswer(text).position, seeded(1)).map(({ cells, turn }) =>
      asX(cells.join(""), turn),
    );
    expect(new Set(round.map(shape)).size).toBe(3);
    for (const board of round) expect(new Set(empties(board).map((s) => loses(board, s))).size).toBe(2);
  });
});

test("a pass survives an import either way, and a made-up one earns no certificate", () => {
  const pass = passOf(sit(tidy, 1).run);
  const proved = withEvent(NO_RECORD, passEvent("run", pass));
  expect(mergedRecord(proved, NO_RECORD).proof).toEqual(pass);
  expect(mergedRecord(NO_RECORD, proved).proof).toEqual(pass);
  expect(gainsOf(NO_RECORD, proved)).toEqual([{ tag: "progress.gain.proof" }]);
  expect(gainsOf(proved, structuredClone(proved))).toEqual([{ tag: "progress.gain.nothing" }]);
  expect(holdsUp(pass)).toBe(true);
  for (const answers of [pass.answers.slice(0, -1), ["XXXXXX---x9"], [...pass.answers, "X---O---Xo3"]])
    expect(holdsUp({ ...pass, answers })).toBe(false);
});
