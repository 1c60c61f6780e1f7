// Carrying out an import, and undoing it.
import * as v from "valibot";
import learners from "#messages/learners";
import type { ProgressFact } from "#messages/progress";
import { accept, refuse, type Parsed } from "@/lib/game/parsed.ts";
import {
  MAX_LEARNERS,
  RecordSchema,
  RosterSchema,
  type LearnerRecord,
  type Member,
  type Progress,
  type Roster,
} from "@/lib/progress/format.ts";
import { type Destination } from "@/lib/progress/import.ts";
import { mergedRecord } from "@/lib/progress/merge.ts";
import { hasStarted } from "@/lib/progress/next-step.ts";
import { readNickname, withMember, withoutMember } from "@/lib/progress/roster.ts";
import { slotFor } from "../browser/slots.ts";
import { askToPersist, eraseLearner, isMember, newId, recordSlot, roster } from "./store.ts";
import { displayName } from "./WhoseTurn.tsx";

const Snapshot = v.object({ roster: RosterSchema, records: v.record(v.string(), RecordSchema) });
type Snapshot = v.InferOutput<typeof Snapshot>;

/** The learners that the tab's last import touched, as they were before it and after it. */
const lastImport = slotFor({
  area: "tab",
  key: "last-import",
  schema: v.nullable(v.object({ before: Snapshot, after: Snapshot })),
  empty: () => null,
});

function snapshotOf(ids: readonly string[]): Snapshot {
  return { roster: roster.read(), records: Object.fromEntries(ids.map((id) => [id, recordSlot(id).read()])) };
}

/** Undoing must not take with it anything that has been earned since. */
export function canUndo(): boolean {
  const records = Object.entries(lastImport.read()?.after.records ?? {});
  const canonical = (record: LearnerRecord): string => JSON.stringify(v.parse(RecordSchema, record));
  return (
    records.length > 0 &&
    records.every(([id, record]) => isMember(id) && canonical(recordSlot(id).read()) === canonical(record))
  );
}

export function undoImport(): void {
  const last = lastImport.read();
  if (!last || !canUndo()) return;
  const { roster: old, records } = last.before;
  const added = Object.keys(records).filter((id) => !old.learners.some((member) => member.id === id));
  const replaced = old.learners.filter(
    ({ id }) => !last.after.roster.learners.some((member) => member.id === id),
  );
  roster.change((known) => added.reduce(withoutMember, replaced.reduce(withMember, known)));
  for (const [id, record] of Object.entries(records)) {
    if (added.includes(id)) eraseLearner(id);
    else recordSlot(id).change(() => record);
  }
  lastImport.change(() => null);
}

export function isUnused({ learners: [first, second] }: Roster): boolean {
  return first !== undefined && !second && !first.nickname && !hasStarted(recordSlot(first.id).read());
}

/** Who each of the file's learners will be, or why the choices made so far will not do. */
export function membersFor(
  file: Progress,
  destinations: readonly (Destination | null)[],
): Parsed<Member[], ProgressFact> {
  const here = roster.read().learners;
  const members: Member[] = [];
  for (const [index, destination] of destinations.entries()) {
    if (!destination) return refuse("ambiguous", { tag: "progress.import.choose" });
    const known = "id" in destination ? here.find(({ id }) => id === destination.id) : undefined;
    if (known && members.includes(known))
      return refuse("ambiguous", { tag: "progress.import.twice", name: displayName(known) });
    const others = [...here.filter(({ nickname }) => nickname || !isUnused(roster.read())), ...members];
    const nickname = known
      ? accept(known.nickname)
      : readNickname(others, "nickname" in destination ? destination.nickname : "", learners("unnamed"));
    if (!nickname.ok) return nickname;
    const id = file.learners[index]?.id ?? "";
    // An unused device becomes a copy of the file.
    members.push(
      known ?? { id: isUnused(roster.read()) && !isMember(id) ? id : newId(), nickname: nickname.value },
    );
  }
  const count = new Set([...(isUnused(roster.read()) ? [] : here), ...members]).size;
  return count > MAX_LEARNERS
    ? refuse("too-long", { tag: "progress.file.too-many-learners", count, limit: MAX_LEARNERS })
    : accept(members);
}

export function applyImport(file: Progress, members: readonly Member[]): void {
  const ids = members.map(({ id }) => id);
  const before = snapshotOf(ids);
  const wasUnused = isUnused(before.roster);
  file.learners.forEach((theirs, index) =>
    recordSlot(ids[index] ?? "").change((ours) => mergedRecord(ours, theirs)),
  );
  const current = ids[file.learners.findIndex(({ id }) => id === file.current)] ?? ids[0] ?? "";
  roster.change((known) =>
    wasUnused ? { ...known, current, learners: [...members] } : members.reduce(withMember, known),
  );
  const after = snapshotOf(ids);
  lastImport.change(() => ({ before, after }));
  askToPersist();
}
