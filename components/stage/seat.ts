// The little that every page knows about a live class. The rest loads only in one.
import { useEffect } from "react";
import { readStored } from "../storage/areas.ts";

export const SEATED = "class:seated";
export const UNTIL = "class:until";
/** A time and a code, which a seated tab keeps fresh so that the device's other tabs follow it into the class. */
export const NEARBY = "class:nearby";

/** Whether this device is a teacher's, with a class under way. */
export function isClassRunning(): boolean {
  return Number(readStored("device", UNTIL)) > Date.now();
}

/** The code of the class that a tab of this device was lately seated in. */
export function nearbyClass(): string | null {
  const [until, code = null] = readStored("device", NEARBY)?.split(" ") ?? [];
  return Number(until) > Date.now() ? code : null;
}

/** The learner for whom this tab has joined a class, if it has. */
export function seatedLearner(): string | null {
  return readStored("tab", SEATED);
}

export interface Headway {
  readonly reached: number;
  readonly total: number;
  readonly isDone: boolean;
}

/** How far the activity on this page has got. */
export const headway: { now: Headway | null; onChange?: () => void } = { now: null };

export function useHeadway(reached: number, total: number, isDone: boolean): void {
  useEffect(() => {
    headway.now = { reached, total, isDone };
    headway.onChange?.();
  }, [reached, total, isDone]);
}
