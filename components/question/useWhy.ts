import why from "#messages/why";
import {
  isWhyDone,
  solvedWhy,
  strokeWhy,
  tapWhy,
  WHY_START,
  whyAnnotations,
  whyRemark,
  type WhyProgress,
  type WhyTask,
} from "@/lib/coach/why.ts";
import type { Square } from "@/lib/game/board.ts";
import { positionKey } from "@/lib/game/position.ts";
import { speaker, type Message } from "@/lib/text/catalogue.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { useReveal } from "../stage/stage.ts";
import type { CoachedGame } from "../game/useCoachedGame.ts";

const { tell } = speaker(why);

export interface WhyControls {
  readonly board: CoachedGame["board"] & { readonly onStroke?: (from: Square, to: Square) => void };
  /** The question, and then the answer to each tap. */
  readonly message: Message;
  readonly isDone: boolean;
  readonly isUntouched: boolean;
  readonly misses: number;
}

/** Asks a "Show me why" task, if there is one. `onAnswer` hears of each square or line that is found, and each miss. */
export function useWhy(
  task: WhyTask | null,
  onAnswer?: (given: readonly Square[], isRight: boolean, isDone: boolean) => void,
): WhyControls | null {
  const key = task && `why:${task.kind}:${positionKey(task.position)}:${task.answers.join()}`;
  const [own, setProgress] = useKeyedState(key, WHY_START);
  const revealed = useReveal(key);
  if (!task) return null;

  const progress = revealed ? solvedWhy(task) : own;
  const isDone = isWhyDone(task, progress);
  const advance = (next: WhyProgress): void => {
    if (isDone) return;
    setProgress(next);
    if (next.last?.was === "missed") onAnswer?.([next.last.square], false, false);
    if (next.last?.was === "found") onAnswer?.(next.found.at(-1) ?? [], true, isWhyDone(task, next));
  };
  const asksForLine = !isDone && task.answers.every((answer) => answer.length > 1);
  return {
    board: {
      cells: task.position.cells,
      annotations: whyAnnotations(task, progress),
      onChoose: (square) => advance(tapWhy(task, progress, square)),
      onStroke: asksForLine ? (from, to) => advance(strokeWhy(task, progress, from, to)) : undefined,
    },
    message: tell(whyRemark(task, progress)),
    isDone,
    isUntouched: progress === WHY_START,
    misses: progress.misses,
  };
}
