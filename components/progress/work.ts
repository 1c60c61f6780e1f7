// Work in hand: a match, a round, a place in a lesson. It is a learner's, and lasts. The class's ends with the tab.
import type { GenericSchema } from "valibot";
import { slotFor, type Slot } from "../browser/slots.ts";
import { useStorageValue } from "../browser/storage.ts";
import { CLASS, mayReplace } from "./store.ts";

export interface Work<T> {
  /** Part of its key. */
  readonly name: string;
  /** Anything stored that does not fit is treated as `empty`. It must bound the size, or the changes must. */
  readonly schema: GenericSchema<unknown, T>;
  readonly empty: T;
}

export function workOf<T>(owner: string, { name, schema, empty }: Work<T>): Slot<T> {
  const area = owner === CLASS ? "tab" : "device";
  return slotFor({
    area,
    key: `work:${owner}:${name}`,
    schema,
    empty: () => empty,
    mayReplace: () => area === "tab" || mayReplace(null),
  });
}

/** The owner's work, which is undefined in the prerendered page. A change must be pure, as it may be run again. */
export function useWork<T>(
  work: Work<T>,
  owner: string | undefined,
): [T | undefined, (change: (value: T) => T) => void] {
  const value = useStorageValue(() => (owner === undefined ? undefined : workOf(owner, work).read()));
  return [value, (change) => void (owner !== undefined && workOf(owner, work).change(change))];
}
