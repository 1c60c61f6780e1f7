import * as v from "valibot";
import type { Payoff, Run } from "./run.ts";
import { stepAt } from "./steps.ts";

export const SCORES: readonly Payoff[] = [-1, 0, 1];

/** The scores predicted in one search, in the order they were given. */
export type Guesses = readonly { readonly index: number; readonly score: Payoff }[];

export const GuessesSchema: v.GenericSchema<unknown, Guesses> = v.array(
  v.object({ index: v.number(), score: v.picklist(SCORES) }),
);

/** Questions answered, and how many of them at the first try. */
export interface Tally {
  readonly asked: number;
  readonly right: number;
}

export function tallyOf(root: Run, guesses: Guesses): Tally {
  const firsts = guesses.filter((guess) => guess === guesses.find(({ index }) => index === guess.index));
  const right = firsts.filter(({ index, score }) => score === stepAt(root, index).frame.run.score);
  return { asked: firsts.length, right: right.length };
}
