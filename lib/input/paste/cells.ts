// Decides what nine squares stand for, as they were written.
import type { PasteFact } from "#messages/paste";
import type { Cell } from "../../game/board.ts";
import { checkSetup } from "../../game/setup.ts";
import { WORDS } from "../../text/vocabulary.ts";
import { refusal, type Draft, type Find } from "./draft.ts";

/** Programs write a number in each empty square: from 1, from 0, or as on a number pad. */
export const NUMBERINGS: readonly string[] = ["123456789", "012345678", "789456123"];

export const isMark = (token: string): boolean => /^[xo]$/i.test(token);
export const isNumber = (token: string): boolean => /^(\d|[-+]1)$/.test(token);
/** Any sign may stand for an empty square, unless it parts, rules or encloses things. */
export const isCell = (token: string): boolean =>
  /^([xo]|[-+]1|[^\p{L}\s|=,;:/<>()[\]{}"'])$/iu.test(token) || WORDS.emptySquare.test(token);
/** Without quotes, or the underscores that rule a line under it, as in _X_|___|_O_. */
export const bare = (cell: string): string =>
  cell.replace(/^\s*(?:(["']) *(.*?) *\1|_+([^_]?)_+|(.*?))\s*$/, "$2$3$4");

const cellsOf = (tokens: readonly string[], key: Readonly<Record<string, Cell>> = {}): Cell[] =>
  tokens.map((token) => ({ x: "X" as const, o: "O" as const, ...key })[token] ?? "-");

/** Finds nothing unless there are nine squares. `assumed` is what was assumed in telling them apart. */
export function readCells(written: readonly string[], ...assumed: PasteFact[]): Find[] {
  if (written.length !== 9 || !written.every(isCell)) return [];
  const tokens = written.map((token) => token.toLowerCase().replace("+1", "1").replace(/[–—]/, "-") || " ");
  const signs = [...new Set(tokens.filter((token) => !isMark(token) && !isNumber(token)))];
  const isUnmarked = tokens.every((token) => signs.includes(token));
  const isStrange = !signs.every((sign) => WORDS.emptySquare.test(sign.trim()));
  // A strange sign beside another may be a mark, and so may either of two where there is no X or O.
  if ((isStrange || isUnmarked) && signs[1])
    return refusal("ambiguous", { tag: "paste.board.mixed-signs", signs });
  const notes = assumed.concat(signs[1] || isStrange ? { tag: "paste.note.signs", signs } : []);
  const isPlain = !tokens.some(isNumber) || NUMBERINGS.includes(tokens.join(""));
  if (isPlain) return isStrange && isUnmarked ? [] : [{ cells: cellsOf(tokens), notes }];
  const drafts = (tokens.some(isMark) ? withLetters : withNumbers)(tokens, signs.length > 0);
  if (drafts.length === 0) return refusal("unreadable", { tag: "paste.board.strange-numbers" });
  return drafts.map((draft) => ({ ...draft, notes: [...notes, ...draft.notes] }));
}

function withLetters(tokens: readonly string[], hasBlanks: boolean): Draft[] {
  const isNumbered = tokens.some((token) => /[1-9]/.test(token));
  const order = NUMBERINGS.find((each) => tokens.every((token, at) => `xo0${each[at]}`.includes(token)));
  if (isNumbered && !order) return [];
  const marked = tokens.map((token, at) => (isNumbered && token === order?.[at] ? "-" : token));
  const asO: Draft = { cells: cellsOf(marked, { 0: "O" }), notes: [{ tag: "paste.note.zero-as-o" }] };
  const asEmpty: Draft = { cells: cellsOf(marked), notes: [{ tag: "paste.note.zero-as-empty" }] };
  // Where empty squares are written another way, a zero can only be a mark.
  if (hasBlanks || isNumbered) return [/o.*0|0.*o/.test(marked.join()) ? asO : { ...asO, notes: [] }];
  const legal = [asO, asEmpty].filter(({ cells }) => checkSetup(cells).ok);
  if (legal[1]) return legal.map((draft) => ({ ...draft, doubt: { tag: "paste.board.unclear-zero" } }));
  return [legal[0] ?? (marked.includes("o") ? asEmpty : asO)];
}

function withNumbers(numbers: readonly string[], hasBlanks: boolean): Draft[] {
  const used = new Set(numbers.filter(isNumber));
  const [isZeroEmpty, hasCross] = [!hasBlanks && used.delete("0"), used.delete("1")];
  const [nought = "", another] = used;
  if (another || /[3-9]/.test(nought)) return [];
  const found = [hasCross && "x", nought && "o", isZeroEmpty && "e"].filter(Boolean).join("");
  const cells = cellsOf(numbers, { 1: "X", [nought]: "O" });
  return [{ cells, numbers, notes: [{ tag: "paste.note.numbers", found, nought }] }];
}
