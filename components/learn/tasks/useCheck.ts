import { useState } from "react";
import { KEPT } from "@/lib/kept/kinds.ts";
import { questionKey, type Puzzle } from "@/lib/puzzles/puzzle.ts";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { countAnswer } from "../../progress/counting.ts";
import { useOwner } from "../../progress/store.ts";
import { CLASS } from "../../storage/kept.ts";
import { useWork } from "../../storage/work.ts";
import { useAsked, useReport, useStepName, type Reply } from "../useReport.ts";

interface Check<T> {
  /** The board, or the question, on show. */
  readonly asked: T;
  /** How many boards have been used up. */
  readonly round: number;
  /** This board was missed, or shown to a class, so it can no longer pass the check. */
  readonly isSpent: boolean;
  /** Reports an answer, towards its skill if it has one, and says whether the board can still pass. */
  readonly count: (reply: Reply, puzzle: Puzzle | null) => boolean;
  readonly showFresh: () => void;
}

/** A check is passed only by a board that is right first time. */
export function useCheck<T>(boards: readonly T[]): Check<T> {
  const [owner, step, where, report] = [useOwner(), useStepName(), useAsked(), useReport()];
  const [usedUp = 0, change] = useWork(KEPT.check, owner, step);
  // A missed board is used up at once, so that a reload cannot bring it back, but it stays on show.
  const [held, setHeld] = useState<number | null>(null);
  const round = held ?? usedUp;
  const [isSpent, setSpent] = useKeyedState(round, false);
  const asked = boards[round % boards.length];
  if (!asked) throw new Error("A check needs a board");

  function count(reply: Reply, puzzle: Puzzle | null): boolean {
    if (owner === undefined) return false;
    const { given, isRight } = reply;
    const attempt = puzzle && `check:${step}:${round}:${questionKey(puzzle)}`;
    const outcome =
      attempt && !isSpent
        ? countAnswer(owner, attempt, puzzle, { ...where, given: [...given] }, isRight ? "right" : "missed")
        : null;
    if (outcome === null || outcome === "repeat") report(reply);
    if (isSpent) return false;
    if (isRight && (outcome !== "shown" || owner === CLASS)) return true;
    setSpent(true);
    setHeld(round);
    change(() => round + 1);
    return false;
  }
  return { asked, round, isSpent, count, showFresh: () => setHeld(null) };
}
