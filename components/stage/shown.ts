import * as v from "valibot";
import { slotFor } from "../storage/slots.ts";

const shown = slotFor({ area: "tab", key: "shown", schema: v.array(v.string()), empty: () => [] });
const MOST_SHOWN = 200;

/** Remembers that a class has seen a question's answer, so that nobody in this tab gets credit for it. */
export function noteShown(key: string): void {
  shown.change((keys) => (keys.includes(key) ? keys : [...keys, key].slice(-MOST_SHOWN)));
}

/** `key` is a position's, or a question's name. */
export function wasShown(key: string): boolean {
  return shown.read().includes(key);
}
