import { stateKey, type State } from "../game/rules.ts";
import { backwardsSolver } from "../solver/backwards.ts";
import { searchSolver } from "../solver/negamax.ts";
import { bestLine, scoredMoves, type ScoredMove, type Solver } from "../solver/score.ts";
import { MORRIS } from "./morris.ts";
import { FOUR_BY_FOUR_FOUR, FOUR_BY_FOUR_THREE, MISERE } from "./placing.ts";

/** The games too big to solve ahead of time, or too rarely played to be worth a table. */
const METHODS = {
  misere: [MISERE, backwardsSolver],
  morris: [MORRIS, backwardsSolver],
  "4x4-3": [FOUR_BY_FOUR_THREE, searchSolver],
  "4x4-4": [FOUR_BY_FOUR_FOUR, searchSolver],
} as const;
export type VariantId = keyof typeof METHODS;

export const VARIANT_IDS = Object.keys(METHODS) as VariantId[];

const solvers = new Map<VariantId, Solver>();

/** The value of every move. Pages never call this: they ask the worker, which does. */
export function solve(game: VariantId, state: State): ScoredMove[] {
  const [rules, method] = METHODS[game];
  const solver = solvers.get(game) ?? method(rules);
  solvers.set(game, solver);
  return scoredMoves(rules, state, solver(state));
}

export interface Question {
  readonly game: VariantId;
  readonly states: readonly State[];
  /** The state on the board. What may follow it is solved too, so that the next move need not wait. */
  readonly focus: State | null;
}

/** Rated moves by `stateKey`. */
export type Solutions = ReadonlyMap<string, readonly ScoredMove[]>;

export function solutionsTo({ game, states, focus }: Question): Solutions {
  const [rules] = METHODS[game];
  const found = new Map<string, readonly ScoredMove[]>();
  function rate(state: State): readonly ScoredMove[] {
    const key = stateKey(state);
    const rated = found.get(key) ?? solve(game, state);
    found.set(key, rated);
    return rated;
  }
  states.forEach(rate);
  if (focus) {
    for (const { move } of rate(focus)) rate(rules.play(focus, move));
    bestLine(rules, rate, focus);
  }
  return found;
}
