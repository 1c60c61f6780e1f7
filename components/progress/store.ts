// The learners on this device and their records. docs/progress.md lists the keys.
import { useMemo } from "react";
import { hasCounted, withEvent, type LearnerEvent } from "@/lib/progress/events.ts";
import {
  FORMAT,
  MAX_LEARNERS,
  NO_RECORD,
  readProgress,
  RecordSchema,
  RosterSchema,
  type Learner,
  type LearnerRecord,
  type Progress,
  type Roster,
} from "@/lib/progress/format.ts";
import { mergedRecord } from "@/lib/progress/merge.ts";
import {
  currentMember,
  FIRST_ROSTER,
  memberCalled,
  withDistinctNames,
  withMember,
} from "@/lib/progress/roster.ts";
import { download } from "../browser/download.ts";
import { isEmbedded } from "../browser/embed.ts";
import { eraseSlots, isDeviceFailing, saved, slotFor, type Slot } from "../browser/slots.ts";
import { onOutsideChange, readStored, storedKeys, useStorageValue, writeStored } from "../browser/storage.ts";
import { currentParams, usePresenting } from "../browser/url.ts";

/** Where release 0.1 kept everything. */
const OLD_KEY = "progress";
/** Left there afterwards. A tab of that release takes it for a newer version's, and stops saving. */
const FORWARDING = JSON.stringify({ format: FORMAT, version: 2, movedTo: "learners" });
const ROSTER_KEY = "learners";
const RECORD_KEY = "learner:";
const SET_ASIDE = "set-aside:";

/** Whose work it is when it is nobody's in particular. No learner can have this id. */
export const CLASS = "(class)";

let hasSetAside = false;

export function setAsideKeys(): string[] {
  return storedKeys("device", SET_ASIDE);
}

/** Copies text to a key of its own, and says whether the copy is safe. */
function setAside(text: string): boolean {
  const keys = setAsideKeys();
  let number = 1;
  while (keys.includes(SET_ASIDE + number)) number += 1;
  const isSafe =
    keys.some((key) => readStored("device", key) === text) || writeStored("device", SET_ASIDE + number, text);
  hasSetAside ||= isSafe;
  return isSafe;
}

/** The keys that hold a later release's data, which stays where that release will look for it. */
export function newerKeys(): string[] {
  const isNewer = (key: string, version: number): boolean => {
    const text = readStored("device", key);
    return text !== FORWARDING && Number(/"version":\s*(\d+)/.exec(text?.slice(0, 80) ?? "")?.[1]) > version;
  };
  return [...(isNewer(OLD_KEY, 1) ? [OLD_KEY] : []), ...(isNewer(ROSTER_KEY, 2) ? [ROSTER_KEY] : [])];
}

export function displaceNewer(): Promise<boolean> {
  for (const key of newerKeys())
    if (setAside(readStored("device", key) ?? "")) writeStored("device", key, null);
  return saved();
}

export function mayReplace(damagedText: string | null): boolean {
  return newerKeys().length === 0 && (damagedText === null || setAside(damagedText));
}

/** If the list of learners is lost, their records can still be found. */
function foundRoster(): Roster {
  const ids = storedKeys("device", RECORD_KEY).map((key) => key.slice(RECORD_KEY.length));
  const learners = withDistinctNames(ids.slice(0, MAX_LEARNERS).map((id) => ({ id, nickname: "" })));
  return learners[0] ? { ...FIRST_ROSTER, learners, current: learners[0].id } : FIRST_ROSTER;
}

export const roster = slotFor<Roster>({
  area: "device",
  key: ROSTER_KEY,
  schema: RosterSchema,
  empty: foundRoster,
  mayReplace,
});

export function recordSlot(id: string): Slot<LearnerRecord> {
  return slotFor<LearnerRecord>({
    area: "device",
    key: RECORD_KEY + id,
    schema: RecordSchema,
    empty: () => NO_RECORD,
    mayReplace,
  });
}

export function currentLearnerId(): string {
  return currentMember(roster.read()).id;
}

export function isMember(id: string): boolean {
  return roster.read().learners.some((member) => member.id === id);
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(36)).join("");
}

/** Erases a record and the work in hand that goes with it. */
export function eraseLearner(id: string): void {
  eraseSlots(RECORD_KEY + id);
  eraseSlots(`work:${id}`);
}

/** The current learner's record, or the class's, which is always empty. */
export function readRecordOf(owner: string): LearnerRecord {
  return owner === CLASS ? NO_RECORD : recordSlot(owner).read();
}

let hasAskedToPersist = false;

/** Counts an event, unless it is the class's or has been counted. Says whether it was new to its learner. */
export function countEvent(owner: string, event: LearnerEvent): boolean {
  if (owner === CLASS || !isMember(owner)) return true;
  const slot = recordSlot(owner);
  if (hasCounted(slot.read(), event.attempt)) return false;
  slot.insist((record) => (isMember(owner) ? withEvent(record, event) : record));
  askToPersist();
  return true;
}

/** There is now something to lose. Firefox puts the question to the learner, so a tab asks only once. */
export function askToPersist(): void {
  if (hasAskedToPersist || isEmbedded() || readStored("tab", "asked-to-persist")) return;
  hasAskedToPersist = true;
  writeStored("tab", "asked-to-persist", "1");
  globalThis.navigator?.storage?.persist?.().catch(() => false);
}

/** Everything, including whatever could not be written, as a file holds it. */
export function wholeProgress(): Progress {
  const all = roster.read();
  const learners = all.learners.map((member) => ({ ...member, ...recordSlot(member.id).read() }));
  return { format: FORMAT, version: 1, current: currentMember(all).id, learners };
}

export function saveJson(name: string, text: string): void {
  download(new Blob([text], { type: "application/json" }), name);
}

export function useRoster(): Roster | undefined {
  return useStorageValue(roster.read);
}

/** Undefined in the prerendered page. */
export function useLearner(): Learner | undefined {
  const member = useStorageValue(() => currentMember(roster.read()));
  const record = useStorageValue(() => member && recordSlot(member.id).read());
  return useMemo(() => member && record && { ...member, ...record }, [member, record]);
}

export function isPresenting(): boolean {
  return currentParams().get("present") === "1";
}

export function currentOwner(): string {
  return isPresenting() ? CLASS : currentLearnerId();
}

/** Whose work new work is: the current learner's or, while presenting, the class's. */
export function useOwner(): string | undefined {
  const learner = useStorageValue(currentLearnerId);
  return usePresenting() ? CLASS : learner;
}

export function saveProblem(): "cannot-save" | "newer" | "damaged" | null {
  if (newerKeys().length > 0) return "newer";
  if (isDeviceFailing()) return "cannot-save";
  return hasSetAside || roster.isDamaged() || recordSlot(currentLearnerId()).isDamaged() ? "damaged" : null;
}

/** Moves what release 0.1 stored into place, and anything that a tab of it has stored since. */
async function adoptOldProgress(): Promise<void> {
  const text = readStored("device", OLD_KEY);
  if (text === null || text === FORWARDING || newerKeys().length > 0) return;
  const reading = readProgress(text);
  if (reading.kind !== "read" && !setAside(text)) return;
  if (reading.kind === "read") {
    const { current, learners } = reading.progress;
    const isFirst = readStored("device", ROSTER_KEY) === null;
    const named = withDistinctNames(learners);
    if (isFirst)
      roster.change((known) => ({
        ...known,
        current,
        learners: named.map(({ id, nickname }) => ({ id, nickname })),
      }));
    for (const { id, nickname, ...record } of named) {
      const member = memberCalled(roster.read().learners, nickname) ?? {
        id: isMember(id) ? newId() : id,
        nickname,
      };
      roster.change((known) => withMember(known, member));
      if (isMember(member.id)) recordSlot(member.id).change((ours) => mergedRecord(ours, record));
      else if (!setAside(text)) return;
    }
  }
  if ((await saved()) && readStored("device", OLD_KEY) === text) writeStored("device", OLD_KEY, FORWARDING);
}

if (globalThis.addEventListener !== undefined) void adoptOldProgress();
onOutsideChange(() => void adoptOldProgress());
