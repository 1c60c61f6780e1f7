// The patterns that come back as puzzles, and when.
import { byText, joinedBy, ranked } from "../game/canonical.ts";
import { MAX_REVIEWS, type LearnerRecord, type PatternReview } from "./format.ts";
import { byAge } from "./stamps.ts";

export const DAY = 24 * 60 * 60 * 1000;

/** Of two for one pattern the later stands. When there are too many, those met longest ago go. */
export function withReviews(record: LearnerRecord, reviews: LearnerRecord["reviews"]): LearnerRecord {
  const all = joinedBy(
    [...Object.entries(record.reviews), ...Object.entries(reviews)],
    ([id]) => id,
    (first, second) => ranked(first, second, ([, { stamp = "", memory }]) => [stamp, memory?.at ?? 0])[0],
  ).sort(([a, first], [b, second]) => byAge(first.stamp ?? "", second.stamp ?? "") || byText(a, b));
  return { ...record, reviews: Object.fromEntries(all.slice(-MAX_REVIEWS)) };
}

/**
 * Only a right answer puts a pattern off, and by about its stability in days. Any other date ahead was set by a
 * clock that was wrong, so it is not waited for.
 */
function isDue({ due, memory }: PatternReview, now: number): boolean {
  if (due <= now || !memory || memory.at > now + DAY) return true;
  return due === memory.at || due > memory.at + (memory.stability + 2) * DAY;
}

/** The ids of the patterns that are due, the longest overdue first. */
export function dueReviews({ reviews }: LearnerRecord, now: number): string[] {
  return Object.entries(reviews)
    .filter(([, review]) => isDue(review, now))
    .sort(([, a], [, b]) => a.due - b.due)
    .map(([id]) => id);
}
