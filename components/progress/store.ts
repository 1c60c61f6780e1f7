// Who is learning on this device, and her record.
import { useMemo } from "react";
import { KEPT } from "@/lib/kept/kinds.ts";
import {
  NO_RECORD,
  type Learner,
  type LearnerRecord,
  type Member,
  type Roster,
} from "@/lib/progress/format.ts";
import { currentMember } from "@/lib/progress/roster.ts";
import { isEmbedded } from "../address/embed.ts";
import { readStored, useStorageValue, writeStored } from "../storage/areas.ts";
import { CLASS, keptSlot, roster, takeUpUnsaved } from "../storage/kept.ts";
import { adoptOldProgress } from "../storage/oldProgress.ts";
import { saved } from "../storage/slots.ts";
import { seatedLearner } from "../stage/seat.ts";
import { currentWho, useWho } from "../stage/who.ts";

/** A tab that has joined a class stays its pupil's, whoever is chosen in another. */
function memberHere(): Member {
  const known = roster.read();
  return currentMember({ ...known, current: seatedLearner() ?? known.current });
}

export function currentLearnerId(): string {
  return memberHere().id;
}

export function isMember(id: string): boolean {
  return roster.read().learners.some((member) => member.id === id);
}

/** The class's is always empty. */
export function readRecordOf(owner: string): LearnerRecord {
  return owner === CLASS ? NO_RECORD : keptSlot(KEPT.record, owner).read();
}

let hasAskedToPersist = false;

/** There is now something to lose. Firefox puts the question to the learner, so a tab asks only once. */
export function askToPersist(): void {
  if (hasAskedToPersist || isEmbedded() || readStored("tab", "asked-to-persist")) return;
  hasAskedToPersist = true;
  writeStored("tab", "asked-to-persist", "1");
  globalThis.navigator?.storage?.persist?.().catch(() => false);
}

export function useRoster(): Roster | undefined {
  return useStorageValue(roster.read);
}

/** Undefined in the prerendered page. */
export function useLearner(): Learner | undefined {
  const member = useStorageValue(memberHere);
  const record = useStorageValue(() => member && readRecordOf(member.id));
  return useMemo(() => member && record && { ...member, ...record }, [member, record]);
}

export function currentOwner(): string {
  return currentWho() === "class" ? CLASS : currentLearnerId();
}

/** Whose work new work is: the current learner's or, while presenting, the class's. */
export function useOwner(): string | undefined {
  const learner = useStorageValue(currentLearnerId);
  return useWho() === "class" ? CLASS : learner;
}

if (globalThis.addEventListener !== undefined) {
  if (takeUpUnsaved()) void saved();
  void adoptOldProgress();
}
