import type { Worth } from "../game/annotations.ts";
import type { Move, Rules, State } from "../game/rules.ts";

/** What a move is worth to its maker, so that higher is better: 0 draws, and see `winIn`. A loss is negative. */
export type Score = number;

/** The exact score of each legal move, in the order of `legalMoves`. */
export type Solver = (state: State) => Score[];

export type Verdict = "best" | "inaccuracy" | "mistake";

const AT_ONCE = 10_000;

export function winIn(plies: number): Score {
  return AT_ONCE - plies;
}

export interface ScoredMove extends Worth {
  readonly move: Move;
  readonly score: Score;
  readonly verdict: Verdict;
  /** Both sides' moves to the end, this one included. It is 0 for a draw, which may have no set length. */
  readonly plies: number;
}

/** Every legal move of a state with its value, or null while that is still being worked out. */
export type Rate = (state: State) => readonly ScoredMove[] | null;

export function scoredMoves(rules: Rules, state: State, scores: readonly Score[]): ScoredMove[] {
  const top = Math.max(...scores);
  return rules.legalMoves(state).map((move, index) => {
    const score = scores[index];
    if (score === undefined) throw new Error(`The solver gave no score for ${move}`);
    const outcome = score === 0 ? "draw" : score > 0 ? "win" : "loss";
    const verdict = score === top ? "best" : Math.sign(score) === Math.sign(top) ? "inaccuracy" : "mistake";
    const plies = score === 0 ? 0 : AT_ONCE - Math.abs(score);
    const moves = outcome === "win" ? Math.ceil(plies / 2) : Math.floor(plies / 2);
    return { move, score, outcome, verdict, plies, moves };
  });
}

export function bestOf(rated: readonly ScoredMove[]): ScoredMove[] {
  return rated.filter(({ verdict }) => verdict === "best");
}

/** There is a choice of moves, and it makes no difference. */
export function areEqual(rated: readonly ScoredMove[]): boolean {
  return rated.length > 1 && bestOf(rated).length === rated.length;
}

/** Long enough for any forced win from an empty board. A drawn game of Morris could go on much longer. */
const LONGEST_LINE = 16;

/** Perfect play from a state, breaking ties by the first move, for as far as it is known. */
export function bestLine(rules: Rules, rate: Rate, state: State, length = LONGEST_LINE): Move[] {
  const [best] = length > 0 ? bestOf(rate(state) ?? []) : [];
  return best ? [best.move, ...bestLine(rules, rate, rules.play(state, best.move), length - 1)] : [];
}
