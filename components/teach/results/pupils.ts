// The teacher's copy of each pupil's record and work.
import { KEPT } from "@/lib/kept/kinds.ts";
import type { Things } from "@/lib/kept/things.ts";
import { keptSlot, slotNamed, TEACHER, thingsOf } from "../../storage/kept.ts";
import type { Slot } from "../../storage/slots.ts";

export const keptPupils = keptSlot(KEPT.pupils, TEACHER);

const prefixOf = (pupil: string): string => `pupil:${pupil}:`;

export function slotOfPupil(pupil: string, name: string): Slot<unknown> | null {
  return slotNamed(TEACHER, prefixOf(pupil) + name);
}

export function thingsOfPupil(pupil: string): Things {
  return thingsOf(TEACHER, prefixOf(pupil));
}

export function erasePupil(pupil: string): void {
  for (const name of Object.keys(thingsOfPupil(pupil))) slotOfPupil(pupil, name)?.erase();
  keptPupils.change((kept) => ({ ...kept, pupils: kept.pupils.filter(({ id }) => id !== pupil) }));
}
