import * as v from "valibot";

// The saved format is described in docs/progress.md. A change that an earlier release would misread needs a new version.

export const FORMAT = "eight-lines-progress";
export const VERSION = 1;

export const MAX_LEARNERS = 40;
export const MAX_NICKNAME_LENGTH = 24;
export const MAX_LESSONS = 200;
export const MAX_REVIEWS = 200;
export const MAX_TALLY = 1_000_000_000;
export const RECENT_ANSWERS = 6;
export const MAX_NAMES = 50;
export const MAX_ATTEMPTS = 800;
export const MAX_STEPS = 40;
export const MOST_CERTIFIED = { answers: 300, misses: 100 };

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));

const Count = v.pipe(between(0, MAX_TALLY), v.integer());
const Time = between(0, 8.64e15);
const Id = matching(/^[\w-]{1,64}$/);

const Skill = v.object({
  tries: Count,
  right: Count,
  /** The latest answers, oldest first: 1 for right first time and unaided, otherwise 0. */
  recent: v.pipe(matching(/^[01]*$/), v.maxLength(RECENT_ANSWERS)),
});

const PatternReview = v.object({
  due: Time,
  /** What FSRS knows of the pattern. It is null until it has been met as a puzzle. */
  memory: v.nullable(v.object({ at: Time, stability: between(0.001, 36_500), difficulty: between(1, 10) })),
});

const GameTally = v.object({
  win: Count,
  draw: Count,
  loss: Count,
  /** How many of the results that meet the goal took a hint, a warning or a move taken back. */
  helped: v.optional(Count),
});

/** Position text, the side to move and the square: `X---O---Xo2`. */
const ProofAnswer = matching(/^[XO-]{9}[xo][1-9]$/);

/** A pass at the proof, or at the pattern check. */
const Pass = v.object({
  at: Time,
  /** Her right answers, each on its board as it was shown. */
  answers: v.pipe(v.array(ProofAnswer), v.maxLength(MOST_CERTIFIED.answers)),
  /** Her wrong answers on the way. */
  misses: v.pipe(v.array(ProofAnswer), v.maxLength(MOST_CERTIFIED.misses)),
});

const Member = v.object({ id: Id, nickname: v.pipe(v.string(), v.maxLength(MAX_NICKNAME_LENGTH)) });

export const RecordSchema = v.object({
  lessons: v.pipe(v.array(Id), v.maxLength(MAX_LESSONS)),
  games: v.pipe(v.record(Id, GameTally), v.maxEntries(MAX_NAMES)),
  skills: v.pipe(v.record(Id, Skill), v.maxEntries(MAX_NAMES)),
  reviews: v.pipe(v.record(matching(/^[a-z-]{1,20}:[XO-]{9}$/), PatternReview), v.maxEntries(MAX_REVIEWS)),
  bestStreak: Count,
  /** The ids of the steps done, by lesson. */
  steps: v.optional(
    v.pipe(v.record(Id, v.pipe(v.array(Id), v.maxLength(MAX_STEPS))), v.maxEntries(MAX_NAMES)),
  ),
  /** A pass at the pattern check, which asked each pattern once. It proves nothing, despite its stored name. */
  proof: v.optional(Pass),
  certificate: v.optional(Pass),
  /** Digests of the attempts counted lately, oldest first. */
  attempts: v.optional(v.pipe(v.array(matching(/^\w{1,7}$/)), v.maxLength(MAX_ATTEMPTS))),
});

const Learner = v.object({ ...Member.entries, ...RecordSchema.entries });

const everyone = <T extends Member>(schema: v.GenericSchema<T>): v.GenericSchema<T[]> =>
  v.pipe(
    v.array(schema),
    v.minLength(1),
    v.maxLength(MAX_LEARNERS),
    v.check((learners) => new Set(learners.map(({ id }) => id)).size === learners.length),
  );

export const RosterSchema = v.object({ version: v.literal(2), current: Id, learners: everyone(Member) });

const Header = v.object({ format: v.literal(FORMAT), version: v.number() });

const Progress = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  current: Id,
  learners: everyone(Learner),
});

export type Skill = v.InferOutput<typeof Skill>;
export type PatternReview = v.InferOutput<typeof PatternReview>;
export type GameTally = v.InferOutput<typeof GameTally>;
export type Pass = v.InferOutput<typeof Pass>;
export type Member = v.InferOutput<typeof Member>;
export type Roster = v.InferOutput<typeof RosterSchema>;
export type LearnerRecord = v.InferOutput<typeof RecordSchema>;
export type Learner = v.InferOutput<typeof Learner>;
export type Progress = v.InferOutput<typeof Progress>;

type Reading =
  | { readonly kind: "read"; readonly progress: Progress }
  | { readonly kind: "not-json" | "foreign" | "newer" }
  | { readonly kind: "damaged"; readonly where: string };

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readProgress(text: string): Reading {
  const data = parseJson(text.trim());
  if (data === undefined) return { kind: "not-json" };
  if (!v.is(Header, data)) return { kind: "foreign" };
  if (data.version > VERSION) return { kind: "newer" };
  const result = v.safeParse(Progress, data, { abortEarly: true });
  return result.success
    ? { kind: "read", progress: result.output }
    : { kind: "damaged", where: v.getDotPath(result.issues[0]) ?? "" };
}

export const NO_RECORD: LearnerRecord = { lessons: [], games: {}, skills: {}, reviews: {}, bestStreak: 0 };
