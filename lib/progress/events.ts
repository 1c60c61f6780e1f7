// What a learner did, as plain data that can be stored, merged and sent. `reduce.ts` says what each means.
import * as v from "valibot";
import { OPPONENT_IDS } from "../players/ladder.ts";
import { THEMES } from "../puzzles/themes.ts";
import { between, Count, Id, listOf, matching, PassSchema, StepIds, Time } from "./fields.ts";

/** How an answer went. `shown` was given away beforehand, and `repeat` had been answered before: neither is evidence. */
export const ANSWER_OUTCOMES = ["right", "hinted", "missed", "shown", "repeat"] as const;
export type AnswerOutcome = (typeof ANSWER_OUTCOMES)[number];

export function isEvidence(outcome: AnswerOutcome): boolean {
  return outcome !== "shown" && outcome !== "repeat";
}

/** The most that nine digits of base 36 can hold. */
export const LAST_ORDER = 36 ** 9 - 1;

/** `lesson:SLUG`, `set:DIGEST`, `practice`, `streak`, `single`, `placement`, `play`, `proof` or `hands`. */
const activity = matching(/^[a-z]{1,20}(:[\w-]{1,64})?$/);
/** Position text and the side to move: `X---O---Xo`. */
const Board = matching(/^[XO-]{9}[xo]$/);
/** A square, the squares of a line, or a choice's place in its list, counting from 1. A hint gives none. */
const given = listOf(Count, 9);

const Answer = v.object({
  kind: v.literal("answer"),
  activity,
  /** Which of the activity's questions: a lesson's `step-3`, or a puzzle's number. */
  question: Id,
  board: v.nullable(Board),
  /** The skill that it counts towards, if any. */
  skill: v.nullable(v.picklist(THEMES)),
  given,
  outcome: v.picklist(ANSWER_OUTCOMES),
});

const DeedSchema = v.variant("kind", [
  Answer,
  /** In a game or the proof. A miss comes back as a puzzle, but says nothing of a skill. */
  v.object({
    kind: v.literal("move"),
    activity,
    board: Board,
    given,
    outcome: v.picklist(["right", "missed"]),
  }),
  /** A result reached with help is counted, but earns no tick. */
  v.object({
    kind: v.literal("game"),
    activity,
    opponent: v.picklist(OPPONENT_IDS),
    outcome: v.picklist(["win", "draw", "loss"]),
    isHelped: v.boolean(),
  }),
  /** The lesson is done once all its `checks` are. */
  v.object({ kind: v.literal("step"), activity, lesson: Id, step: Id, checks: StepIds }),
  /** Starts her further on. It ticks no lesson, since she has done none. */
  v.object({ kind: v.literal("placed"), activity, lesson: Id }),
  v.object({ kind: v.literal("pass"), activity, certificate: PassSchema }),
  /** Her answer to what the teacher is presenting. It may be changed, and counts towards nothing. */
  v.object({ kind: v.literal("vote"), activity, question: Id, given }),
  v.object({ kind: v.literal("streak"), activity, length: Count }),
]);

const Origin = v.object({
  who: Id,
  /** What the device's clock said. */
  at: Time,
  /** The same, unless the clock is behind her last event: then just after that. */
  order: v.pipe(between(0, LAST_ORDER), v.integer()),
  /** The run of events that it belongs to, which only one browser adds to. */
  source: Id,
  /** A digest that is the same for the same go at the same question, however the page was reached. */
  attempt: matching(/^[\da-z]{7}$/),
});

export const EventSchema = v.intersect([Origin, DeedSchema]);

export type Answer = v.InferOutput<typeof Answer>;
export type Deed = v.InferOutput<typeof DeedSchema>;
export type LearnerEvent = v.InferOutput<typeof EventSchema>;
