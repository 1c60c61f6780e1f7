import why from "#messages/why";
import { occasionalWhy } from "@/lib/coach/why.ts";
import { positionKey, type Position } from "@/lib/game/position.ts";
import { seeded, seedNumber } from "@/lib/game/random.ts";
import { useDelay } from "../ui/useDelay.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { useWhy, type WhyControls } from "../question/useWhy.ts";
import type { PuzzleControls } from "./usePuzzle.ts";

/** Long enough to enjoy the last move before the board goes back to an earlier one. */
const PAUSE_MS = 1500;

/** Now and then, as `seed` decides, a solved puzzle asks why. The answer is recorded nowhere, and may be skipped. */
export function useFollowUp(
  seed: string | null,
  start: Position,
  { solution, position }: PuzzleControls,
): WhyControls | null {
  const task = seed && solution ? occasionalWhy(start, solution, seeded(seedNumber(seed))) : null;
  const goesBack = task !== null && positionKey(task.position) !== positionKey(position);
  const [hasPaused, setPaused] = useKeyedState(task && seed, false);
  useDelay(goesBack ? seed : null, PAUSE_MS, () => setPaused(true));
  const asked = useWhy(goesBack && !hasPaused ? null : task);
  return asked?.isUntouched && !asked.isDone
    ? { ...asked, message: { ...asked.message, tone: "good", title: why("title.follow-up") } }
    : asked;
}
