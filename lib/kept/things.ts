// All that one owner has, and what merging it with more would do.
import type { ProgressFact } from "#messages/progress";
import { canonical } from "../game/canonical.ts";
import { grouped } from "../game/grouped.ts";
import { piecesIn, type Kind, type Topic } from "./kind.ts";
import { kindOf } from "./kinds.ts";

/** By name, each as its kind's schema gives it. What is empty is left out. */
export type Things = Readonly<Record<string, unknown>>;

export function listed(things: Things): { name: string; kind: Kind; value: unknown }[] {
  return Object.entries(things).flatMap(([name, value]) => {
    const kind = kindOf(name);
    return kind ? { name, kind, value } : [];
  });
}

/** Where there is nothing to merge with, the copy is exact. If nothing is added, it is the very same value. */
export function mergedThing<T>(kind: Kind<T>, ours: T, theirs: T): T {
  const [own, other, empty] = [ours, theirs, kind.empty].map(canonical);
  if (own === other || other === empty) return ours;
  const merged = own === empty ? theirs : kind.merge(ours, theirs);
  return canonical(merged) === own ? ours : merged;
}

export function mergedThings(ours: Things, theirs: Things): Things {
  const arrivals = listed(theirs).map(({ name, kind, value }) => [
    name,
    mergedThing(kind, ours[name] ?? kind.empty, value),
  ]);
  return { ...ours, ...Object.fromEntries(arrivals) };
}

export interface Piece {
  readonly topic: Topic;
  /** The name of the thing that it is part of. */
  readonly name: string;
  readonly id: string;
  readonly text: string;
}

/** Everything in them that somebody made. */
export function piecesOf(things: Things): Piece[] {
  return listed(things).flatMap(({ name, kind, value }) =>
    Object.entries(piecesIn(kind, value)).flatMap(([id, piece]) =>
      kind.made ? { topic: kind.made.topic, name, id: `${name} ${id}`, text: canonical(piece) } : [],
    ),
  );
}

/** The pieces that are only in `after`, and those of `before` that are gone from it or different. */
export function differenceOf(
  before: readonly Piece[],
  after: readonly Piece[],
): Record<"added" | "replaced", Piece[]> {
  const [was, is] = [new Set(before.map(({ id }) => id)), new Map(after.map(({ id, text }) => [id, text]))];
  return {
    added: after.filter(({ id }) => !was.has(id)),
    replaced: before.filter(({ id, text }) => is.get(id) !== text),
  };
}

/** "Two matches", "MENACE's training", and so on. */
export function factsAbout(pieces: readonly Piece[]): ProgressFact[] {
  return [...grouped(pieces, ({ topic }) => topic).values()].flatMap(([first, ...rest]) =>
    first ? { tag: `progress.kept.${first.topic}` as const, count: rest.length + 1 } : [],
  );
}
