import { use } from "react";
import * as v from "valibot";
import { stepId } from "@/lib/learn/steps.ts";
import { questionKey, type Puzzle } from "@/lib/puzzles/puzzle.ts";
import { useKeyedState } from "../../browser/useKeyedState.ts";
import { countAnswer } from "../../progress/answers.ts";
import { CLASS, useOwner } from "../../progress/store.ts";
import { LessonContext, StepIndexContext } from "../context.ts";
import { useRounds } from "./useRounds.ts";

const Round = v.pipe(v.number(), v.integer(), v.minValue(0));

interface Check<T> {
  /** The board, or the question, on show. */
  readonly asked: T;
  /** How many boards have been used up. */
  readonly round: number;
  /** This board was missed, or shown to a class, so it can no longer pass the check. */
  readonly isSpent: boolean;
  /** Counts an answer towards its skill, if it has one, and says whether the board can still pass. */
  readonly count: (puzzle: Puzzle | null, isRight: boolean) => boolean;
  readonly showFresh: () => void;
}

/** A check is passed only by a board that is right first time. */
export function useCheck<T>(boards: readonly T[]): Check<T> {
  const owner = useOwner();
  const name = `check:${use(LessonContext).slug}:${stepId(use(StepIndexContext))}`;
  const { shown: round, saveNext, showNext } = useRounds({ name, schema: Round, empty: 0 });
  const [isSpent, setSpent] = useKeyedState(round, false);
  const asked = boards[round % boards.length];
  if (!asked) throw new Error("A check needs a board");

  function count(puzzle: Puzzle | null, isRight: boolean): boolean {
    if (isSpent || owner === undefined) return false;
    const deed = isRight ? "right" : "missed";
    const outcome = puzzle && countAnswer(owner, `${name}:${round}:${questionKey(puzzle)}`, puzzle, deed);
    if (isRight && (outcome !== "shown" || owner === CLASS)) return true;
    setSpent(true);
    saveNext(round + 1);
    return false;
  }
  return { asked, round, isSpent, count, showFresh: showNext };
}
