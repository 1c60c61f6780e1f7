// The one way into a learner's record. Whatever is counted arrives as an event, and each attempt counts once.
import type { Outcome } from "../game/annotations.ts";
import type { Position } from "../game/position.ts";
import { seedNumber } from "../game/random.ts";
import { goalAgainst, type OpponentId } from "../players/ladder.ts";
import { puzzleId } from "../puzzles/puzzle.ts";
import { moveThemeOf } from "../puzzles/themes.ts";
import { MAX_ATTEMPTS, type LearnerRecord, type Pass } from "./format.ts";
import { oneMore, withLessons, withMistake, withSteps } from "./learner.ts";

/** How an answer went. `shown` was given away beforehand, and `repeat` had been answered before: neither is evidence. */
export const ANSWER_OUTCOMES = ["right", "hinted", "missed", "shown", "repeat"] as const;
export type AnswerOutcome = (typeof ANSWER_OUTCOMES)[number];

export function isEvidence(outcome: AnswerOutcome): boolean {
  return outcome !== "shown" && outcome !== "repeat";
}

export interface LearnerEvent {
  /** The same for the same go at the same question, however the page was reached. */
  readonly attempt: string;
  /** What it means for the record. */
  readonly effect: (record: LearnerRecord) => LearnerRecord;
}

/** A hash, so that an attempt takes the same little room however long its name. */
function digestOf(attempt: string): string {
  return (seedNumber(attempt) >>> 0).toString(36);
}

export function hasCounted({ attempts = [] }: LearnerRecord, attempt: string): boolean {
  return attempts.includes(digestOf(attempt));
}

/** The very same record, if the attempt has been counted already. */
export function withEvent(record: LearnerRecord, { attempt, effect }: LearnerEvent): LearnerRecord {
  if (hasCounted(record, attempt)) return record;
  return {
    ...effect(record),
    attempts: [...(record.attempts ?? []), digestOf(attempt)].slice(-MAX_ATTEMPTS),
  };
}

/** The position before a mistake in a game. It comes back as a puzzle, but says nothing of a skill. */
export function slipEvent(attempt: string, position: Position, now: number): LearnerEvent {
  const theme = moveThemeOf(position);
  return {
    attempt,
    effect: (record) => (theme ? withMistake(record, puzzleId({ theme, position }), now) : record),
  };
}

/** A finished game against a computer. A result reached with help is counted, but earns no tick. */
export function gameEvent(
  attempt: string,
  opponent: OpponentId,
  result: Outcome,
  isHelped: boolean,
): LearnerEvent {
  return {
    attempt,
    effect(record) {
      const tally = record.games[opponent] ?? { win: 0, draw: 0, loss: 0 };
      const isAided = isHelped && (result === "win" || result === goalAgainst(opponent));
      const counted = {
        ...tally,
        [result]: oneMore(tally[result]),
        ...(isAided && { helped: oneMore(tally.helped ?? 0) }),
      };
      return { ...record, games: { ...record.games, [opponent]: counted } };
    },
  };
}

/** A step of a lesson. The lesson is done once all its `checks` are. */
export function stepEvent(lesson: string, step: string, checks: readonly string[]): LearnerEvent {
  return {
    attempt: `${lesson}#${step}`,
    effect(record) {
      const ticked = withSteps(record, { [lesson]: [step] });
      return checks.every((check) => ticked.steps?.[lesson]?.includes(check))
        ? withLessons(ticked, [lesson])
        : ticked;
    },
  };
}

export function passEvent(attempt: string, certificate: Pass): LearnerEvent {
  return { attempt, effect: (record) => ({ ...record, certificate }) };
}

export function streakEvent(attempt: string, length: number): LearnerEvent {
  return { attempt, effect: (record) => ({ ...record, bestStreak: Math.max(record.bestStreak, length) }) };
}
