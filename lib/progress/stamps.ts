// The order of a learner's events. A stamp is an event's `order` and `attempt`, as text that sorts.
import { byText, DIGEST_LENGTH, digestOf } from "../game/canonical.ts";
import { LAST_ORDER, type Deed, type LearnerEvent } from "./events.ts";
import type { LearnerRecord } from "./format.ts";

const STAMP_LENGTH = 16;

export function stampOf({ order, attempt }: Pick<LearnerEvent, "order" | "attempt">): string {
  return (order.toString(36) + attempt).padStart(STAMP_LENGTH, "0");
}

/** What release 0.2 stored has no order, so it is shorter than a stamp, and comes before any. */
export function byAge(first: string, second: string): number {
  return first.length - second.length || byText(first, second);
}

/** The latest `most` of them, oldest first. */
export function latestStamps(stamps: readonly string[], most: number): string[] {
  return [...new Set(stamps)].sort(byAge).slice(-most);
}

export function hasAttempt({ attempts = [] }: LearnerRecord, digest: string): boolean {
  return attempts.some((each) => each.slice(-DIGEST_LENGTH).padStart(DIGEST_LENGTH, "0") === digest);
}

export function hasCounted(record: LearnerRecord, attempt: string): boolean {
  return hasAttempt(record, digestOf(attempt));
}

/** Makes a deed the event that follows all in this record, whatever the clock says. */
export function eventAfter(
  { attempts = [] }: LearnerRecord,
  deed: Deed,
  { attempt, ...origin }: Omit<LearnerEvent, keyof Deed | "order">,
): LearnerEvent {
  const last = parseInt(attempts.at(-1)?.slice(0, -DIGEST_LENGTH) || "0", 36);
  const order = Math.min(Math.max(origin.at, last + 1), LAST_ORDER);
  return { ...origin, order, attempt: digestOf(attempt), ...deed };
}
