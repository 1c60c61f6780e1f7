// Comparing plain data by what it holds, so that two devices reach the same answer.
import { seedNumber } from "./random.ts";

export const DIGEST_LENGTH = 7;

export function byText(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}

/** JSON with its keys in order. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, each: unknown) =>
    each && typeof each === "object" && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([first], [second]) => byText(first, second)))
      : each,
  );
}

/** A hash, which takes the same little room however long the text. */
export function digestOf(text: string): string {
  return (seedNumber(text) >>> 0).toString(36).padStart(DIGEST_LENGTH, "0");
}

/** The two, the higher rank first. Their contents settle a tie, so the order given never matters. */
export function ranked<T>(first: T, second: T, rankOf: (each: T) => readonly (number | string)[]): [T, T] {
  const [ours, theirs] = [rankOf(first), rankOf(second)];
  const at = ours.findIndex((each, index) => each !== theirs[index]);
  const isAhead = at < 0 ? canonical(first) >= canonical(second) : (ours[at] ?? 0) > (theirs[at] ?? 0);
  return isAhead ? [first, second] : [second, first];
}

/** One item for each key, where the key first comes. `both` settles between two that share it. */
export function joinedBy<T>(
  items: readonly T[],
  keyOf: (item: T) => string,
  both: (first: T, second: T) => T,
): T[] {
  const all = new Map<string, T>();
  for (const item of items) {
    const known = all.get(keyOf(item));
    all.set(keyOf(item), known ? both(known, item) : item);
  }
  return [...all.values()];
}
