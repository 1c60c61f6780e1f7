import type { PasteFact } from "#messages/paste";
import type { Cell } from "../../game/board.ts";
import { accept, refuse } from "../../game/parsed.ts";
import { checkSetup } from "../../game/setup.ts";
import type { Vocabulary } from "../../text/vocabulary.ts";
import { markOf, torn, type Draft, type Find, type Pasted } from "./draft.ts";

/** Programs write a number in each empty square: from 1, from 0, or as on a number pad. */
export const NUMBERINGS: readonly string[] = ["123456789", "012345678", "789456123"];

const STRANGE_NUMBERS: Pasted<never> = refuse("unreadable", { tag: "paste.board.strange-numbers" });

const isEmpty = (token: string, words: Vocabulary): boolean =>
  /^[-–—._*?■+]?$/.test(token) || words.emptySquare.test(token);
const isNumber = (token: string): boolean => /^(\d|[-+]1)$/.test(token);
export const isMark = (token: string): boolean => /^[xo]$/i.test(token);

export const isCell = (token: string, words: Vocabulary): boolean =>
  isMark(token) || isEmpty(token, words) || isNumber(token);

/** Together, + and - draw a ruler. */
export const areCells = (tokens: readonly string[], words: Vocabulary): boolean =>
  !(tokens.includes("+") && tokens.includes("-")) && tokens.every((token) => isCell(token, words));

function draftOf(tokens: readonly string[], key: Readonly<Record<string, Cell>>, notes: PasteFact[]): Draft {
  const cells = tokens.map((token) => key[token] ?? (isMark(token) ? markOf(token) : "-"));
  const form = cells.some(isMark) ? "numbers" : "key";
  return { cells, moves: [], notes, form: tokens.some(isNumber) ? form : undefined };
}

/** Decides what nine tokens stand for. Each one passes `isCell`. `notes` say what was assumed in finding them. */
export function readCells(tokens: readonly string[], words: Vocabulary, ...notes: PasteFact[]): Find {
  const plain = tokens.map((token) => token.toLowerCase().replace("+1", "1").replace(/[–—]/, "-"));
  if (NUMBERINGS.includes(plain.join(""))) return accept(draftOf(plain, {}, notes));
  const blanks = [...new Set(plain.filter((token) => isEmpty(token, words)))];
  const signs = blanks.filter(Boolean);
  if (signs.length > 1 && plain.every((token) => isEmpty(token, words)))
    return refuse("ambiguous", { tag: "paste.board.mixed-signs", signs });
  const read = (plain.some(isMark) ? withLetters : withNumbers)(plain, blanks.length > 0);
  if (!read.ok) return read;
  const all = notes.concat(read.value.notes, signs.length > 1 ? { tag: "paste.note.signs", signs } : []);
  return accept({ ...read.value, notes: all });
}

function withLetters(tokens: readonly string[], hasBlanks: boolean): Find {
  const fits = (numbering: string): boolean =>
    tokens.every((token, index) => !isNumber(token) || token === "0" || token === numbering[index]);
  const number = tokens.find((token) => isNumber(token) && token !== "0");
  const numbering = number && NUMBERINGS.find(fits);
  if (number && (!numbering || hasBlanks)) return STRANGE_NUMBERS;
  const marked = numbering?.startsWith("0") && tokens[0] === "0" ? ["-", ...tokens.slice(1)] : tokens;
  if (!marked.includes("0")) return accept(draftOf(marked, {}, []));

  const asO = draftOf(marked, { 0: "O" }, [{ tag: "paste.note.zero-as-o" }]);
  // Where empty squares are written another way, a zero can only be a mark.
  if (hasBlanks || number) return accept(marked.includes("o") ? asO : { ...asO, notes: [] });
  const asEmpty = draftOf(marked, {}, [{ tag: "paste.note.zero-as-empty" }]);
  const [legal, rival] = [asO, asEmpty].filter(({ cells }) => checkSetup(cells).ok);
  return rival
    ? torn({ tag: "paste.board.unclear-zero" }, [asO, asEmpty])
    : accept(legal ?? (marked.includes("o") ? asEmpty : asO));
}

function withNumbers(tokens: readonly string[], hasBlanks: boolean): Find {
  const numbers = new Set(tokens.filter(isNumber));
  if (numbers.size === 0) return accept(draftOf(tokens, {}, []));
  const zeroIsEmpty = !hasBlanks && numbers.delete("0");
  numbers.delete("1");
  const [nought, ...others] = numbers;
  if (others.length > 0 || (nought && !["-1", "0", "2"].includes(nought))) return STRANGE_NUMBERS;
  const found = [tokens.includes("1") && "x", nought && "o", zeroIsEmpty && "e"].filter(Boolean).join("");
  const note: PasteFact = { tag: "paste.note.numbers", found, nought: nought ?? "" };
  return accept(draftOf(tokens, { 1: "X", ...(nought && { [nought]: "O" }) }, [note]));
}
