// The class's results are stored as the codes themselves, which carry their own version and checksum.
import * as v from "valibot";
import { remembered } from "@/lib/game/remembered.ts";
import { findCodes, type FoundCode } from "@/lib/teach/results/find.ts";
import { slotFor } from "../../browser/slots.ts";
import { mayReplace } from "../../progress/store.ts";

export const MAX_RESULTS = 2000;

export const keptResults = slotFor({
  area: "device",
  key: "results",
  schema: v.object({ version: v.literal(1), codes: v.array(v.string()) }),
  empty: () => ({ version: 1 as const, codes: [] }),
  mayReplace,
});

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
