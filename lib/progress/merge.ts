// Two records of one learner as one. Nothing that either has earned is ever lowered.
import {
  MAX_ATTEMPTS,
  MAX_NAMES,
  type GameTally,
  type LearnerRecord,
  type Pass,
  type PatternReview,
  type Skill,
} from "./format.ts";
import { unaidedGoals, withLessons, withReviews, withSteps } from "./learner.ts";
import { masteryOf, recentlyRight } from "./mastery.ts";

/** Where there is not room for all, ours come first. */
function combined<T>(
  ours: Record<string, T>,
  theirs: Record<string, T>,
  both: (a: T, b: T, key: string) => T,
  limit = MAX_NAMES,
): Record<string, T> {
  const all = new Map(Object.entries(ours));
  for (const [key, value] of Object.entries(theirs)) all.set(key, both(all.get(key) ?? value, value, key));
  return Object.fromEntries([...all].slice(0, limit));
}

function higherTally(a: GameTally, b: GameTally, opponent: string): GameTally {
  const tally = {
    win: Math.max(a.win, b.win),
    draw: Math.max(a.draw, b.draw),
    loss: Math.max(a.loss, b.loss),
  };
  const helped =
    unaidedGoals(tally, opponent) - Math.max(unaidedGoals(a, opponent), unaidedGoals(b, opponent));
  return helped > 0 ? { ...tally, helped } : tally;
}

function betterSkill(a: Skill, b: Skill): Skill {
  const isMastered = (skill: Skill): number => Number(masteryOf(skill) === "mastered");
  const lead = isMastered(b) - isMastered(a) || recentlyRight(b) - recentlyRight(a) || b.tries - a.tries;
  return {
    tries: Math.max(a.tries, b.tries),
    right: Math.max(a.right, b.right),
    recent: (lead > 0 ? b : a).recent,
  };
}

function laterReview(a: PatternReview, b: PatternReview): PatternReview {
  return (b.memory?.at ?? 0) > (a.memory?.at ?? 0) ? b : a;
}

function laterPass(a: Pass | undefined, b: Pass | undefined): Pass | undefined {
  return b && b.at > (a?.at ?? -1) ? b : a;
}

/** Counts are compared and not added, because two copies usually share a past. Merging twice adds nothing more. */
export function mergedRecord(ours: LearnerRecord, theirs: LearnerRecord): LearnerRecord {
  const joined = withLessons(theirs.steps ? withSteps(ours, theirs.steps) : ours, theirs.lessons);
  const own = ours.attempts ?? [];
  const attempts = [...(theirs.attempts ?? []).filter((each) => !own.includes(each)), ...own].slice(
    -MAX_ATTEMPTS,
  );
  const proof = laterPass(ours.proof, theirs.proof);
  const certificate = laterPass(ours.certificate, theirs.certificate);
  return {
    ...withReviews(joined, combined(ours.reviews, theirs.reviews, laterReview, Infinity)),
    games: combined(ours.games, theirs.games, higherTally),
    skills: combined(ours.skills, theirs.skills, betterSkill),
    bestStreak: Math.max(ours.bestStreak, theirs.bestStreak),
    ...(proof && { proof }),
    ...(certificate && { certificate }),
    ...(attempts.length > 0 && { attempts }),
  };
}
