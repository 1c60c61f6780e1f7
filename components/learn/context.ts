import { createContext, use, type ReactNode } from "react";
import type { LessonPlace, StepOutline } from "@/lib/learn/steps.ts";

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
  /** The page's HTML holds every step's task, and not only the first's. */
  readonly isBuiltWhole?: boolean;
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

/** For a task to call when the learner has done what it asks. A wrong guess may finish a step, but is not cheered. */
export function useFinishStep(): (cheers?: boolean) => void {
  const { finish } = use(LessonContext);
  const index = use(StepIndexContext);
  return (cheers = true) => finish(index, cheers);
}
