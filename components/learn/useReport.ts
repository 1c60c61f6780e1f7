import { use } from "react";
import { positionKey, type Position } from "@/lib/game/position.ts";
import { stepId } from "@/lib/learn/steps.ts";
import { countEvent, type Asked } from "../progress/counting.ts";
import { useOwner } from "../progress/store.ts";
import { newId } from "../storage/newId.ts";
import { LessonContext, StepIndexContext } from "./context.ts";

export interface Reply {
  /** The board that the question is about, if it has one. */
  readonly position?: Position;
  /** A square, the squares of a line, or a choice's place in its list, counting from 1. */
  readonly given: readonly number[];
  readonly isRight: boolean;
}

/** The step that a task is in, as events name it. */
export function useAsked(): Omit<Asked, "given"> {
  const { slug } = use(LessonContext);
  return { activity: slug ? `lesson:${slug}` : "reference", question: stepId(use(StepIndexContext)) };
}

/** Names the step among all lessons' steps, for what is kept of it. */
export function useStepName(): string {
  return `${use(LessonContext).slug}:${stepId(use(StepIndexContext))}`;
}

/** For a task to call with each answer, right or wrong. It counts towards no skill. */
export function useReport(): (reply: Reply) => void {
  const [owner, asked] = [useOwner(), useAsked()];
  return ({ position, given, isRight }) =>
    owner &&
    countEvent(owner, newId(), {
      kind: "answer",
      ...asked,
      board: position ? positionKey(position) : null,
      skill: null,
      given: [...given],
      outcome: isRight ? "right" : "missed",
    });
}
