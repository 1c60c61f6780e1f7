// Finds boards in lists and dictionaries, as programs print them.
import { isSquare, SQUARES } from "../../game/board.ts";
import { listed } from "../../text/vocabulary.ts";
import { bare, NUMBERINGS, readCells } from "./cells.ts";
import { findEach, isDraft, type Find, type Finds } from "./draft.ts";
import { squareNamed } from "./places.ts";

/** Brackets with no others in them. */
const LIST = /[[({][^[\](){}]*[\])}]/g;
const LISTS = new RegExp(`${LIST.source}(?:[\\s,;]*${LIST.source})*`, "g");
const COMMENT = /(?:#|\/\/) [^[\]\n]*$/gm;
/** A console counts the holes in an array. */
const HOLES = /empty X (\d)|<(\d) empty \w+>/g;
const SIDES = listed("left", "middle", "right");

function itemsOf(list: string): string[] {
  const spelt = list.replace(HOLES, (_, one, two) =>
    Array(Number(one ?? two))
      .fill("null")
      .join(),
  );
  const inside = spelt.slice(1, -1).replace(/(\d)\.(?!\d)/g, "$1"); // NumPy ends a whole number with a point
  const items = /[,:]/.test(inside) ? inside.split(/[,;]/) : (inside.match(/"[^"]*"|'[^']*'|[^\s;]+/g) ?? []);
  const hasLastComma = items.length % 3 === 1 && !items.at(-1)?.trim();
  return items.slice(0, hasLastComma ? -1 : undefined).map((item) => item.trim());
}

/** A dictionary with a key for each square: its number, or a name such as top-L. */
function fromKeys(fields: readonly (readonly string[])[]): Find[] {
  const [keys, values] = [fields.map(([key = ""]) => key), fields.map(([, value = ""]) => value)];
  if (keys.join("") === "789456123") return readCells(values, { tag: "paste.note.number-pad" });
  const first = keys.includes("0") ? 0 : 1;
  const side = (end: string): string => ` ${SIDES.find((each) => each[0] === end[1]?.toLowerCase())}`;
  const squares = keys.map((key) => squareNamed(key.replace(/[-_ ].$/, side)) ?? Number(key) + 1 - first);
  if (new Set(squares.filter(isSquare)).size < keys.length) return [];
  const cells = SQUARES.map((square) => values[squares.indexOf(square)] ?? "");
  if (NUMBERINGS.includes(keys.join("")) || /\D/.test(keys.join(""))) return readCells(cells);
  return readCells(cells, { tag: "paste.note.squares", first, last: first + 8 });
}

function fromList(items: readonly string[]): Find[] {
  const fields = items.filter(Boolean).map((field) => field.split(/:|=>?/).map(bare));
  if (fields[0] && fields.every((field) => field.length === 2)) return fromKeys(fields);
  const isRows = items.length === 3 && items.every((item) => /^(["'])...\1$/u.test(item));
  const cells = (isRows ? items.flatMap((row) => [...row.slice(1, -1)]) : items).map(bare);
  // Courses leave the first item unused, so that the squares count from 1.
  if (cells.length !== 10 || /^[xo12]$|-1/i.test(cells[0] ?? "")) return readCells(cells);
  return readCells(cells.slice(1), { tag: "paste.note.first-unused" });
}

export function findLiterals(text: string): Finds {
  // The rest of the command's own answer follows from its position and turn.
  if (text.includes('"failingForks"')) return [[], String(text.match(/"(position|turn)": *"[^"]*"/g))];
  const [found, rest] = findEach(text.replace(COMMENT, ""), LISTS, (lists) => {
    const rows = (lists.match(LIST) ?? []).map(itemsOf);
    const isNested = rows.map(({ length }) => length).join() === "3,3,3";
    return isNested ? readCells(rows.flat().map(bare)) : rows.flatMap(fromList);
  });
  return [found, found.some(isDraft) ? [rest, ...(text.match(COMMENT) ?? [])].join("\n") : text];
}
