// Finds our own links. They are read, and never fetched.
import { accept, refuse } from "../../game/parsed.ts";
import { readRecord } from "../link.ts";
import { readQuery } from "../query.ts";
import { unreadable, type Find, type Finds } from "./draft.ts";

const IS_LINK =
  /^https?:\/\/|\/explore\/?(\?|$)|[?&;](position|moves)=|^(position|moves)=[\w-]+(&|$)|^turn=\w&/i;

function readLink(link: string): Find {
  const params = readQuery(link.replace(/^[^?=#]*\?|#.*/g, ""));
  const game = params.get("game") || "standard";
  if (game !== "standard") return refuse("unreadable", { tag: "paste.link.other-game", game });
  if (!params.has("position") && !params.has("moves") && !/\/explore\/?([?#]|$)/.test(link))
    return unreadable({ tag: "paste.link.no-position" });
  const record = readRecord(params);
  if (!record.ok) return record;
  const { start, moves } = record.value;
  const turn = params.get("turn") ? start.turn : undefined;
  return accept({ cells: start.cells, turn, moves, notes: [], form: "link" });
}

export function findLinks(text: string): Finds {
  const found: Find[] = [];
  const rest = text.replace(/[^\s<>()[\]"']+/g, (word) => {
    const link = word.replace(/[.,;:!?*]{1,3}$/, "");
    if (!IS_LINK.test(link)) return word;
    found.push(readLink(link));
    return "";
  });
  return { found, rest };
}
