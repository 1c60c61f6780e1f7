// Release 0.1 kept all its learners under one key.
import * as v from "valibot";
import { readBackup, recordIn } from "@/lib/kept/file.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { mergedThing } from "@/lib/kept/things.ts";
import { memberCalled, withMember } from "@/lib/progress/roster.ts";
import { readStored, writeStored } from "./areas.ts";
import { keptSlot, roster } from "./kept.ts";
import { newId } from "./newId.ts";
import { setAside } from "./setAside.ts";
import { saved, slotFor } from "./slots.ts";

const { name: key, version, schema } = KEPT.oldProgress;
/** All that release 0.2 left there. */
const Moved = v.pipe(v.string(), v.parseJson(), v.object({ movedTo: v.string() }));

/** Gives each learner her own keys. The old one is removed only once they have all been written. */
export async function adoptOldProgress(): Promise<void> {
  const text = readStored("device", key);
  if (text === null) return;
  if (v.is(Moved, text)) return void writeStored("device", key, null);
  const old = slotFor({ area: "device", key, version, schema, empty: () => null });
  if (old.fault() === "newer" || roster.fault() === "newer") return;
  const file = readBackup(text);
  if (!file.ok) return void (setAside(text) && old.erase());

  const { current, learners } = file.value;
  const members = learners.map(({ id, nickname }) => ({ id, nickname }));
  if (members.length > 0 && readStored("device", roster.key) === null)
    roster.change((known) => ({ ...known, current, learners: members }));
  const has = (wanted: string): boolean => roster.read().learners.some(({ id }) => id === wanted);
  for (const { id, nickname, things } of learners) {
    const member = memberCalled(roster.read().learners, nickname) ?? { id: has(id) ? newId() : id, nickname };
    roster.change((known) => withMember(known, member));
    if (has(member.id))
      keptSlot(KEPT.record, member.id).change((ours) => mergedThing(KEPT.record, ours, recordIn(things)));
    else if (!setAside(text)) return;
  }
  if (await saved()) old.erase();
}
