// A pupil's place in a class. It belongs to the tab, so a tablet that goes home is an ordinary tablet again.
import * as v from "valibot";
import { SITTING_MS } from "@/lib/class/limits.ts";
import { opened } from "@/lib/class/parcels.ts";
import type { Parcel } from "@/lib/class/protocol.ts";
import { mergedThing } from "@/lib/kept/things.ts";
import { EventSchema } from "@/lib/progress/events.ts";
import { MAX_LEARNERS, MAX_NICKNAME_LENGTH, type LearnerRecord } from "@/lib/progress/format.ts";
import { memberCalled, withDistinctNames, withMember } from "@/lib/progress/roster.ts";
import { PupilSchema, type Pupil } from "@/lib/teach/pupils.ts";
import { isMember, readRecordOf } from "../../progress/store.ts";
import { NEARBY, SEATED } from "../../stage/seat.ts";
import { notifyReaders, storedKeys, writeStored } from "../../storage/areas.ts";
import { roster, slotNamed } from "../../storage/kept.ts";
import { slotFor, writeAll, type Slot } from "../../storage/slots.ts";

const SeatSchema = v.object({
  room: v.string(),
  code: v.string(),
  pupil: PupilSchema,
  learner: v.string(),
  until: v.number(),
  /** What the teacher last said. */
  activity: v.nullable(v.string()),
  isPaused: v.boolean(),
  /** The activity that this tab has been taken to. */
  opened: v.nullable(v.string()),
  /** The digest of each parcel that the teacher's device has saved. */
  saved: v.record(v.string(), v.string()),
});
export type Seat = v.InferOutput<typeof SeatSchema>;

export const seat: Slot<Seat | null> = slotFor({
  area: "tab",
  key: "class:seat",
  schema: v.nullable(SeatSchema),
  empty: () => null,
});

const OutboxSchema = v.object({
  learner: v.string(),
  room: v.string(),
  /** The order of the last event that was put in. */
  upTo: v.number(),
  events: v.array(EventSchema),
});
type Outbox = v.InferOutput<typeof OutboxSchema>;
const OUTBOX = "class:outbox:";

/** Her events that the teacher's device has yet to save. They outlast the tab, and wait for her next class here. */
export function outboxOf(pupil: string): Slot<Outbox> {
  const empty = (): Outbox => ({ learner: "", room: "", upTo: 0, events: [] });
  return slotFor({ area: "device", key: OUTBOX + pupil, schema: OutboxSchema, empty });
}

export function latestOrderIn({ events = [] }: LearnerRecord): number {
  return events.at(-1)?.order ?? 0;
}

/** Who she is on this device: whom she was last time, a learner of her name who is no other pupil, or a new one. */
function learnerFor({ id, name }: Pupil): string | null {
  const { learner: last } = outboxOf(id).read();
  if (isMember(last)) return last;
  const { learners } = roster.read();
  const others = storedKeys("device", OUTBOX).map((key) => outboxOf(key.slice(OUTBOX.length)).read().learner);
  const namesake = memberCalled(learners, name);
  if (namesake && !others.includes(namesake.id)) return namesake.id;
  if (learners.length >= MAX_LEARNERS) return null;
  const [member] = withDistinctNames([
    ...learners,
    { id, nickname: name.slice(0, MAX_NICKNAME_LENGTH) },
  ]).slice(-1);
  if (member) roster.change((known) => withMember(known, member));
  return id;
}

/** Makes this tab hers, with all that the teacher has kept of her work. It says why, if it cannot. */
export function sitDown(
  where: Pick<Seat, "room" | "code" | "pupil">,
  belongings: readonly Parcel[],
): "device-full" | "no-storage" | null {
  const { room, pupil } = where;
  const learner = learnerFor(pupil);
  if (!learner) return "device-full";
  roster.change((known) => ({ ...known, current: learner }));
  for (const { name, kind, value } of opened(belongings))
    slotNamed(learner, name)?.change((ours) => mergedThing(kind, ours, value));
  const latest = latestOrderIn(readRecordOf(learner));
  // What she did here between classes reaches the teacher in her record, and is not today's work.
  outboxOf(pupil.id).change((outbox) =>
    outbox.room === room && outbox.learner === learner ? outbox : { ...outbox, learner, room, upTo: latest },
  );
  const until = Date.now() + SITTING_MS;
  seat.change(() => ({ ...where, learner, until, activity: null, isPaused: false, opened: null, saved: {} }));
  if (!writeStored("tab", SEATED, learner)) return "no-storage";
  writeAll();
  return null;
}

export function standUp(): void {
  writeStored("tab", SEATED, null);
  writeStored("device", NEARBY, null);
  seat.erase();
  notifyReaders();
}
