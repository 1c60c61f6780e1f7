// One run at the proof. Only its seed and her answers are stored; every question follows from those.
import * as v from "valibot";
import type { Square } from "../../game/board.ts";
import { marksPlaced, type Position } from "../../game/position.ts";
import { pick, seeded, type Random } from "../../game/random.ts";
import { MAX_PROOF_ANSWERS, MAX_PROOF_MISSES, type Pass } from "../../progress/format.ts";
import { disguised } from "../../puzzles/puzzle.ts";
import { answerText, isMiss, isQuiet, readAnswer, type ProofAnswer } from "./boards.ts";
import { dealSample, REPAIR_LENGTH, repairRound, samplesFor } from "./samples.ts";
import { examineStrategy } from "./strategy.ts";

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const answersUpTo = (most: number): v.GenericSchema<string[]> =>
  v.pipe(
    v.array(
      v.pipe(
        v.string(),
        v.check((text) => readAnswer(text) !== null),
      ),
    ),
    v.maxLength(most),
  );

export const RunSchema = v.object({
  seed: Whole,
  /** As they were shown, in order. Only the last can be a miss. */
  answers: answersUpTo(MAX_PROOF_ANSWERS),
  /** The answers that ended her earlier runs. */
  misses: answersUpTo(MAX_PROOF_MISSES),
  /** How many boards of the repair round are done, once it has begun. */
  repaired: v.nullable(Whole),
  /** When she last answered. */
  at: Whole,
  /** The time of the pass that she held when the run began, if she did. */
  follows: v.nullable(v.number()),
});
export type Run = v.InferOutput<typeof RunSchema>;

export type Stage =
  | { readonly kind: "asking"; readonly position: Position }
  | { readonly kind: "repairing"; readonly position: Position; readonly miss: ProofAnswer }
  | { readonly kind: "missed" | "mended"; readonly miss: ProofAnswer }
  | { readonly kind: "passed" };

export function newRun(seed: number, follows: number | null = null): Run {
  return { seed, answers: [], misses: [], repaired: null, at: 0, follows };
}

export function answersIn({ answers }: Pick<Run, "answers">): ProofAnswer[] {
  return answers.flatMap((text) => readAnswer(text) ?? []);
}

/** About as many as a tidy strategy needs. It only paces the mixing. */
const USUAL_QUIET_BOARDS = 14;

function nextQuestion(seed: number, answers: readonly ProofAnswer[], random: Random): Position | null {
  const { verdict, toAsk } = examineStrategy(answers);
  if (verdict === "beatable") throw new Error("Answers that never lose cannot be beaten");
  const seen = answers.map(({ position }) => position);
  const quietSeen = seen.filter(isQuiet).length;
  const samples = samplesFor(seeded(seed)).slice(seen.length - quietSeen);
  const quietLeft = Math.max(toAsk.length, USUAL_QUIET_BOARDS - quietSeen);
  const [sample] = samples;
  // One quiet board is kept back, or a finished tree would tell her that only wins and blocks are left.
  if (sample && (toAsk.length <= 1 || random() * (samples.length + quietLeft) < samples.length))
    return dealSample(sample, seen, random);

  const [first] = toAsk;
  if (!first) return null;
  // Early boards open the most branches, so none is left until last.
  const early = toAsk.filter((position) => marksPlaced(position) <= marksPlaced(first) + 2);
  return disguised(pick(early, random), random);
}

export function stageOf(run: Run): Stage {
  const answers = answersIn(run);
  const random = seeded(run.seed + Math.imul(answers.length + 1, 0x9e3779b1));
  const miss = answers.find(isMiss);
  if (!miss) {
    const position = nextQuestion(run.seed, answers, random);
    return position ? { kind: "asking", position } : { kind: "passed" };
  }
  if (run.repaired === null) return { kind: "missed", miss };
  const position = repairRound(miss.position, random)[run.repaired];
  return position ? { kind: "repairing", position, miss } : { kind: "mended", miss };
}

/** A miss ends a run, but in the repair round it changes nothing: she tries that board again. */
export function afterTap(run: Run, stage: Stage, square: Square, now: number): Run {
  if (!("position" in stage)) return run;
  const answer = { position: stage.position, square };
  if (stage.kind === "asking") return { ...run, answers: [...run.answers, answerText(answer)], at: now };
  return isMiss(answer) ? run : { ...run, repaired: (run.repaired ?? 0) + 1 };
}

/** From a miss to its repair round, and from the end of that to a fresh run. */
export function afterNext(run: Run, seed: number): Run {
  if (run.repaired === null) return { ...run, repaired: 0 };
  if (run.repaired < REPAIR_LENGTH) return run;
  const misses = [...run.misses, ...run.answers.slice(-1)].slice(0, MAX_PROOF_MISSES);
  return { ...newRun(seed, run.follows), misses };
}

/** A change made in one tab must not land on a run that another has moved on. */
export function isSameMoment(first: Run, second: Run): boolean {
  return (
    first.seed === second.seed &&
    first.answers.length === second.answers.length &&
    first.repaired === second.repaired
  );
}

export function passOf({ at, answers, misses }: Run): Pass {
  return { at, answers, misses };
}

/** A pass may have come from a file, so it is examined again before a certificate is drawn from it. */
export function holdsUp(pass: Pass): boolean {
  const answers = answersIn(pass);
  return !answers.some(isMiss) && examineStrategy(answers).verdict === "unbeatable";
}
