import type { Theme } from "../puzzles/themes.ts";
import type { LearnerRecord } from "./format.ts";

/** As much of a lesson as progress needs. A course is passed in order, the main road first. */
export interface CourseLesson {
  readonly slug: string;
  readonly title: string;
  /** The puzzles that practise it. */
  readonly themes: readonly Theme[];
  readonly isSidePath?: boolean;
}

export interface LessonSummary extends CourseLesson {
  readonly summary: string;
  readonly part: string;
  /** Position text for its little board on the path. */
  readonly picture: string;
}

export function lessonHref(slug: string): string {
  return `/learn/${slug}/`;
}

export const PROOF_HREF = "/prove/";
/** These show her certificate, or her pass at the pattern check, even while a wall is under way. */
export const CERTIFICATE_HASH = "#certificate";
export const PATTERNS_HASH = "#patterns";

export function proofHref({ certificate }: LearnerRecord): string {
  return certificate ? PROOF_HREF + CERTIFICATE_HASH : PROOF_HREF;
}

/** The lesson from its first step, with an end that leads back to the proof. */
export function lessonFromProofHref(slug: string): string {
  return `${lessonHref(slug)}?then=prove#step-1`;
}

export function mainRoad<T extends CourseLesson>(course: readonly T[]): T[] {
  return course.filter(({ isSidePath }) => !isSidePath);
}

export function endOfRoad<T extends CourseLesson>(course: readonly T[]): T | undefined {
  return mainRoad(course).at(-1);
}

/** The proof follows the main road's last lesson. Neither a tick for that lesson nor the pattern check is a proof. */
export function isProofNext(
  { lessons, proof, certificate }: LearnerRecord,
  course: readonly CourseLesson[],
): boolean {
  return !certificate && (proof !== undefined || lessons.some((slug) => slug === endOfRoad(course)?.slug));
}

/** Kept among a record's steps, so that it is exported and merged with them. */
export const PLACEMENT = "placement";

/** The main road comes first. Someone who started further on is not sent back until she reaches its end. */
export function lessonUpNext<T extends CourseLesson>(
  { lessons, steps, proof, certificate }: LearnerRecord,
  course: readonly T[],
): T | undefined {
  const isToDo = ({ slug }: T): boolean => !lessons.includes(slug);
  // Someone who has passed has no need of the road that leads there.
  if (certificate ?? proof) return course.find((each) => each.isSidePath && isToDo(each));
  const placedAt = Math.max(
    0,
    ...course.map(({ slug }, at) => (steps?.[PLACEMENT]?.includes(slug) ? at : 0)),
  );
  const ahead = course.slice(placedAt);
  const road = mainRoad(ahead);
  return road[road.findLastIndex((each) => !isToDo(each)) + 1] ?? ahead.find(isToDo) ?? course.find(isToDo);
}

/** Where a lesson's end leads: on along its own road or path if there is more of it to do. */
export function lessonAfter<T extends CourseLesson>(
  record: LearnerRecord,
  course: readonly T[],
  { slug, isSidePath }: CourseLesson,
): T | undefined {
  const later = course.slice(course.findIndex((each) => each.slug === slug) + 1);
  const upNext = lessonUpNext(record, course);
  if (isSidePath && !upNext?.isSidePath) return upNext;
  return (
    later.find((each) => each.isSidePath === isSidePath && !record.lessons.includes(each.slug)) ?? upNext
  );
}
