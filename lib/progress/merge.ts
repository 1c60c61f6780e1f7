// Two records of one learner as one. The result is the same in either order, and merging again adds nothing.
import { byText, joinedBy, ranked } from "../game/canonical.ts";
import { withCountsOfBoth } from "./counts.ts";
import type { LearnerEvent } from "./events.ts";
import type { Pass } from "./fields.ts";
import { MAX_ATTEMPTS, MAX_EVENTS, MAX_NAMES, type LearnerRecord } from "./format.ts";
import { withDone, withSlips } from "./learner.ts";
import { answersIn, withAnswers } from "./mastery.ts";
import { withReviews } from "./reviews.ts";
import { latestStamps, stampOf } from "./stamps.ts";

/** Adds attempts and events, and keeps the latest of each. */
export function withHistory(
  record: LearnerRecord,
  attempts: readonly string[] = [],
  events: readonly LearnerEvent[] = [],
): LearnerRecord {
  return {
    ...record,
    attempts: latestStamps([...(record.attempts ?? []), ...attempts], MAX_ATTEMPTS),
    events: joinedBy([...(record.events ?? []), ...events], stampOf, (a, b) => ranked(a, b, () => [])[0])
      .sort((a, b) => a.order - b.order || byText(a.attempt, b.attempt))
      .slice(-MAX_EVENTS),
  };
}

function joined<T>(
  ours: Record<string, T> = {},
  theirs: Record<string, T> = {},
  both: (first: T, second: T) => T,
): Record<string, T> {
  const all = joinedBy(
    [...Object.entries(ours), ...Object.entries(theirs)],
    ([name]) => name,
    ([name, first], [, second]): [string, T] => [name, both(first, second)],
  );
  return Object.fromEntries(all.sort(([a], [b]) => byText(a, b)).slice(0, MAX_NAMES));
}

function laterPass(first: Pass | undefined, second: Pass | undefined): Pass | undefined {
  return first && second ? ranked(first, second, ({ at }) => [at])[0] : (first ?? second);
}

/** Stamps are put on every answer now, while `tries` still says how old the unstamped ones are. */
function stampedSkills({ skills }: LearnerRecord): LearnerRecord["skills"] {
  return Object.fromEntries(Object.entries(skills).map(([theme, skill]) => [theme, withAnswers(skill, [])]));
}

export function mergedRecord(ours: LearnerRecord, theirs: LearnerRecord): LearnerRecord {
  const proof = laterPass(ours.proof, theirs.proof);
  const certificate = laterPass(ours.certificate, theirs.certificate);
  const merged = {
    ...withHistory(withReviews(ours, theirs.reviews), theirs.attempts, theirs.events),
    skills: joined(stampedSkills(ours), stampedSkills(theirs), (a, b) => withAnswers(a, answersIn(b))),
    ...(theirs.checks && { checks: joined(ours.checks, theirs.checks, (a, b) => ranked(a, b, () => [])[0]) }),
    bestStreak: Math.max(ours.bestStreak, theirs.bestStreak),
    ...(proof && { proof }),
    ...(certificate && { certificate }),
  };
  return withCountsOfBoth(withDone(withSlips(merged, theirs.slips), theirs.steps, theirs.lessons), [
    ours,
    theirs,
  ]);
}
