// The way to anything that is kept on the device: by its kind, which must be in the list.
import { holdsWork, type Kind } from "@/lib/kept/kind.ts";
import { KEPT, kindOf } from "@/lib/kept/kinds.ts";
import { mergedThing, type Things } from "@/lib/kept/things.ts";
import { MAX_LEARNERS, type Roster } from "@/lib/progress/format.ts";
import { FIRST_ROSTER, withDistinctNames } from "@/lib/progress/roster.ts";
import { storedKeys, writeStored } from "./areas.ts";
import { hasSetAside, setAside } from "./setAside.ts";
import { faultyKeys, isDeviceFailing, openKeys, slotFor, type Slot } from "./slots.ts";
import { retireSources } from "./sources.ts";
import { unsavedKeys } from "./unsaved.ts";

/** Whose work it is when it is nobody's in particular. It ends with the tab. No learner can have this id. */
export const CLASS = "(class)";
/** Her sets and results belong to no learner, whoever is learning. */
export const TEACHER = "(teacher)";

const RECORD = "learner:";

function keyOf(owner: string, name: string): string {
  if (owner === TEACHER) return name;
  return name === KEPT.record.name ? RECORD + owner : `work:${owner}:${name}`;
}

/** The reverse of `keyOf`. */
function placeOf(key: string): { readonly owner: string; readonly name: string } {
  if (key.startsWith(RECORD)) return { owner: key.slice(RECORD.length), name: KEPT.record.name };
  const [, owner = TEACHER, name = key] = /^work:([^:]+):(.+)/.exec(key) ?? [];
  return { owner, name };
}

function open<T>(kind: Kind<T>, key: string, area: "device" | "tab", empty = (): T => kind.empty): Slot<T> {
  return slotFor({
    area,
    key,
    empty,
    schema: kind.schema,
    version: kind.version,
    merge: (stored, unsaved) => mergedThing(kind, stored, unsaved),
    isWork: (value) => area === "device" && holdsWork(kind, value),
    mayReplace(fault, text) {
      if (area === "tab") return true;
      // A later release's list of learners may mean something else by each id.
      if (fault === "newer" || (kind.owner === "learner" && roster.fault() === "newer")) return false;
      return fault === null || setAside(text ?? "");
    },
  });
}

/** `part` is for a kind that has one for each lesson or step. */
/** The class may keep any kind in parts, since its work is never exported. */
export function keptSlot<T>(kind: Kind<T>, owner: string, part?: string): Slot<T> {
  const name = part ? `${kind.name}:${part}` : kind.name;
  if (kindOf(owner === CLASS && !kind.hasParts ? kind.name : name) !== kind)
    throw new Error(`${name} is not in the list of what is kept`);
  return open(kind, keyOf(owner, name), owner === CLASS ? "tab" : "device");
}

export function slotNamed(owner: string, name: string): Slot<unknown> | null {
  const kind = kindOf(name);
  return kind?.owner === (owner === TEACHER ? "teacher" : "learner")
    ? open(kind, keyOf(owner, name), "device")
    : null;
}

/** If the list of learners is lost, their work can still be found. */
function foundRoster(): Roster {
  const ids = new Set(storedKeys("device", "").map((key) => placeOf(key).owner));
  for (const other of [TEACHER, CLASS]) ids.delete(other);
  const learners = withDistinctNames([...ids].slice(0, MAX_LEARNERS).map((id) => ({ id, nickname: "" })));
  return learners[0] ? { ...FIRST_ROSTER, learners, current: learners[0].id } : FIRST_ROSTER;
}

export const roster: Slot<Roster> = open(KEPT.roster, KEPT.roster.name, "device", foundRoster);

function namesOf(whose: string): string[] {
  return [...new Set([...storedKeys("device", ""), ...unsavedKeys(), ...openKeys()])]
    .map(placeOf)
    .flatMap(({ owner, name }) => (owner === whose ? name : []));
}

/** All that a learner or the teacher has, including whatever could not be written. A `prefix` picks out some. */
export function thingsOf(owner: string, prefix = ""): Things {
  return Object.fromEntries(
    namesOf(owner).flatMap((name) => {
      const value = name.startsWith(prefix) ? slotNamed(owner, name)?.read() : undefined;
      return value === undefined || value === kindOf(name)?.empty ? [] : [[name.slice(prefix.length), value]];
    }),
  );
}

/** Erases all that is a learner's, even what this version cannot read. */
export function eraseLearner(id: string): void {
  for (const name of namesOf(id)) {
    slotNamed(id, name)?.erase();
    writeStored("device", keyOf(id, name), null);
  }
  retireSources(id);
}

/** Takes up what an earlier page in this tab could not save, so that it is tried again. Says whether there is any. */
export function takeUpUnsaved(): boolean {
  const places = unsavedKeys().map(placeOf);
  for (const { owner, name } of places) if (owner !== CLASS) (slotNamed(owner, name) ?? roster).read();
  return places.length > 0;
}

export function newerKeys(): string[] {
  roster.read();
  return faultyKeys("newer");
}

/** What is wrong with any of the things that this page has used. */
export function saveProblem(): "cannot-save" | "newer" | "damaged" | null {
  if (newerKeys().length > 0) return "newer";
  if (isDeviceFailing()) return "cannot-save";
  return hasSetAside() || faultyKeys("damaged").length > 0 ? "damaged" : null;
}
