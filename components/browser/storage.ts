import { useSyncExternalStore } from "react";
import { newAudience } from "./audience.ts";
import { isEmbedded } from "./embed.ts";

/** "device" is shared by every tab and lasts. "tab" survives a reload, and ends with its tab. */
export type Area = "device" | "tab";

const PREFIX = "eight-lines:";
const { subscribe, announce } = newAudience();

type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

const held = new Map<string, string>();
/** An embedded page has this in place of storage, so it can neither see a learner nor be refused. */
const MEMORY: Shelf = {
  getItem: (key) => held.get(key) ?? null,
  setItem: (key, text) => void held.set(key, text),
  removeItem: (key) => void held.delete(key),
  key: (index) => [...held.keys()][index] ?? null,
  get length() {
    return held.size;
  },
};

/** Where storage is blocked, even naming it throws. */
function attempt<T>(area: Area, action: (storage: Shelf) => T, otherwise: T): T {
  try {
    return action(isEmbedded() ? MEMORY : area === "device" ? localStorage : sessionStorage);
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
