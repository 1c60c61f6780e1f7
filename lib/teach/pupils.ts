// The pupils whose records a teacher's device keeps.
import * as v from "valibot";
import { Count, Id, listOf } from "../progress/fields.ts";

export const MAX_PUPILS = 80;
export const MAX_PUPIL_NAME = 40;

export const PupilName = v.pipe(v.string(), v.maxLength(MAX_PUPIL_NAME));
export const PupilSchema = v.object({ id: Id, name: PupilName, picture: Count });
export const PupilsSchema = v.object({
  version: v.literal(1),
  /** One who is not listed keeps her record, but is not offered to those who join. */
  pupils: listOf(v.object({ ...PupilSchema.entries, isListed: v.boolean() }), MAX_PUPILS),
});

export type Pupil = v.InferOutput<typeof PupilSchema>;
export type Pupils = v.InferOutput<typeof PupilsSchema>;
export type KeptPupil = Pupils["pupils"][number];
