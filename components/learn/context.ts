import { createContext, use, type ReactNode } from "react";
import { stepId, type LessonPlace, type StepOutline } from "@/lib/learn/steps.ts";
import type { Where } from "../progress/counting.ts";

/** Something that a task wants done before the lesson goes on, such as another try. */
export interface Offer {
  readonly label: string;
  readonly icon: "next" | "restart";
  readonly onTake: () => void;
}

interface LessonState {
  readonly slug: string;
  readonly steps: readonly StepOutline[];
  readonly place: LessonPlace;
  /** The indexes of the steps whose task has been finished. */
  readonly done: readonly number[];
  readonly finish: (index: number, cheers: boolean) => void;
  /** Lends out the Next button, where there is one. */
  readonly setOffer?: (offer: Offer | null) => void;
  /** Puts the step's text for adults in its sheet, while that is open. */
  readonly showMore?: (more: ReactNode) => ReactNode;
}

export const LessonContext = createContext<LessonState>({
  slug: "",
  steps: [],
  place: "all",
  done: [],
  finish: () => {},
});

export const StepIndexContext = createContext(-1);

/** For a task to call when the learner has done what it asks. A wrong guess is not cheered, and a question cheers for itself. */
export function useFinishStep(): (cheers?: boolean) => void {
  const { finish } = use(LessonContext);
  const index = use(StepIndexContext);
  return (cheers = true) => finish(index, cheers);
}

/** The step that a task is in, as events name it. */
export function useWhere(): Where {
  const { slug } = use(LessonContext);
  return { activity: slug ? `lesson:${slug}` : "reference", question: stepId(use(StepIndexContext)) };
}

/** Names the step among all lessons' steps, for what is kept of it. */
export function useStepName(): string {
  return `${use(LessonContext).slug}:${stepId(use(StepIndexContext))}`;
}
