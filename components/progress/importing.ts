// Carrying out an import, and undoing it.
import * as v from "valibot";
import { digestOf } from "@/lib/game/canonical.ts";
import type { Backup } from "@/lib/kept/file.ts";
import { isUnused } from "@/lib/kept/import.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { listed, mergedThing, piecesOf, type Piece, type Things } from "@/lib/kept/things.ts";
import { MemberSchema, type Member } from "@/lib/progress/format.ts";
import { withMember, withoutMember } from "@/lib/progress/roster.ts";
import { eraseLearner, roster, slotNamed, TEACHER, thingsOf } from "../storage/kept.ts";
import { slotFor } from "../storage/slots.ts";
import { retireSources } from "../storage/sources.ts";
import { everything } from "./exporting.ts";
import { askToPersist, isMember } from "./store.ts";

const Touched = v.object({
  owner: v.string(),
  /** Whether the import added this learner. */
  isNew: v.boolean(),
  /** The things that it changed, as they were. Null stands for nothing. */
  before: v.record(v.string(), v.unknown()),
  /** A digest of each piece of work, as it left them. */
  after: v.record(v.string(), v.string()),
});
type Touched = v.InferOutput<typeof Touched>;

/** What each of the tab's imports changed, and the unused learner whose place it took, if it did. */
const imports = slotFor({
  area: "tab",
  key: "imports",
  schema: v.array(v.object({ replaced: v.array(MemberSchema), touched: v.array(Touched) })),
  empty: () => [],
});

const isChanged = ({ isNew, before }: Touched): boolean => isNew || Object.keys(before).length > 0;

/** Merges things into an owner's, and notes what it would take to put them back. */
function addTo(owner: string, things: Things, isNew: boolean): Touched {
  const before: Record<string, unknown> = {};
  for (const { name, kind, value } of listed(things)) {
    const slot = slotNamed(owner, name);
    const was = slot?.read();
    slot?.change((ours) => mergedThing(kind, ours, value));
    if (slot?.read() !== was) before[name] = was === kind.empty ? null : was;
  }
  const after = piecesOf(thingsOf(owner)).map(({ id, text }) => [id, digestOf(text)]);
  return { owner, isNew, before, after: Object.fromEntries(after) };
}

/** `members` says who each of the file's learners is here. It returns the owners who gained something. */
export function applyImport(file: Backup, members: readonly Member[]): string[] {
  const old = roster.read();
  const isCopy = members.length > 0 && isUnused(everything());
  const current = members[file.learners.findIndex(({ id }) => id === file.current)] ?? members[0];
  roster.change((known) =>
    isCopy && current
      ? { ...known, current: current.id, learners: [...members] }
      : members.reduce(withMember, known),
  );
  const touched = [
    ...members.map(({ id }, index) =>
      addTo(id, file.learners[index]?.things ?? {}, !old.learners.some((each) => each.id === id)),
    ),
    addTo(TEACHER, file.teacher, false),
  ];
  const replaced = old.learners.filter(({ id }) => !isMember(id));
  for (const { id } of replaced) eraseLearner(id);
  const changed = touched.filter(isChanged);
  if (changed.length > 0) imports.change((all) => [...all, { replaced, touched: changed }]);
  askToPersist();
  return changed.map(({ owner }) => owner);
}

/** A learner who has since been reset or removed is left so. */
const isHere = ({ owner }: Touched): boolean => owner === TEACHER || isMember(owner);

/** The imports that can be undone, the latest last. */
function undoable(): ReturnType<typeof imports.read> {
  return imports
    .read()
    .map((each) => ({ ...each, touched: each.touched.filter(isHere) }))
    .filter(({ touched }) => touched.length > 0);
}

export function canUndo(): boolean {
  return undoable().length > 0;
}

/** The work done since the last import that undoing it would take too. */
export function lostByUndo(): Piece[] {
  return (undoable().at(-1)?.touched ?? []).flatMap(({ owner, isNew, before, after }) => {
    const atStake = Object.entries(thingsOf(owner)).filter(([name]) => isNew || name in before);
    return piecesOf(Object.fromEntries(atStake)).filter(({ id, text }) => after[id] !== digestOf(text));
  });
}

export function undoImport(): void {
  const earlier = undoable();
  const last = earlier.pop();
  if (!last) return;
  const { touched, replaced } = last;
  const added = touched.flatMap(({ owner, isNew }) => (isNew ? owner : []));
  added.forEach(eraseLearner);
  roster.change((known) => added.reduce(withoutMember, replaced.reduce(withMember, known)));
  for (const { owner, before } of touched.filter(({ isNew }) => !isNew)) {
    if (KEPT.record.name in before) retireSources(owner);
    for (const { name, kind, value } of listed(before)) {
      const [slot, was] = [slotNamed(owner, name), v.safeParse(kind.schema, value)];
      if (value === null) slot?.erase();
      else if (was.success) slot?.change(() => was.output);
    }
  }
  imports.change(() => earlier);
}
