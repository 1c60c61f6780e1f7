// Work in hand: a match, a round, a place in a lesson. It is a learner's, and lasts. The class's ends with the tab.
import { withWorkChanged, type Work } from "@/lib/kept/kind.ts";
import { useStorageValue } from "./areas.ts";
import { keptSlot } from "./kept.ts";
import type { Slot } from "./slots.ts";

export function workOf<T>(
  owner: string,
  kind: Work<T>,
  part?: string,
): Pick<Slot<T>, "read" | "change" | "fault"> {
  const slot = keptSlot(kind, owner, part);
  return {
    read: () => slot.read().value,
    fault: slot.fault,
    change(change) {
      const now = Date.now();
      slot.change((dated) => withWorkChanged(dated, change, now));
    },
  };
}

/** The owner's work, which is undefined in the prerendered page. A change must be pure, as it may be run again. */
export function useWork<T>(
  kind: Work<T>,
  owner: string | undefined,
  part?: string,
): [T | undefined, (change: (value: T) => T) => void] {
  const value = useStorageValue(() => (owner === undefined ? undefined : workOf(owner, kind, part).read()));
  return [value, (change) => void (owner !== undefined && workOf(owner, kind, part).change(change))];
}
