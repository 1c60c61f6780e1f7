import { isDeepStrictEqual } from "node:util";
import { pick, seeded, type Random } from "../../../lib/game/random.ts";
import { emptyState, type Rules, type State } from "../../../lib/game/rules.ts";
import { FOUR_BY_FOUR_FOUR as RULES } from "../../../lib/games/placing.ts";
import { searchSolver } from "../../../lib/solver/negamax.ts";
import type { Score, Solver } from "../../../lib/solver/score.ts";
import type { Measure, Row } from "../harness.ts";
import { plainMinimax } from "../plain-minimax.ts";

/** How many positions to take with no marks, one mark, and so on. The baseline needs seconds for the first few. */
const SAMPLES: readonly number[] = [1, 1, 2, 5, 12];

function randomState(marks: number, random: Random): State {
  if (marks === 0) return emptyState(RULES);
  const before = randomState(marks - 1, random);
  return RULES.play(before, pick(RULES.legalMoves(before), random));
}

/** Each position gets a new solver, which has nothing remembered. */
function timed(solverFor: (rules: Rules) => Solver, state: State): { ms: number; scores: Score[] } {
  const began = performance.now();
  const scores = solverFor(RULES)(state);
  return { ms: performance.now() - began, scores };
}

export const measure: Measure = async () => {
  const random = seeded(44);
  return SAMPLES.map((count, marks): Row => {
    const runs = Array.from({ length: count }, () => {
      const state = randomState(marks, random);
      const [ours, plain] = [timed(searchSolver, state), timed(plainMinimax, state)];
      if (!isDeepStrictEqual(ours.scores, plain.scores))
        throw new Error(`The solvers disagree on ${state.cells.join("")}`);
      return { ours: ours.ms, plain: plain.ms };
    });
    const mean = (side: "ours" | "plain"): number => runs.reduce((sum, run) => sum + run[side], 0) / count;
    return {
      name: `Valuing every move of 4x4-4 after ${marks} ${marks === 1 ? "mark" : "marks"}`,
      unit: "ms",
      ours: mean("ours"),
      baseline: mean("plain"),
      target: { quickerBy: 20 },
      note: `Mean of ${count}, against memoised minimax`,
    };
  });
};
