// Names the likeliest reason why no reader found anything.
import type { PasteFact } from "#messages/paste";
import { isCell } from "./cells.ts";
import { isProse } from "./words.ts";

const RULER = /^(?=.*(\+|[-=]{4}))[-=+|\s]*$/;

function squaresIn(row: string): string[] {
  const parts = row.replace(/^\s*\|(.*)\|\s*$|["'[\]{}]/g, "$1").split(/[|,;\t]/);
  const words = parts.flatMap((part) => part.trim().split(/[\s/]+/));
  return words.flatMap((word) => (isCell(word) || isProse(word) ? [word] : [...word]));
}

function causeIn(text: string): PasteFact {
  const all = text.split("\n").filter((line) => /[\S\t]/.test(line) && !RULER.test(line));
  const drawn = all.map((line) => !isProse(line));
  const lines = drawn.includes(true) ? all.slice(drawn.indexOf(true), drawn.lastIndexOf(true) + 1) : all;
  const rows = (!lines[1] && lines[0]?.split("/").length === 3 ? lines[0].split("/") : lines).map(squaresIn);
  const stranger = rows.flat().find((token) => !isCell(token));
  const row = rows.findIndex(({ length }) => length !== 3) + 1;
  const count = rows[row - 1]?.length ?? 3;
  if (rows.length === 0) return { tag: "paste.nothing" };
  if (/^\s*https?:\S+\s*$/i.test(text)) return { tag: "paste.link.no-position" };
  if (stranger !== undefined) return { tag: "paste.stranger", text: stranger };
  if (rows.length === 1 && count !== 9) return { tag: "paste.board.square-count", count };
  if (rows.length !== 1 && rows.length !== 3) return { tag: "paste.board.row-count", count: rows.length };
  return rows[1] && row ? { tag: "paste.board.row-length", row, count } : { tag: "paste.board.not-in-rows" };
}

export function whyNoBoard(text: string): PasteFact[] {
  const cause = causeIn(text);
  return [cause, { tag: "row" in cause ? "paste.three-a-row" : "paste.what-to-type" }];
}
