// All that passes through the relay, which refuses anything else.
import * as v from "valibot";
import { EventSchema } from "../progress/events.ts";
import { Count, Id, listOf, matching } from "../progress/fields.ts";
import { MAX_PUPILS, PupilName, PupilSchema } from "../teach/pupils.ts";
import { CODE } from "./code.ts";
import { LIMITS, MOST_EVENTS_SENT } from "./limits.ts";
import { WallSchema } from "./tiles.ts";
import { ActivityHref, Board, Cells, Digest, PlaceSchema, Secret } from "./fields.ts";

/** A room is the digest of its teacher's key, and a device is the digest of its token. Nobody else can claim either. */
// eslint-disable-next-line es-x/no-set-prototype-union -- this is Valibot's, and not a Set's
export const HandshakeSchema = v.union([
  v.strictObject({ key: Secret }),
  v.strictObject({ token: Secret, room: Digest }),
  v.strictObject({ token: Secret, code: matching(CODE) }),
]);

export const REFUSALS = ["invalid", "no-class", "clash", "guesses", "busy", "crowded", "too-fast"] as const;
export type Refusal = (typeof REFUSALS)[number];

const Words = v.pipe(v.string(), v.maxLength(400));
/** One kept thing, or one round. Whoever receives it reads it by its kind's own schema. */
const Parcels = listOf(v.object({ name: matching(/^[\w:-]{1,120}$/), value: v.unknown() }), 500);

export const SteerSchema = v.variant("to", [
  v.object({ to: v.literal("send"), activity: v.nullable(ActivityHref) }),
  v.object({ to: v.picklist(["pause", "lock", "hide-names"]), isOn: v.boolean() }),
  v.object({ to: v.picklist(["allow", "decline"]), device: Digest }),
  v.object({ to: v.literal("remove"), pupil: Id }),
  v.object({ to: v.literal("present"), board: Board }),
]);

/** From a pupil's device, or the teacher's phone, to the teacher. */
export const SaidSchema = v.variant("kind", [
  v.object({ kind: v.literal("hello"), isHidden: v.boolean() }),
  v.object({ kind: v.picklist(["fetch", "leave"]) }),
  v.object({ kind: v.literal("claim"), name: PupilName }),
  v.object({
    kind: v.literal("work"),
    batch: Id,
    pupil: Id,
    events: listOf(EventSchema, MOST_EVENTS_SENT),
    parcels: Parcels,
    place: v.nullable(PlaceSchema),
  }),
  v.object({ kind: v.literal("pair"), pass: Secret }),
  v.object({ kind: v.literal("steer"), steer: SteerSchema }),
]);

export const SETBACKS = ["moved", "removed", "declined", "full"] as const;

const StandingSchema = v.variant("is", [
  v.object({
    is: v.literal("choosing"),
    names: listOf(v.omit(PupilSchema, ["id"]), MAX_PUPILS),
    setback: v.nullable(v.picklist(SETBACKS)),
  }),
  v.object({
    is: v.literal("seated"),
    pupil: PupilSchema,
    activity: v.nullable(ActivityHref),
    isPaused: v.boolean(),
  }),
  v.object({ is: v.picklist(["asking", "locked", "over"]) }),
]);

const PollSchema = v.object({
  id: Id,
  prompt: Words,
  /** With a `turn`, the answer is a move. */
  turn: v.nullable(v.picklist(["X", "O"])),
  boards: listOf(Cells, 2),
  /** With none, the answer is a square. */
  choices: listOf(
    v.object({ label: Words, picture: v.optional(v.picklist(["X", "O", "cat", "nobody"])) }),
    9,
  ),
  isMany: v.boolean(),
  isClosed: v.boolean(),
});

/** From the teacher to the devices that she names. */
export const NewsSchema = v.variant("kind", [
  v.object({ kind: v.literal("standing"), standing: StandingSchema }),
  v.object({ kind: v.literal("belongings"), pupil: PupilSchema, parcels: Parcels }),
  v.object({ kind: v.literal("saved"), batch: Id }),
  /** `vote` is what this pupil has answered, if anything. */
  v.object({ kind: v.literal("poll"), poll: v.nullable(PollSchema), vote: listOf(Count, 9) }),
  v.object({ kind: v.literal("wall"), wall: WallSchema }),
]);

export const TellSchema = v.object({ to: listOf(Digest, LIMITS.devices), news: NewsSchema });

export type Handshake = v.InferOutput<typeof HandshakeSchema>;
export type Steer = v.InferOutput<typeof SteerSchema>;
export type Said = v.InferOutput<typeof SaidSchema>;
export type Work = Extract<Said, { kind: "work" }>;
export type Parcel = Work["parcels"][number];
export type Standing = v.InferOutput<typeof StandingSchema>;
export type Poll = v.InferOutput<typeof PollSchema>;
export type News = v.InferOutput<typeof NewsSchema>;

export interface Welcome {
  readonly room: string;
  /** These two are the teacher's alone. `hosts` are where other devices can reach this server. */
  readonly code?: string;
  readonly hosts?: readonly string[];
}

export interface ToRelay {
  say: (said: Said) => void;
  tell: (message: v.InferOutput<typeof TellSchema>) => void;
  /** Asks every device in the room to say hello. */
  call: () => void;
}

/** A `tab` is one connection. A device may have several. */
export interface FromRelay {
  welcome: (welcome: Welcome) => void;
  said: (said: Said, device: string, tab: string) => void;
  news: (news: News, tab: string) => void;
  call: () => void;
  left: (tab: string) => void;
  refused: (refusal: Refusal) => void;
}
