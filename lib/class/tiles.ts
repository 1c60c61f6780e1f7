// The teacher's wall as plain data, which her laptop draws and also sends to her phone.
import * as v from "valibot";
import { Count, listOf } from "../progress/fields.ts";
import { MAX_PUPILS, PupilName, PupilSchema } from "../teach/pupils.ts";
import { ActivityHref, Board, Cells, Digest } from "./fields.ts";
import { LIMITS } from "./limits.ts";

export const STATES = ["stuck", "working", "done", "away"] as const;

/** She passed over a `win`, a `block` or a `fork` of her own, or let herself be `forked`. */
const SlipKind = v.picklist(["win", "block", "fork", "forked", "other"]);

const CauseSchema = v.object({
  kind: SlipKind,
  count: Count,
  direction: v.nullable(v.picklist(["rows", "columns", "diagonals"])),
  isOneBoard: v.boolean(),
});

const CommonestSchema = v.object({
  kind: SlipKind,
  pupils: Count,
  board: Board,
  /** One for each pupil who made it on this board. */
  squares: listOf(Count, MAX_PUPILS),
});

const TileSchema = v.object({
  ...PupilSchema.entries,
  state: v.picklist(STATES),
  answers: Count,
  cells: v.nullable(Cells),
  reached: Count,
  total: Count,
  games: v.object({ win: Count, draw: Count, loss: Count }),
  cause: v.nullable(CauseSchema),
  /** For how many minutes she has done nothing, once that is a worry. Otherwise 0. */
  idle: Count,
});

export const WallSchema = v.object({
  activity: v.nullable(ActivityHref),
  isPaused: v.boolean(),
  isLocked: v.boolean(),
  hidesNames: v.boolean(),
  tiles: listOf(TileSchema, MAX_PUPILS),
  commonest: v.nullable(CommonestSchema),
  /** `isInUse` tells a name that would move from a device that was removed. */
  requests: listOf(v.object({ device: Digest, name: PupilName, isInUse: v.boolean() }), 2 * LIMITS.devices),
  /** Those on the list who have not joined. */
  absent: listOf(PupilName, MAX_PUPILS),
});

export type Cause = v.InferOutput<typeof CauseSchema>;
export type Commonest = v.InferOutput<typeof CommonestSchema>;
export type Tile = v.InferOutput<typeof TileSchema>;
export type Wall = v.InferOutput<typeof WallSchema>;
