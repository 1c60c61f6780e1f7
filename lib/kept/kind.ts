// What must be said about anything that is stored. `kinds.ts` lists them all.
import * as v from "valibot";
import { ranked } from "../game/canonical.ts";

/** How a kind's pieces are named to a person. Each has a message under `progress.kept`. */
export type Topic =
  | "record"
  | "matches"
  | "rounds"
  | "tasks"
  | "wall"
  | "menace"
  | "rules"
  | "sets"
  | "results"
  | "pupils"
  | "programs"
  | "adapters";

type Pieces = Readonly<Record<string, unknown>>;

export interface Kind<T = unknown> {
  /** Its key or, for a learner's, the end of it. */
  readonly name: string;
  /** There is one for each lesson or step, whose name follows after a colon. */
  readonly hasParts?: boolean;
  /** What a learner or the teacher owns is exported. The device's stays with it. */
  readonly owner: "learner" | "teacher" | "device";
  /** The latest that can be read. What is stored with no `version` is version 1. */
  readonly version: number;
  /** It reads every earlier version too, and gives the latest. */
  readonly schema: v.GenericSchema<unknown, T>;
  readonly empty: T;
  /** Two copies as one. It holds the same in either order, and merging again adds nothing. */
  merge(ours: T, theirs: T): T;
  /** What somebody made, piece by piece. A setting or a bookmark has none, so nothing is asked before it goes. */
  readonly made?: { readonly topic: Topic; piecesOf(value: T): Pieces };
}

export function piecesIn<T>({ made }: Kind<T>, value: T): Pieces {
  return made?.piecesOf(value) ?? {};
}

export function holdsWork<T>(kind: Kind<T>, value: T): boolean {
  return Object.keys(piecesIn(kind, value)).length > 0;
}

const Versioned = v.object({ version: v.number() });

export function isNewer(data: unknown, version: number): boolean {
  return v.is(Versioned, data) && data.version > version;
}

/** Work in hand, with when it last changed. */
interface Dated<T> {
  readonly version: 2;
  readonly at: number;
  readonly value: T;
}

export type Work<T> = Kind<Dated<T>>;

interface WorkOptions<T> extends Pick<Kind<T>, "hasParts" | "schema" | "empty" | "made"> {
  /** Without it, the later copy stands. */
  readonly join?: (later: T, other: T) => T;
}

/** Declares a kind of a learner's work in hand. Version 1 was the bare value. */
export function work<T>(name: string, { schema, empty, made, join, hasParts }: WorkOptions<T>): Work<T> {
  const undated = <V>(value: V): Dated<V> => ({ version: 2, at: 0, value });
  const kind: Work<T> = {
    name,
    hasParts,
    owner: "learner",
    version: 2,
    schema: v.pipe(
      v.unknown(),
      v.transform((data): unknown => (v.is(Versioned, data) ? data : undated(data))),
      v.object({ version: v.literal(2), at: v.pipe(v.number(), v.finite()), value: schema }),
    ) as v.GenericSchema<unknown, Dated<T>>,
    empty: undated(empty),
    made: made && { topic: made.topic, piecesOf: ({ value }) => made.piecesOf(value) },
    merge(ours, theirs) {
      // An empty copy never wins, however lately it was touched.
      const [later, other] = ranked(ours, theirs, (each) => [Number(holdsWork(kind, each)), each.at]);
      return join ? { ...later, value: join(later.value, other.value) } : later;
    },
  };
  return kind;
}

/** The very same work, if the change changes nothing. Otherwise it is later, whatever the clock says. */
export function withWorkChanged<T>(dated: Dated<T>, change: (value: T) => T, now: number): Dated<T> {
  const value = change(dated.value);
  return value === dated.value ? dated : { version: 2, at: Math.max(now, dated.at + 1), value };
}
