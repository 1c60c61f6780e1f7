import { readAnchor } from "../input/query.ts";

export interface StepOutline {
  readonly title: string;
  readonly isCheck: boolean;
  /** More practice, for someone who has slipped. */
  readonly isExtra?: boolean;
}

/** Names a step in an address and in storage, the same in every language. */
export function stepId(index: number): string {
  return `step-${index + 1}`;
}

/** What a lesson has on show: a step, by its index, the page that ends it, or all of it at once. */
export type LessonPlace = number | "end" | "all";

export function placeId(place: LessonPlace): string {
  return typeof place === "number" ? stepId(place) : place;
}

/** The place that an address names, if any. A step past the last is the last. */
export function placeIn(fragment: string, count: number): LessonPlace | null {
  const hash = readAnchor(fragment);
  if (hash === "#end") return "end";
  if (hash === "#all") return "all";
  const number = /^#step-(\d+)$/.exec(hash)?.[1];
  return number === undefined ? null : Math.max(1, Math.min(count, Number(number))) - 1;
}

/** The indexes of the steps that a learner takes. An extra is among them after a slip, or if she has `met` it anyway. */
export function roadThrough(
  steps: readonly StepOutline[],
  slips: readonly string[] = [],
  met: readonly number[] = [],
): number[] {
  const firstSlip = steps.findIndex((_, index) => slips.includes(stepId(index)));
  return steps.flatMap(({ isExtra }, index) =>
    !isExtra || met.includes(index) || (firstSlip >= 0 && firstSlip <= index) ? index : [],
  );
}
