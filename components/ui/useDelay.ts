import { useEffect, useEffectEvent } from "react";

/**
 * Calls `action` once `key` has stood for `ms`. A new key starts the wait again and null cancels
 * it, so a timer can never act on a state other than the one that set it.
 */
export function useDelay(key: unknown, ms: number, action: () => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    if (key === null) return;
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  }, [key, ms]);
}
