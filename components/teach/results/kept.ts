import { remembered } from "@/lib/game/remembered.ts";
import { KEPT, MAX_RESULTS } from "@/lib/kept/kinds.ts";
import { findCodes, type FoundCode } from "@/lib/teach/results/find.ts";
import { keptSlot, TEACHER } from "../../storage/kept.ts";

export const keptResults = keptSlot(KEPT.results, TEACHER);

const foundIn = remembered(
  (code: string) => code,
  (code) => findCodes(code).found,
);

export function resultsIn(codes: readonly string[]): FoundCode[] {
  return codes.flatMap((code) => foundIn(code));
}

/** Keeps them all or, if there is no room, none. */
export function keepCodes(codes: readonly string[]): boolean {
  if (new Set([...keptResults.read().codes, ...codes]).size > MAX_RESULTS) return false;
  keptResults.change((kept) => {
    const all = [...new Set([...kept.codes, ...codes])];
    return all.length === kept.codes.length ? kept : { ...kept, codes: all };
  });
  return true;
}

export function dropCodes(codes: readonly string[]): void {
  const gone = new Set(codes);
  keptResults.change((kept) => ({ ...kept, codes: kept.codes.filter((code) => !gone.has(code)) }));
}
