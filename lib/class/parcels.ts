// A learner's record and work in hand, in pieces small enough to send. Merging a piece twice adds nothing.
import * as v from "valibot";
import { digestOf } from "../game/canonical.ts";
import { recordIn, workIn } from "../kept/file.ts";
import { isNewer, type Kind } from "../kept/kind.ts";
import { KEPT, kindOf } from "../kept/kinds.ts";
import type { Things } from "../kept/things.ts";
import { isBegun } from "../progress/practice/round.ts";
import { MOST_WORK_SENT } from "./limits.ts";
import type { Parcel } from "./protocol.ts";

export interface Labelled extends Parcel {
  /** It is sent again when its `digest` is not the one that was last saved under its `label`. */
  readonly label: string;
  readonly digest: string;
}

export function roundsIn(things: Things): typeof KEPT.rounds.empty {
  return (things[KEPT.rounds.name] as typeof KEPT.rounds.empty | undefined) ?? KEPT.rounds.empty;
}

/** The record comes first, and goes only once: after that her events keep the other copy up to date. */
export function parcelsOf(things: Things): Labelled[] {
  const { name: record } = KEPT.record;
  const rounds = roundsIn(things);
  const digest = (value: unknown): string => digestOf(JSON.stringify(value));
  return [
    { name: record, label: record, digest: record, value: { ...recordIn(things), events: [] } },
    ...Object.entries(workIn(things)).flatMap(([name, value]) =>
      name === KEPT.rounds.name ? [] : { name, label: name, digest: digest(value), value },
    ),
    ...rounds.value.filter(isBegun).map((round) => ({
      name: KEPT.rounds.name,
      label: `round ${round.id}`,
      digest: digest(round),
      value: { ...rounds, value: [round] },
    })),
  ];
}

/** As many as one message holds. One that is too large by itself can never go, and must not hold up the rest. */
export function fitting<P extends Parcel>(parcels: readonly P[]): { parcels: P[]; isAll: boolean } {
  const sized = parcels
    .map((parcel) => ({ parcel, size: JSON.stringify(parcel).length }))
    .filter(({ size }) => size <= MOST_WORK_SENT);
  let room = MOST_WORK_SENT;
  // The least size keeps their number within what a message may list.
  const fits = sized.filter(({ size }) => (room -= Math.max(size, MOST_WORK_SENT / 400)) >= 0);
  return { parcels: fits.map(({ parcel }) => parcel), isAll: fits.length === sized.length };
}

/** Those that are a learner's, and are what their names say. */
export function opened(parcels: readonly Parcel[]): { name: string; kind: Kind; value: unknown }[] {
  return parcels.flatMap(({ name, value }) => {
    const kind = kindOf(name);
    const read =
      kind?.owner === "learner" && !isNewer(value, kind.version) && v.safeParse(kind.schema, value);
    return kind && read && read.success ? { name, kind, value: read.output } : [];
  });
}
