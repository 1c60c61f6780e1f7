// One sitting of a class, as the teacher's device holds it: who has which name, and what they are all to do.
import * as v from "valibot";
import { Id, listOf, Time } from "../progress/fields.ts";
import { MAX_PUPILS, PupilName, type KeptPupil } from "../teach/pupils.ts";
import { ActivityHref, Digest, Secret } from "./fields.ts";
import { LIMITS, SITTING_MS } from "./limits.ts";
import { SETBACKS, type Standing, type Steer } from "./protocol.ts";
import { pupilCalled, withPupil } from "./list.ts";

export const SittingSchema = v.object({
  key: Secret,
  until: Time,
  activity: v.nullable(ActivityHref),
  /** When the class was last given something to do, or let go on. */
  since: Time,
  isPaused: v.boolean(),
  isLocked: v.boolean(),
  hidesNames: v.boolean(),
  /** These three are by device: the pupil who is there, the name that it has asked for, and why it has none. */
  seats: v.record(Digest, Id),
  requests: v.record(Digest, PupilName),
  setbacks: v.record(Digest, v.picklist(SETBACKS)),
  /** Pupils who typed their own names, which no other pupil is shown. */
  typed: listOf(Id, 2 * MAX_PUPILS),
  /** The teacher's phone, and the pass that the next one may use, once. */
  phone: v.nullable(Digest),
  pass: v.nullable(Secret),
});
export type Sitting = v.InferOutput<typeof SittingSchema>;

export interface Room {
  readonly sitting: Sitting;
  readonly pupils: readonly KeptPupil[];
}

export function newSitting(key: string, activity: string | null, now: number): Sitting {
  return {
    ...{ key, activity, until: now + SITTING_MS, since: now, phone: null, pass: null },
    ...{ isPaused: false, isLocked: false, hidesNames: false },
    ...{ seats: {}, requests: {}, setbacks: {}, typed: [] },
  };
}

export function isOver({ until }: Sitting, now: number): boolean {
  return until <= now;
}

/** Strangers at the door must not be able to fill the teacher's storage. */
function withEntry<T>(
  entries: Record<string, T>,
  device: string,
  value: NoInfer<T> | null,
): Record<string, T> {
  const others = Object.entries(entries).filter(([each]) => each !== device);
  return Object.fromEntries(value === null ? others : [...others.slice(-LIMITS.devices), [device, value]]);
}

function deviceOf({ seats }: Sitting, pupil: string | undefined): string | undefined {
  return Object.keys(seats).find((device) => seats[device] === pupil);
}

/** The device is left with no name and no request. One that was removed stays so, until the teacher lets it in. */
export function unseated(sitting: Sitting, device: string, why: Sitting["setbacks"][string] | null): Sitting {
  const { seats, requests, setbacks } = sitting;
  return {
    ...sitting,
    seats: withEntry(seats, device, null),
    requests: withEntry(requests, device, null),
    setbacks: setbacks[device] === "removed" ? setbacks : withEntry(setbacks, device, why),
  };
}

function seated(room: Room, device: string, name: string): Room {
  const pupils = withPupil(room.pupils, name, room.sitting.key);
  const pupil = pupilCalled(pupils, name);
  if (!pupil) return { ...room, sitting: unseated(room.sitting, device, "full") };
  const holder = deviceOf(room.sitting, pupil.id);
  const sitting = unseated(holder ? unseated(room.sitting, holder, "moved") : room.sitting, device, null);
  const wasListed = pupilCalled(room.pupils, name)?.isListed;
  return {
    pupils,
    sitting: {
      ...sitting,
      seats: withEntry(sitting.seats, device, pupil.id),
      setbacks: withEntry(sitting.setbacks, device, null),
      typed: wasListed ? sitting.typed : [...new Set([...sitting.typed, pupil.id])].slice(-2 * MAX_PUPILS),
    },
  };
}

/** A device asks for a name. One that is in use, or any for a device that was removed, waits for the teacher. */
export function afterClaim(room: Room, device: string, name: string, now: number): Room {
  const { sitting, pupils } = room;
  if (standingOf(room, device, now).is !== "choosing") return room;
  const needsLeave =
    deviceOf(sitting, pupilCalled(pupils, name)?.id) ?? sitting.setbacks[device] === "removed";
  return needsLeave
    ? { pupils, sitting: { ...sitting, requests: withEntry(sitting.requests, device, name) } }
    : seated(room, device, name);
}

/** Each steer sets a value, so it does no harm if two of the teacher's tabs both carry it out. */
export function afterSteer(room: Room, steer: Steer, now: number): Room {
  if (isOver(room.sitting, now)) return room;
  const sitting = { ...room.sitting, until: now + SITTING_MS };
  const changed = (changes: Partial<Sitting>): Room => ({ ...room, sitting: { ...sitting, ...changes } });
  switch (steer.to) {
    case "send":
      return changed({ activity: steer.activity, since: now, isPaused: false });
    case "pause":
      return changed({ isPaused: steer.isOn, since: now });
    case "lock":
      return changed({ isLocked: steer.isOn });
    case "hide-names":
      return changed({ hidesNames: steer.isOn });
    case "present":
      return room;
    case "allow":
    case "decline": {
      const name = sitting.requests[steer.device];
      if (name === undefined) return room;
      return steer.to === "allow"
        ? seated({ ...room, sitting }, steer.device, name)
        : changed(unseated(sitting, steer.device, "declined"));
    }
    case "remove": {
      const device = deviceOf(sitting, steer.pupil);
      if (!device) return room;
      // A name that she made up is not offered next week.
      const isTyped = (id: string): boolean => id === steer.pupil && sitting.typed.includes(id);
      return {
        sitting: unseated(sitting, device, "removed"),
        pupils: room.pupils.map((each) => (isTyped(each.id) ? { ...each, isListed: false } : each)),
      };
    }
  }
}

/** All that a device is told about the class. It never says who else is there. */
export function standingOf({ sitting, pupils }: Room, device: string, now: number): Standing {
  const { seats, requests, setbacks, typed, activity, isPaused, isLocked } = sitting;
  if (isOver(sitting, now)) return { is: "over" };
  const own = pupils.find(({ id }) => id === seats[device]);
  if (own)
    return { is: "seated", pupil: { id: own.id, name: own.name, picture: own.picture }, activity, isPaused };
  if (requests[device] !== undefined) return { is: "asking" };
  if (isLocked) return { is: "locked" };
  const listed = pupils.filter(({ id, isListed }) => isListed && !typed.includes(id));
  return {
    is: "choosing",
    names: listed.map(({ name, picture }) => ({ name, picture })),
    setback: setbacks[device] ?? null,
  };
}
