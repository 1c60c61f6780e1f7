import { createContext, use, type ReactNode } from "react";
import { stepId, type LessonPlace, type StepOutline } from "@/lib/learn/steps.ts";
import type { Where } from "../progress/counting.ts";

/** What a task wants done before the lesson goes on, such as another try. An empty one wants nothing more. */
export interface Offer {
  readonly label?: string;
  readonly onTake?: () => void;
  /** It can be taken now, but the task has more to teach first. */
  readonly isEarly?: boolean;
}

interface LessonState {
  readonly slug: string;
  readonly steps: readonly StepOutline[];
  readonly place: LessonPlace;
  /** The indexes of the steps whose task has been finished. */
  readonly done: readonly number[];
  readonly finish: (index: number, cheers: boolean) => void;
  /** The guide gives each step's instruction, as it does on the main road. */
  readonly isGuided?: boolean;
  /** Lends out the way on, where there is one. */
  readonly setOffer?: (offer: Offer | null) => void;
  /** Hands the step's text for adults to the menu. */
  readonly setNotes?: (notes: ReactNode) => void;
}

export const LessonContext = createContext<LessonState>({
  slug: "",
  steps: [],
  place: "all",
  done: [],
  finish: () => {},
});

export const StepIndexContext = createContext(-1);

/** Set where the step's own words are its instruction, so its task adds none. `words` are left for the guide to say. */
export const InstructionContext = createContext<{ readonly words: ReactNode } | null>(null);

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
