// The small parts that events and records are both made of.
import * as v from "valibot";

export const MAX_TALLY = 1_000_000_000;
export const MAX_STEPS = 40;
export const MOST_CERTIFIED = { answers: 300, misses: 100 };

export const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
export const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));
export const listOf = <T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.maxLength(most));

export const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Count = v.pipe(between(0, MAX_TALLY), v.integer());
export const Time = between(0, 8.64e15);
export const Id = matching(/^[\w-]{1,64}$/);
export const StepIds = listOf(Id, MAX_STEPS);

/** Position text, the side to move and the square: `X---O---Xo2`. */
const ProofAnswer = matching(/^[XO-]{9}[xo][1-9]$/);

/** A pass at the proof, or at the pattern check. */
export const PassSchema = v.object({
  at: Time,
  /** Her right answers, each on its board as it was shown. */
  answers: listOf(ProofAnswer, MOST_CERTIFIED.answers),
  /** Her wrong answers on the way. */
  misses: listOf(ProofAnswer, MOST_CERTIFIED.misses),
});
export type Pass = v.InferOutput<typeof PassSchema>;
