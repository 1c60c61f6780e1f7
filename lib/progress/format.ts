// A learner's record, and the list of a device's learners. docs/storage.md describes both.
import * as v from "valibot";
import { EventSchema } from "./events.ts";
import { between, Count, Id, listOf, matching, PassSchema, StepIds, Time } from "./fields.ts";

export const MAX_LEARNERS = 40;
export const MAX_NICKNAME_LENGTH = 24;
export const MAX_LESSONS = 200;
export const MAX_REVIEWS = 200;
export const RECENT_ANSWERS = 6;
export const MAX_NAMES = 50;
export const MAX_ATTEMPTS = 1000;
export const MAX_SOURCES = 40;
export const MAX_EVENTS = 60;

const Stamp = matching(/^\w{1,16}$/);
const byName = <T>(
  value: v.GenericSchema<T>,
  most = MAX_NAMES,
  name = Id,
): v.GenericSchema<Record<string, T>> => v.pipe(v.record(name, value), v.maxEntries(most));

const Skill = v.object({
  tries: Count,
  right: Count,
  /** The latest answers, oldest first: 1 for right first time and unaided, otherwise 0. */
  recent: v.pipe(matching(/^[01]*$/), v.maxLength(RECENT_ANSWERS)),
  /** One for each of those answers. */
  stamps: v.optional(listOf(Stamp, RECENT_ANSWERS)),
});

const PatternReview = v.object({
  due: Time,
  /** What FSRS knows of the pattern. It is null until it has been met as a puzzle. */
  memory: v.nullable(v.object({ at: Time, stability: between(0.001, 36_500), difficulty: between(1, 10) })),
  stamp: v.optional(Stamp),
});

const GameTally = v.object({
  win: Count,
  draw: Count,
  loss: Count,
  /** How many of the results that meet the goal took a hint, a warning or a move taken back. */
  helped: v.optional(Count),
});

export const RecordSchema = v.object({
  lessons: listOf(Id, MAX_LESSONS),
  games: byName(GameTally),
  skills: byName(Skill),
  reviews: byName(PatternReview, MAX_REVIEWS, matching(/^[a-z-]{1,20}:[XO-]{9}$/)),
  bestStreak: Count,
  /** The ids of the steps done, by lesson. */
  steps: v.optional(byName(StepIds)),
  /** The steps at which she has given a wrong answer, by lesson. */
  slips: v.optional(byName(StepIds)),
  /** The steps that each lesson needs, since she may do some on each of two devices. */
  checks: v.optional(byName(StepIds)),
  /** A pass at the pattern check, which asked each pattern once. It proves nothing, despite its stored name. */
  proof: v.optional(PassSchema),
  certificate: v.optional(PassSchema),
  /** The stamps of the attempts counted lately, oldest first. */
  attempts: v.optional(listOf(Stamp, MAX_ATTEMPTS)),
  /** What each source has added to the counts in `games` and `skills`. */
  sources: v.optional(
    byName(byName(Count, 6 * MAX_NAMES, matching(/^[\w-]{1,64}\.[a-z]{1,9}$/)), MAX_SOURCES),
  ),
  /** The latest events, oldest first. */
  events: v.optional(listOf(EventSchema, MAX_EVENTS)),
});

export const MemberSchema = v.object({
  id: Id,
  nickname: v.pipe(v.string(), v.maxLength(MAX_NICKNAME_LENGTH)),
});

export const everyone = <T extends Member>(
  schema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T[]> =>
  v.pipe(
    v.array(schema),
    v.minLength(1),
    v.maxLength(MAX_LEARNERS),
    v.check((learners) => new Set(learners.map(({ id }) => id)).size === learners.length),
  );

export const RosterSchema = v.object({
  version: v.literal(2),
  current: Id,
  learners: everyone(MemberSchema),
});

export type Skill = v.InferOutput<typeof Skill>;
export type PatternReview = v.InferOutput<typeof PatternReview>;
export type GameTally = v.InferOutput<typeof GameTally>;
export type Member = v.InferOutput<typeof MemberSchema>;
export type Roster = v.InferOutput<typeof RosterSchema>;
export type LearnerRecord = v.InferOutput<typeof RecordSchema>;
export type Learner = Member & LearnerRecord;

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const NO_RECORD: LearnerRecord = { lessons: [], games: {}, skills: {}, reviews: {}, bestStreak: 0 };
