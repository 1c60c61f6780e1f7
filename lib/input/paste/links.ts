// Finds our own links, and reads them as the address is read. They are never fetched.
import { readRecord } from "../link.ts";
import { readQuery } from "../query.ts";
import { findEach, refusal, type Find, type Finds } from "./draft.ts";

const OWN_LINK = /\/explore\/?([?#.]|$)|[?&;](position|moves)=|^(position|moves|turn)=[\w-]+&/i;
const WORD = /[^\s<>()[\]"']*[^\s<>()[\]"',;:!?*]/g;

function readLink(address: string): Find[] {
  const link = readQuery(address.replace(/^[^?=#]*\?|#.*/g, ""));
  const [game, record] = [link.get("game") || "standard", readRecord(link)];
  if (game !== "standard") return refusal("unreadable", { tag: "paste.link.other-game", game });
  if (!record.ok) return refusal(record.error.code, record.error.fact);
  const { start, moves } = record.value;
  return [{ cells: start.cells, turn: link.get("turn") ? start.turn : undefined, moves, notes: [], link }];
}

export function findLinks(text: string): Finds {
  const [found, rest] = findEach(text, WORD, (word) => (OWN_LINK.test(word) ? readLink(word) : []));
  // No other reader may find a board in a link that was refused.
  return [found, rest.replace(WORD, (word) => (OWN_LINK.test(word) ? word.replace(/[?=].*/, "") : word))];
}
