// What one pupil has done in this sitting, as much as the wall needs.
import * as v from "valibot";
import { canonical } from "../game/canonical.ts";
import type { LearnerEvent } from "../progress/events.ts";
import { Count, Time } from "../progress/fields.ts";
import { isQuiz } from "../puzzles/themes.ts";
import { Board, PlaceSchema } from "./fields.ts";
import { MOST_EVENTS_SENT } from "./limits.ts";
import type { Work } from "./protocol.ts";

/** A batch is sent again only until the next, so this is more than enough to know every repeat. */
const MOST_ENTRIES = 3 * MOST_EVENTS_SENT;

const EntrySchema = v.object({
  attempt: v.string(),
  activity: v.string(),
  /** Null for a move in a game, or its end. */
  question: v.nullable(v.string()),
  /** Null unless `given` is a move on it. */
  board: v.nullable(Board),
  given: v.array(Count),
  outcome: v.picklist(["right", "missed", "other", "vote", "win", "draw", "loss"]),
});

export const LogSchema = v.object({
  entries: v.array(EntrySchema),
  /** How many questions she has answered, however many tries each took. */
  answers: Count,
  place: v.nullable(PlaceSchema),
  /** When she last did anything, by the teacher's clock. */
  activeAt: Time,
});
export type Entry = v.InferOutput<typeof EntrySchema>;
export type Log = v.InferOutput<typeof LogSchema>;

export const NO_LOG: Log = { entries: [], answers: 0, place: null, activeAt: 0 };

function entryOf(event: LearnerEvent): Entry | null {
  const { attempt, activity } = event;
  const blank = { attempt, activity, question: null, board: null, given: [] };
  if (event.kind === "game") return { ...blank, outcome: event.outcome };
  if (!("given" in event)) return null;
  const { given } = event;
  if (event.kind === "vote") return { ...blank, question: event.question, given, outcome: "vote" };
  const { board, outcome } = event;
  return {
    ...blank,
    question: event.kind === "answer" ? event.question : activity === "proof" ? attempt : null,
    board: event.kind === "answer" && event.skill && isQuiz(event.skill) ? null : board,
    given,
    outcome: outcome === "right" || outcome === "missed" ? outcome : "other",
  };
}

/** The very same log, if the batch holds nothing new. */
export function withWork(
  log: Log,
  { events, place, parcels }: Pick<Work, "events" | "place" | "parcels">,
  now: number,
): Log {
  const entries = [...log.entries];
  let { answers } = log;
  for (const entry of events.map(entryOf)) {
    if (!entry || entries.some(({ attempt }) => attempt === entry.attempt)) continue;
    const isAsked = ({ activity, question }: Entry): boolean =>
      activity === entry.activity && question === entry.question;
    if (entry.question !== null && !entries.some(isAsked)) answers += 1;
    entries.push(entry);
  }
  // Typing a program answers no question, but it is work.
  const isTyping = place?.activity === "code" && parcels.length > 0;
  return !isTyping && entries.length === log.entries.length && canonical(place) === canonical(log.place)
    ? log
    : { entries: entries.slice(-MOST_ENTRIES), answers, place, activeAt: now };
}

/** Her latest answer to a question that the teacher is presenting. */
export function voteIn({ entries }: Log, poll: string): number[] {
  return entries.findLast(({ outcome, question }) => outcome === "vote" && question === poll)?.given ?? [];
}
