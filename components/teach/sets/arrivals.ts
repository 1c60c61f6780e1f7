// Sets that come from a link or a file.
import game from "#messages/game";
import puzzles from "#messages/puzzles";
import progress from "#messages/progress";
import t from "#messages/sets";
import { objectionTo } from "@/lib/kept/import.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { differenceOf, mergedThing, piecesOf } from "@/lib/kept/things.ts";
import { setFromLink, withArrivals, type OwnSet, type SetShelf } from "@/lib/puzzles/shelf.ts";
import { readQuery } from "@/lib/input/query.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { readFile } from "../../progress/readFile.ts";
import { shelf } from "../../progress/shelf.ts";
import { newId } from "../../storage/newId.ts";

export interface ShelfNotice {
  readonly text: string;
  readonly isRefusal?: boolean;
  /** A set that was just deleted, and can be put back. */
  readonly deleted?: OwnSet;
}

const { say } = speaker(t, puzzles, game, progress);

export function shelve(sets: readonly OwnSet[], success: (count: number) => string): ShelfNotice {
  const before = shelf.read();
  const after = withArrivals(before, sets);
  if (!after.ok) return { text: say(after.error.fact), isRefusal: true };
  shelf.change((now) => {
    const merged = withArrivals(now, sets);
    return merged.ok ? merged.value : now;
  });
  return { text: success(after.value.sets.length - before.sets.length) };
}

export function shelveLink(link: string): ShelfNotice {
  const [, query = "", hash = ""] = /\?([^#]*)(.*)/.exec(link.trim()) ?? [];
  const set = setFromLink(readQuery(query), hash, newId());
  return set.ok
    ? shelve([set.value], () => t("link.opened"))
    : { text: say(set.error.fact), isRefusal: true };
}

/** It takes an export of sets, or the sets in an export of everything. */
export async function shelveFile(chosen: File): Promise<ShelfNotice> {
  const file = await readFile(chosen);
  if (!file.ok) return { text: say(file.error.fact), isRefusal: true };
  const { name, empty } = KEPT.sets;
  const theirs = (file.value.teacher[name] as SetShelf | undefined) ?? empty;
  const before = { [name]: shelf.read() };
  const objection = objectionTo(before, { [name]: theirs });
  if (objection) return { text: say(objection), isRefusal: true };
  shelf.change((ours) => mergedThing(KEPT.sets, ours, theirs));
  const { added, replaced } = differenceOf(piecesOf(before), piecesOf({ [name]: shelf.read() }));
  const [count, updated] = [added.length, replaced.length];
  const said = [
    (count > 0 || !updated) && t("imported", { count }),
    updated > 0 && t("updated", { updated }),
  ];
  return { text: said.filter(Boolean).join(" ") };
}
