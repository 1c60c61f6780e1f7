// The small parts that a class's messages and its stored state are both made of.
import * as v from "valibot";
import { Count, matching } from "../progress/fields.ts";

export const Secret = matching(/^[\da-z]{16,64}$/);
export const Digest = matching(/^[\w-]{22}$/);
export const Cells = matching(/^([XO-]{9}|[XO-]{16})$/);
export const Board = matching(/^[XO-]{9}[xo]$/);

/** A set's notes may take forty times 200 characters, each escaped. */
export const ActivityHref = v.pipe(
  matching(/^\/(learn\/[a-z-]+|puzzles|play|prove|code)\/([?#]\S*)?$/),
  v.maxLength(100_000),
);

/** Where a pupil is just now. Unlike her events, only the latest matters. */
export const PlaceSchema = v.object({
  /** As events name it. */
  activity: v.pipe(v.string(), v.maxLength(100)),
  cells: v.nullable(Cells),
  reached: Count,
  total: Count,
  isDone: v.boolean(),
  isHidden: v.boolean(),
});
export type Place = v.InferOutput<typeof PlaceSchema>;
