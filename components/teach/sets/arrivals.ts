// Sets that come from a link or a file.
import game from "#messages/game";
import puzzles from "#messages/puzzles";
import t from "#messages/sets";
import {
  MAX_SHELF_BYTES,
  readShelfFile,
  setFromLink,
  withArrivals,
  type OwnSet,
} from "@/lib/puzzles/shelf.ts";
import { readQuery } from "@/lib/input/query.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { textOfFile } from "../../browser/files.ts";
import { shelf } from "../../progress/shelf.ts";
import { newId } from "../../progress/store.ts";

export interface ShelfNotice {
  readonly text: string;
  readonly isRefusal?: boolean;
  /** A set that was just deleted, and can be put back. */
  readonly deleted?: OwnSet;
}

const { say } = speaker(t, puzzles, game);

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

export async function shelveFile(file: File): Promise<ShelfNotice> {
  if (file.size > MAX_SHELF_BYTES)
    return { text: t("file.too-big", { megabytes: MAX_SHELF_BYTES / 1e6 }), isRefusal: true };
  const sets = readShelfFile((await textOfFile(file)) ?? "");
  if (!sets.ok) return { text: say(sets.error.fact), isRefusal: true };
  return shelve(
    sets.value.map((set) => ({ ...set, id: newId() })),
    (count) => t("imported", { count }),
  );
}
