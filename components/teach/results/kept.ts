import { remembered } from "@/lib/game/remembered.ts";
import { KEPT, MAX_RESULTS } from "@/lib/kept/kinds.ts";
import { findCodes, type FoundCode } from "@/lib/teach/results/find.ts";
import { furthestOf } from "@/lib/teach/results/latest.ts";
import { keptSlot, TEACHER } from "../../storage/kept.ts";

export const keptResults = keptSlot(KEPT.results, TEACHER);

const foundIn = remembered(
  (code: string) => code,
  (code) => findCodes(code).found,
);

export function resultsIn(codes: readonly string[]): FoundCode[] {
  return codes.flatMap((code) => foundIn(code));
}

function withCodes(kept: readonly string[], codes: readonly string[]): string[] {
  const all = [...new Set([...kept, ...codes])];
  const found = resultsIn(all);
  const furthest = new Set(furthestOf(found));
  const outgrown = new Set(found.flatMap((each) => (furthest.has(each) ? [] : each.code)));
  return all.filter((code) => !outgrown.has(code));
}

/** Keeps them all or, if there is no room, none. Each takes the place of any earlier stage of the same work. */
export function keepCodes(codes: readonly string[]): boolean {
  if (withCodes(keptResults.read().codes, codes).length > MAX_RESULTS) return false;
  keptResults.change((kept) => {
    const all = withCodes(kept.codes, codes);
    return all.join() === kept.codes.join() ? kept : { ...kept, codes: all };
  });
  return true;
}

export function dropCodes(codes: readonly string[]): void {
  const gone = new Set(codes);
  keptResults.change((kept) => ({ ...kept, codes: kept.codes.filter((code) => !gone.has(code)) }));
}
