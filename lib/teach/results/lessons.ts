// The class's results, lesson by lesson.
import { grouped } from "../../game/grouped.ts";
import { stepResultOf, type StepResult } from "../../learn/result.ts";
import type { StepOutline } from "../../learn/steps.ts";
import type { FoundCode } from "./find.ts";
import { byName, type Named } from "./table.ts";

export interface LessonOutline {
  readonly slug: string;
  readonly title: string;
  readonly steps: readonly StepOutline[];
}

export interface LessonRow extends Named {
  readonly results: readonly StepResult[];
  /** The lesson is finished once she has done all of its checks. */
  readonly checksDone: number;
}

export interface LessonTable {
  readonly slug: string;
  readonly title: string;
  /** The checks, and the other steps that anybody has tried. */
  readonly steps: readonly (StepOutline & { readonly number: number })[];
  readonly checks: number;
  readonly pupils: readonly LessonRow[];
}

/** One table for each lesson, the latest first. A lesson that this release lacks goes by its slug. */
export function lessonTables(
  codes: readonly FoundCode[],
  course: readonly LessonOutline[],
  compare: Intl.Collator["compare"],
): LessonTable[] {
  const slugOf = ({ result: { source } }: FoundCode): string => (source.kind === "lesson" ? source.slug : "");
  return [...grouped(codes.filter(slugOf), slugOf)].reverse().map(([slug, own]) => {
    const { title = slug, steps: outline = [] } = course.find((each) => each.slug === slug) ?? {};
    const resultOf = ({ result }: FoundCode, number: number): StepResult =>
      stepResultOf(result.answers[number - 1]);
    const length = Math.max(outline.length, ...own.map(({ result }) => result.answers.length));
    const steps = Array.from({ length }, (_, index) => ({
      title: "",
      isCheck: false,
      ...outline[index],
      number: index + 1,
    })).filter(({ isCheck, number }) => isCheck || own.some((each) => resultOf(each, number) !== "untried"));
    const checks = steps.filter(({ isCheck }) => isCheck);
    const pupils = byName(own, compare, (found) => ({
      results: steps.map(({ number }) => resultOf(found, number)),
      checksDone: checks.filter(({ number }) => ["done", "mended"].includes(resultOf(found, number))).length,
    }));
    return { slug, title, steps, checks: checks.length, pupils };
  });
}
