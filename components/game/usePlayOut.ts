import { useDelay } from "../ui/useDelay.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";

/** Goes through `pictures` one at a time, and stays on the last. A new `key` starts again from the first. */
export function usePlayOut<T>(key: unknown, pictures: readonly [T, ...T[]], ms: number): T {
  const [reached, setReached] = useKeyedState(key, { index: 0 });
  const last = pictures.length - 1;
  useDelay(reached.index < last ? reached : null, ms, () => setReached({ index: reached.index + 1 }));
  return pictures[Math.min(reached.index, last)] as T;
}
