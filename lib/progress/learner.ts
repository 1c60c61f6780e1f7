import { goalAgainst, OPPONENT_IDS } from "../players/ladder.ts";
import {
  MAX_LESSONS,
  MAX_NAMES,
  MAX_REVIEWS,
  MAX_STEPS,
  MAX_TALLY,
  type GameTally,
  type LearnerRecord,
  type PatternReview,
} from "./format.ts";

export function oneMore(count: number): number {
  return Math.min(count + 1, MAX_TALLY);
}

export function withLessons(learner: LearnerRecord, slugs: readonly string[]): LearnerRecord {
  return { ...learner, lessons: [...new Set([...learner.lessons, ...slugs])].slice(-MAX_LESSONS) };
}

export function withSteps(
  learner: LearnerRecord,
  done: Readonly<Record<string, readonly string[]>>,
): LearnerRecord {
  const steps = new Map(Object.entries(learner.steps ?? {}));
  for (const [lesson, ids] of Object.entries(done))
    steps.set(lesson, [...new Set([...(steps.get(lesson) ?? []), ...ids])].slice(0, MAX_STEPS));
  return { ...learner, steps: Object.fromEntries([...steps].slice(0, MAX_NAMES)) };
}

/** Wins and, against an opponent that never loses, draws, that took no help. */
export function unaidedGoals({ win, draw, helped = 0 }: GameTally, opponent: string): number {
  const drawsCount = OPPONENT_IDS.some((id) => id === opponent && goalAgainst(id) === "draw");
  return Math.max(0, win + (drawsCount ? draw : 0) - helped);
}

/** When there are too many, those due last go: they are the best known. */
export function withReviews(
  learner: LearnerRecord,
  reviews: Readonly<Record<string, PatternReview>>,
): LearnerRecord {
  const soonest = Object.entries({ ...learner.reviews, ...reviews }).sort(([, a], [, b]) => a.due - b.due);
  return { ...learner, reviews: Object.fromEntries(soonest.slice(0, MAX_REVIEWS)) };
}

/** Makes a pattern due now. */
export function withMistake(learner: LearnerRecord, puzzleId: string, now: number): LearnerRecord {
  return withReviews(learner, {
    [puzzleId]: { due: now, memory: learner.reviews[puzzleId]?.memory ?? null },
  });
}

/** The ids of the patterns that are due, the longest overdue first. */
export function dueReviews({ reviews }: LearnerRecord, now: number): string[] {
  return Object.entries(reviews)
    .filter(([, { due }]) => due <= now)
    .sort(([, a], [, b]) => a.due - b.due)
    .map(([id]) => id);
}
