import { useSyncExternalStore } from "react";
import * as v from "valibot";
import { newAudience } from "../ui/audience.ts";
import { isEmbedded } from "../address/embed.ts";

/**
 * "device" is shared by every tab and lasts. "tab" survives a reload, and ends with its tab. "entry" survives a
 * reload even where storage is blocked, and ends when the page is left.
 */
export type Area = "device" | "tab" | "entry";

const PREFIX = "eight-lines:";
const { subscribe, announce } = newAudience();

type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

const Held = v.object({ held: v.record(v.string(), v.string()) });
const state: unknown = globalThis.history?.state;
const held = new Map(Object.entries(v.is(Held, state) ? state.held : {}));

/** Browsers ration History calls. One that is refused leaves the page its memory, and the next catches up. */
function pinToEntry(): void {
  try {
    history.replaceState({ ...history.state, held: Object.fromEntries(held) }, "");
  } catch {}
}

/** An embedded page has this in place of storage, so it can neither see a learner nor be refused. */
const ENTRY: Shelf = {
  getItem: (key) => held.get(key) ?? null,
  setItem(key, text) {
    if (held.get(key) === text) return;
    held.set(key, text);
    pinToEntry();
  },
  removeItem: (key) => void (held.delete(key) && pinToEntry()),
  key: (index) => [...held.keys()][index] ?? null,
  get length() {
    return held.size;
  },
};
// Back leads to an entry with an older copy.
globalThis.addEventListener?.("popstate", () => (held.size > 0 || v.is(Held, history.state)) && pinToEntry());

/** Where storage is blocked, even naming it throws. */
function attempt<T>(area: Area, action: (storage: Shelf) => T, otherwise: T): T {
  try {
    return action(
      area === "entry" || isEmbedded() ? ENTRY : area === "device" ? localStorage : sessionStorage,
    );
  } catch {
    return otherwise;
  }
}

export function readStored(area: Area, key: string): string | null {
  return attempt(area, (storage) => storage.getItem(PREFIX + key), null);
}

/** Stores text, or removes it given null. It returns false if the browser refuses. */
export function writeStored(area: Area, key: string, text: string | null): boolean {
  const write = (storage: Shelf): boolean => {
    if (text === null) storage.removeItem(PREFIX + key);
    else storage.setItem(PREFIX + key, text);
    return true;
  };
  return attempt(area, write, false);
}

/** The keys that are really stored and begin with `start`. */
export function storedKeys(area: Area, start: string): string[] {
  const keys = (storage: Shelf): string[] =>
    Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
  return attempt(area, keys, [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length))
    .sort();
}

/** Hears of every change, from this page or another tab. */
export const onStorageChange: typeof subscribe = subscribe;
export const notifyReaders: () => void = announce;

/** Hears of writes from other tabs, including any made while Back had the page frozen. */
export function onOutsideChange(listener: () => void): void {
  for (const event of ["storage", "pageshow"]) globalThis.addEventListener?.(event, listener);
}

onOutsideChange(notifyReaders);

/** Follows `read`, which must give the same value until storage changes. It is undefined when prerendered. */
export function useStorageValue<T>(read: () => T): T | undefined {
  return useSyncExternalStore(subscribe, read, () => undefined);
}
