import type { NextStepFact } from "#messages/next-step";
import { goalAgainst, OPPONENT_IDS, type OpponentId } from "../players/ladder.ts";
import { THEMES } from "../puzzles/themes.ts";
import { isProofNext, lessonHref, lessonUpNext, mainRoad, PROOF_HREF, type CourseLesson } from "./course.ts";
import type { LearnerRecord } from "./format.ts";
import { unaidedGoals } from "./learner.ts";
import { isStruggling, skillOf, unmasteredSkills } from "./mastery.ts";
import { dueReviews } from "./reviews.ts";

interface Suggestion {
  readonly href: string;
  readonly label: NextStepFact;
  readonly why: NextStepFact;
}

/** Fewer than this are not worth breaking off the course for. */
const REVIEWS_WORTH_A_ROUND = 3;

export function hasStarted(record: LearnerRecord): boolean {
  const { lessons, games, skills, reviews, steps = {}, proof = {}, certificate = {} } = record;
  return [lessons, games, skills, reviews, steps, proof, certificate].some(
    (each) => Object.keys(each).length > 0,
  );
}

/** A win or, against an opponent that never loses, a draw. */
export function hasMetGoal({ games }: LearnerRecord, opponent: OpponentId): boolean {
  const tally = games[opponent];
  return tally !== undefined && unaidedGoals(tally, opponent) > 0;
}

function lessonStep({ slug, title }: CourseLesson, why: NextStepFact): Suggestion {
  return { href: lessonHref(slug), label: { tag: "next-step.label.lesson", title }, why };
}

export function nextStep(learner: LearnerRecord, course: readonly CourseLesson[], now: number): Suggestion {
  const undone = course.filter(({ slug }) => !learner.lessons.includes(slug));
  const [first] = undone;
  if (first && !hasStarted(learner)) {
    return {
      ...lessonStep(first, { tag: "next-step.why.no-account" }),
      label: { tag: "next-step.label.first-lesson" },
    };
  }

  const hard = THEMES.filter((theme) => isStruggling(skillOf(learner, theme)));
  const help = undone.find(({ themes }) => themes.some((theme) => hard.includes(theme)));
  if (help) return lessonStep(help, { tag: "next-step.why.found-hard" });

  const due = dueReviews(learner, now).length;
  const review: Suggestion = {
    href: "/puzzles/",
    label: { tag: "next-step.label.review" },
    why: { tag: "next-step.why.due", count: due },
  };
  if (due >= REVIEWS_WORTH_A_ROUND) return review;

  if (isProofNext(learner, course))
    return { href: PROOF_HREF, label: { tag: "next-step.label.prove" }, why: { tag: "next-step.why.prove" } };
  const lesson = lessonUpNext(learner, course);
  if (lesson) {
    const counted = lesson.isSidePath ? course : mainRoad(course);
    const done = counted.filter((each) => !undone.includes(each)).length;
    return lessonStep(lesson, { tag: "next-step.why.lessons-done", done, total: counted.length });
  }
  if (due > 0) return review;

  const [skill] = unmasteredSkills(learner);
  if (skill) {
    return {
      href: "/puzzles/",
      label: { tag: "next-step.label.practise" },
      why: { tag: "next-step.why.to-master", skill },
    };
  }

  const opponent = OPPONENT_IDS.find((id) => !hasMetGoal(learner, id));
  if (!opponent) {
    return {
      href: "/explore/",
      label: { tag: "next-step.label.explore" },
      why: { tag: "next-step.why.all-done" },
    };
  }
  return {
    href: `/play/?opponent=${opponent}`,
    label: { tag: `next-step.label.${goalAgainst(opponent)}`, id: opponent },
    why: { tag: "next-step.why.opponent", id: opponent },
  };
}
