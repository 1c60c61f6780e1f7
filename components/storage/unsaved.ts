// What storage refuses is held in the tab, which has room of its own, so that a reload or a link loses nothing.
// If the tab refuses too, it is held with the history entry, which outlasts only a reload.
import * as v from "valibot";
import { digestOf } from "@/lib/game/canonical.ts";
import { readStored, storedKeys, writeStored } from "./areas.ts";

const UNSAVED = "unsaved:";
const PLACES = ["tab", "entry"] as const;

export function unsavedText(key: string): string | null {
  return readStored("entry", UNSAVED + key) ?? readStored("tab", UNSAVED + key);
}

export function unsavedKeys(): string[] {
  return PLACES.flatMap((place) => storedKeys(place, UNSAVED)).map((key) => key.slice(UNSAVED.length));
}

/** `stored` is the text that the value should have replaced. Says where it is now held. */
export function holdUnsaved(
  key: string,
  stored: string | null,
  value: unknown,
): (typeof PLACES)[number] | null {
  const text = JSON.stringify({ base: digestOf(stored ?? ""), value });
  const place = PLACES.find((each) => writeStored(each, UNSAVED + key, text)) ?? null;
  if (place === "tab") writeStored("entry", UNSAVED + key, null);
  return place;
}

export function dropUnsaved(key: string): void {
  for (const place of PLACES) writeStored(place, UNSAVED + key, null);
}

/** It is stale if something else has been stored since it was held. */
export function readUnsaved<T>(
  text: string | null,
  stored: string | null,
  schema: v.GenericSchema<unknown, T>,
): { readonly value: T; readonly isStale: boolean } | null {
  const held = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.object({ base: v.string(), value: schema })),
    text,
  );
  return held.success
    ? { value: held.output.value as T, isStale: held.output.base !== digestOf(stored ?? "") }
    : null;
}

const ask = (event: Event): void => event.preventDefault();

/** The listener is there only while it is needed, since it keeps a page out of some browsers' Back cache. */
export function warnOnLeaving(isAtRisk: boolean): void {
  globalThis[isAtRisk ? "addEventListener" : "removeEventListener"]?.("beforeunload", ask);
}
