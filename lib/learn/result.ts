import { MAX_STEPS } from "../progress/fields.ts";
import type { LearnerRecord } from "../progress/format.ts";
import type { FirstAnswer, PupilResult } from "../puzzles/result.ts";
import { stepId } from "./steps.ts";

/** How a step stands. `mended` is done, with a wrong answer on the way. */
export type StepResult = "done" | "mended" | "missed" | "untried";

/** As a result code holds them. */
const AS_ANSWERS: Readonly<Record<StepResult, FirstAnswer>> = {
  done: { outcome: "right", choice: 1 },
  mended: { outcome: "missed", choice: 1 },
  missed: { outcome: "missed", choice: 0 },
  untried: { outcome: "skipped", choice: 0 },
};

export function stepResultOf({ outcome, choice }: FirstAnswer = AS_ANSWERS.untried): StepResult {
  return outcome === "missed" ? (choice ? "mended" : "missed") : choice ? "done" : "untried";
}

/** What a lesson sends back to the teacher, finished or not. */
export function resultOfLesson(
  name: string,
  sitting: number,
  record: LearnerRecord,
  slug: string,
): PupilResult {
  const [done, slips] = [record.steps, record.slips].map((steps) =>
    new Map(Object.entries(steps ?? {})).get(slug),
  );
  const results = Array.from({ length: MAX_STEPS }, (_, index): StepResult => {
    const [isDone, isMissed] = [done, slips].map((steps) => steps?.includes(stepId(index)));
    return isMissed ? (isDone ? "mended" : "missed") : isDone ? "done" : "untried";
  });
  const count = results.findLastIndex((result) => result !== "untried") + 1;
  const answers = results.slice(0, Math.max(count, 1)).map((result) => AS_ANSWERS[result]);
  return { name, sitting, source: { kind: "lesson", slug }, answers };
}
