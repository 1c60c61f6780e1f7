// Tells words from squares, and words that say something from those that do not.
import type { Mark } from "../../game/board.ts";
import { has, plain, WORDS } from "../../text/vocabulary.ts";

export const isProse = (text: string): boolean =>
  (text.match(/\p{L}{2,}/gu) ?? []).some((run) => !WORDS.squaresOnly.test(run));

/** The parts of a line that lie between its words. */
export function signsIn(line: string): string[] {
  const parted = isProse(line) ? line.replace(WORDS.phrase, (each) => (isProse(each) ? "\n" : each)) : line;
  return parted.replace(/([^ ])(?!\1)[,;] \n/g, "$1\n").split("\n");
}

export const marksIn = (text: string): Mark[] =>
  (plain(text).match(WORDS.mark) ?? []).map((name) => (/^x$/i.test(name) || has(name, "x") ? "X" : "O"));

/** "Puzzle 3" and "const board =" say nothing. */
export const isIdle = (text: string): boolean =>
  !/[\p{L}\d]/u.test(plain(text).replace(WORDS.title, "").replace(WORDS.idle, ""));

const JOINS = /^[\s,;:#|"'})\]]+|[\s,;:=|'{}([]+$|"/g;
/** The lines that say something, without the punctuation that joined them to a position. */
export const asidesIn = (rest: string): string[] =>
  rest.split("\n").flatMap((line) => (isIdle(line) ? [] : line.replace(/": ?/g, ": ").replace(JOINS, "")));
