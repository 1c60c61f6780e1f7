// Stickers are never stored. Each is read from what the learner has done, so none can be untrue.
import { OPPONENT_IDS, type OpponentId } from "../players/ladder.ts";
import type { CourseLesson } from "./course.ts";
import type { LearnerRecord } from "./format.ts";
import { hasMetGoal } from "./next-step.ts";

export interface Slot<Subject> {
  readonly subject: Subject;
  readonly isEarned: boolean;
}

export function lessonStickers<T extends CourseLesson>(
  { lessons }: LearnerRecord,
  course: readonly T[],
): Slot<T>[] {
  return course.map((subject) => ({ subject, isEarned: lessons.includes(subject.slug) }));
}

export function opponentStickers(record: LearnerRecord): Slot<OpponentId>[] {
  return OPPONENT_IDS.map((subject) => ({ subject, isEarned: hasMetGoal(record, subject) }));
}
