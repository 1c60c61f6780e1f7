import { occasionalWhy, type WhyTask } from "@/lib/coach/why.ts";
import { seeded, seedNumber } from "@/lib/game/random.ts";
import type { StepEvent } from "@/lib/progress/practice/round.ts";
import type { Puzzle } from "@/lib/puzzles/puzzle.ts";
import { isQuiz } from "@/lib/puzzles/themes.ts";
import type { Reply } from "@/lib/question/kind.ts";
import type { Question } from "@/lib/question/kinds.ts";
import { useQuestion, type Asking } from "../question/useQuestion.ts";
import { useDelay } from "../ui/useDelay.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { recordStep, type OwnedPlace } from "./useRound.ts";

/** Long enough to enjoy the last move before the board goes back to an earlier one. */
const PAUSE_MS = 1500;

function eventOf({ marking, isSolved }: Reply): StepEvent | null {
  return isSolved
    ? "solved"
    : ({ right: "right", slower: null, wrong: "missed", hinted: "hinted" } as const)[marking];
}

/** Asks a round's puzzle and, now and then in practice, why its answer is right. That is recorded nowhere. */
export function usePuzzle(key: string, place: OwnedPlace | null, { theme, position }: Puzzle): Asking {
  const [followUp, setFollowUp] = useKeyedState<{ task: WhyTask | null; isDue: boolean } | null>(key, null);
  const task = followUp?.isDue && followUp.task;
  const puzzle: Question = isQuiz(theme) ? { kind: "winner", theme, position } : { kind: "move", position };

  const asking = useQuestion(task ? { kind: "why", task, isFollowUp: true } : puzzle, {
    key,
    onReply(reply) {
      if (!place || task) return;
      const [first] = reply.given;
      recordStep(place, eventOf(reply), reply.position ?? position, first);
      if (followUp || !first || reply.marking !== "right" || isQuiz(theme) || place.round.kind !== "practice")
        return;
      const next = occasionalWhy(position, first, seeded(seedNumber(key)));
      setFollowUp({ task: next, isDue: reply.isSolved && next?.position !== position });
    },
  });
  const isWaiting = followUp?.task && !task && asking.scene.phase === "solved";
  useDelay(isWaiting ? key : null, PAUSE_MS, () => setFollowUp(followUp && { ...followUp, isDue: true }));
  return asking;
}
