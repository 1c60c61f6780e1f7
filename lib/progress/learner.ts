import { byText } from "../game/canonical.ts";
import { goalAgainst, OPPONENT_IDS } from "../players/ladder.ts";
import { MAX_STEPS } from "./fields.ts";
import { MAX_LESSONS, MAX_NAMES, type GameTally, type LearnerRecord } from "./format.ts";

const unionOf = (first: readonly string[], second: readonly string[], most: number): string[] =>
  [...new Set([...first, ...second])].sort(byText).slice(0, most);

type Steps = Readonly<Record<string, readonly string[]>>;

function stepsOfBoth(first: Steps = {}, second: Steps = {}): Map<string, string[]> {
  const [ours, theirs] = [new Map(Object.entries(first)), new Map(Object.entries(second))];
  return new Map(
    unionOf([...ours.keys()], [...theirs.keys()], MAX_NAMES).map((lesson) => [
      lesson,
      unionOf(ours.get(lesson) ?? [], theirs.get(lesson) ?? [], MAX_STEPS),
    ]),
  );
}

export function withSlips(record: LearnerRecord, slips?: Steps): LearnerRecord {
  return slips ? { ...record, slips: Object.fromEntries(stepsOfBoth(record.slips, slips)) } : record;
}

/** Adds steps and lessons that are done, and ticks each lesson whose checks then all are. */
export function withDone(
  record: LearnerRecord,
  done?: Steps,
  lessons: readonly string[] = [],
): LearnerRecord {
  const steps = stepsOfBoth(record.steps, done);
  const finished = Object.entries(record.checks ?? {}).flatMap(([lesson, checks]) =>
    checks.every((check) => steps.get(lesson)?.includes(check)) ? lesson : [],
  );
  return {
    ...record,
    ...(steps.size > 0 && { steps: Object.fromEntries(steps) }),
    lessons: unionOf(record.lessons, [...lessons, ...finished], MAX_LESSONS),
  };
}

/** Wins and, against an opponent that never loses, draws, that took no help. */
export function unaidedGoals({ win, draw, helped = 0 }: GameTally, opponent: string): number {
  const drawsCount = OPPONENT_IDS.some((id) => id === opponent && goalAgainst(id) === "draw");
  return Math.max(0, win + (drawsCount ? draw : 0) - helped);
}
