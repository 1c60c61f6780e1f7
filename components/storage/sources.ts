// The source of a learner's events. Merging counts rests on this: no two copies of a record add to the same source.
import { KEPT } from "@/lib/kept/kinds.ts";
import type { LearnerRecord } from "@/lib/progress/format.ts";
import { readStored, writeStored } from "./areas.ts";
import { newId } from "./newId.ts";
import { hasDeviceFailed } from "./slots.ts";

const keyOf = (learner: string): string => `${KEPT.source.name}:${learner}`;
const newSource = (): string => Date.now().toString(36).padStart(9, "0") + newId().slice(0, 5);

/** This browser's source for her, or a new one if her record has lost what the last one added. */
function lastingSource(learner: string, { sources }: LearnerRecord): string | null {
  const stored = readStored("device", keyOf(learner));
  if (stored && sources?.[stored]) return stored;
  const source = newSource();
  return writeStored("device", keyOf(learner), source) ? source : null;
}

const pageSources = new Map<string, string>();

/** Unsaved events may be exported and then lost here, so they need a source that no later page will add to. */
function pageSource(learner: string): string {
  const source = pageSources.get(learner) ?? newSource();
  pageSources.set(learner, source);
  return source;
}

/** The source of her next event, which changes if it turns out that the event cannot be saved. */
export function sourceFor(learner: string, record: LearnerRecord): () => string {
  const lasting = hasDeviceFailed() ? null : lastingSource(learner, record);
  return () => (lasting && !hasDeviceFailed() ? lasting : pageSource(learner));
}

/** For when her record is erased, or put back as it was. */
export function retireSources(learner: string): void {
  pageSources.delete(learner);
  writeStored("device", keyOf(learner), null);
}
