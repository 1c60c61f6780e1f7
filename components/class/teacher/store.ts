// A class as the teacher's device keeps it. Each of her tabs hears every message, so every change here can be made twice.
import * as v from "valibot";
import t from "#messages/class";
import { fragmentOf } from "@/lib/puzzles/boards.ts";
import { MOST_WORK_KEPT } from "@/lib/class/limits.ts";
import { LogSchema, NO_LOG, withWork, type Log } from "@/lib/class/log.ts";
import { opened } from "@/lib/class/parcels.ts";
import type { Steer, Work } from "@/lib/class/protocol.ts";
import { withList } from "@/lib/class/list.ts";
import { resultIn } from "@/lib/class/results.ts";
import { afterSteer, newSitting, SittingSchema, type Room, type Sitting } from "@/lib/class/sitting.ts";
import { workIn } from "@/lib/kept/file.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { mergedThing } from "@/lib/kept/things.ts";
import type { LearnerRecord } from "@/lib/progress/format.ts";
import { withEvent } from "@/lib/progress/reduce.ts";
import { queryOf } from "@/lib/input/query.ts";
import { formatResultCode } from "@/lib/puzzles/result-code.ts";
import type { Pupil } from "@/lib/teach/pupils.ts";
import { askToPersist } from "../../progress/store.ts";
import { notifyReaders, storedKeys, writeStored } from "../../storage/areas.ts";
import { slotFor, type Slot } from "../../storage/slots.ts";
import { keepCodes } from "../../teach/results/kept.ts";
import { erasePupil, keptPupils, slotOfPupil, thingsOfPupil } from "../../teach/results/pupils.ts";
import { sitePath } from "../../ui/Link.tsx";
import { UNTIL } from "../../stage/seat.ts";
import { newSecret } from "../relay.ts";

const LOG = "class:log:";

/** It stays once it is over, so that work which arrives late is still taken in. */
export const sitting: Slot<Sitting | null> = slotFor({
  area: "device",
  key: "class:sitting",
  schema: v.nullable(SittingSchema),
  empty: () => null,
});

export function logOf(pupil: string): Slot<Log> {
  return slotFor({ area: "device", key: LOG + pupil, schema: LogSchema, empty: () => NO_LOG });
}

export function roomNow(): Room | null {
  const now = sitting.read();
  return now && { sitting: now, pupils: keptPupils.read().pupils };
}

/** Every page reads this much, to know whether to load the rest. */
function noteUntil(): void {
  writeStored("device", UNTIL, String(sitting.read()?.until ?? 0));
  notifyReaders();
}

export function changeSitting(change: (before: Sitting) => Sitting): void {
  const key = sitting.read()?.key;
  sitting.change((now) => (now && now.key === key ? change(now) : now));
  noteUntil();
}

export function changeRoom(change: (before: Room) => Room): void {
  const before = roomNow();
  if (!before) return;
  changeSitting((now) => change({ ...before, sitting: now }).sitting);
  keptPupils.change((kept) => {
    const { pupils } = change({ ...before, pupils: kept.pupils });
    return pupils === kept.pupils ? kept : { ...kept, pupils: [...pupils] };
  });
}

/** A name that a child typed and gave up, with no work done under it, is nobody's. */
export function forgetIfMadeUp(pupil: string): void {
  const { attempts, lessons, skills, games } = slotOfPupil(pupil, KEPT.record.name)?.read() as LearnerRecord;
  const isBlank = [attempts ?? [], lessons, skills, games].every((part) => Object.keys(part).length === 0);
  if (isBlank && sitting.read()?.typed.includes(pupil)) erasePupil(pupil);
}

export function steer(how: Steer): void {
  const now = Date.now();
  changeRoom((room) => afterSteer(room, how, now));
  if (how.to === "remove") forgetIfMadeUp(how.pupil);
  if (how.to === "present" && !document.hidden)
    location.assign(
      sitePath(
        `/puzzles/${queryOf({ boards: how.board, present: "1" })}${fragmentOf({ title: t("commonest.title"), notes: [] })}`,
      ),
    );
}

function hasWork(pupil: string): boolean {
  const isSeated = Object.values(sitting.read()?.seats ?? {}).includes(pupil);
  return isSeated || slotOfPupil(pupil, KEPT.record.name)?.read() !== KEPT.record.empty;
}

/** The pupils as they would be with this list, or null if there is no room for it. */
export function listAfter(names: readonly string[]): ReturnType<typeof withList> {
  return withList(keptPupils.read().pupils, names, "", hasWork);
}

export function setList(names: readonly string[]): void {
  const salt = newSecret();
  keptPupils.change((kept) => ({
    ...kept,
    pupils: [...(withList(kept.pupils, names, salt, hasWork) ?? kept.pupils)],
  }));
  // A pupil whom the teacher has listed is no secret, even if she first typed her own name.
  changeSitting((now) => ({ ...now, typed: [] }));
}

export function startClass(activity: string | null): void {
  for (const key of storedKeys("device", LOG)) logOf(key.slice(LOG.length)).erase();
  const fresh = newSitting(newSecret(), activity, Date.now());
  sitting.change(() => fresh);
  noteUntil();
  askToPersist();
}

export function endClass(): void {
  const until = Date.now();
  changeSitting((now) => ({ ...now, until, phone: null, pass: null }));
}

/** Adds a batch to her record, her log and the class table. */
export function takeWork(pupil: Pupil, work: Work): void {
  const { events, parcels } = work;
  const hasRoom =
    parcels.length === 0 || JSON.stringify(workIn(thingsOfPupil(pupil.id))).length < MOST_WORK_KEPT;
  for (const { name, kind, value } of opened(parcels))
    if (hasRoom || name === KEPT.record.name)
      slotOfPupil(pupil.id, name)?.change((ours) => mergedThing(kind, ours, value));
  // Her log has the events, so this copy of her record needs only what they add up to.
  (slotOfPupil(pupil.id, KEPT.record.name) as Slot<LearnerRecord>).change((record) => {
    const counted = events.reduce(withEvent, record);
    return counted === record ? record : { ...counted, events: [] };
  });
  const now = Date.now();
  const log = logOf(pupil.id);
  log.change((before) => withWork(before, work, now));

  if (events.length + parcels.length === 0) return;
  // Going on in the proof changes her work, and makes no event.
  const activities = new Set([...log.read().entries.slice(-1), ...events].map(({ activity }) => activity));
  const things = thingsOfPupil(pupil.id);
  keepCodes(
    [...activities].flatMap((activity) => resultIn(things, pupil, activity) ?? []).map(formatResultCode),
  );
}
