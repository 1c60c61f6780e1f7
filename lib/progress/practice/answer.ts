// Only pages that answer puzzles may import this, because ts-fsrs comes with it.
import { FSRSAlgorithm, Rating } from "ts-fsrs";
import { puzzleId, type Puzzle } from "../../puzzles/puzzle.ts";
import { isEvidence, type AnswerOutcome, type LearnerEvent } from "../events.ts";
import type { LearnerRecord, PatternReview } from "../format.ts";
import { withReviews } from "../learner.ts";
import { withTry } from "../mastery.ts";

export const DAY = 24 * 60 * 60 * 1000;

const fsrs = new FSRSAlgorithm({ enable_fuzz: false, maximum_interval: 365 });

function reviewAfter(memory: PatternReview["memory"], isRight: boolean, now: number): PatternReview {
  // A clock that was set back must not make the time since the last answer negative.
  const days = memory ? Math.max(0, Math.round((now - memory.at) / DAY)) : 0;
  // A mistake from a game has no memory yet, but it was a lapse all the same.
  const before = memory ?? (isRight ? fsrs.next_state(null, 0, Rating.Again) : null);
  const state = fsrs.next_state(before, days, isRight ? Rating.Good : Rating.Again);
  const due = isRight ? now + fsrs.next_interval(state.stability, days) * DAY : now;
  return { due, memory: { at: now, ...state } };
}

/**
 * Counts a first answer. A pattern that was missed, or needed a hint, is due again at once. One
 * under review that was right waits for as long as FSRS says.
 */
function withAnswer(learner: LearnerRecord, puzzle: Puzzle, isRight: boolean, now: number): LearnerRecord {
  const id = puzzleId(puzzle);
  const review = learner.reviews[id];
  const counted = withTry(learner, puzzle.theme, isRight);
  return isRight && !review
    ? counted
    : withReviews(counted, { [id]: reviewAfter(review?.memory ?? null, isRight, now) });
}

/** A hint, a miss or a right answer, as it happens. */
export type Deed = "right" | "hinted" | "missed";

export function answerEvent(
  attempt: string,
  puzzle: Puzzle,
  outcome: AnswerOutcome,
  now: number,
): LearnerEvent {
  return {
    attempt,
    effect: (record) => (isEvidence(outcome) ? withAnswer(record, puzzle, outcome === "right", now) : record),
  };
}
