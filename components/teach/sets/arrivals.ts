// Sets that come from a link.
import game from "#messages/game";
import puzzles from "#messages/puzzles";
import t from "#messages/sets";
import { setFromLink, withArrival, type OwnSet } from "@/lib/puzzles/shelf.ts";
import { readQuery } from "@/lib/input/query.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { shelf } from "../../progress/shelf.ts";
import { newId } from "../../storage/newId.ts";

export interface ShelfNotice {
  readonly text: string;
  readonly isRefusal?: boolean;
}

const { say } = speaker(t, puzzles, game);

export function shelve(set: OwnSet, success: string): ShelfNotice {
  const after = withArrival(shelf.read(), set);
  if (!after.ok) return { text: say(after.error.fact), isRefusal: true };
  shelf.change((now) => {
    const merged = withArrival(now, set);
    return merged.ok ? merged.value : now;
  });
  return { text: success };
}

export function shelveLink(link: string): ShelfNotice {
  const [, query = "", hash = ""] = /\?([^#]*)(.*)/.exec(link.trim()) ?? [];
  const set = setFromLink(readQuery(query), hash, newId());
  return set.ok ? shelve(set.value, t("link.opened")) : { text: say(set.error.fact), isRefusal: true };
}
