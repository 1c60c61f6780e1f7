// Words beside a board of bare numbers may change what the numbers stand for.
import type { Cell, Cells } from "../../game/board.ts";
import { has } from "../../text/vocabulary.ts";
import { isNumber } from "./cells.ts";
import type { Draft } from "./draft.ts";
import { isIdle, marksIn } from "./words.ts";

const MEANINGS = ["XO-", "OX-", "X-O", "O-X", "-XO", "-OX"].map((order) => [...order] as Cell[]);

const cellIn = (text: string): Cell | undefined => marksIn(text)[0] ?? (has(text, "empty") ? "-" : undefined);

/** "0 is empty, 1 is X" or "X = -1". Nothing, unless the line is all such pairs. */
export function legendIn(line: string): (readonly [number?: string, cell?: Cell])[] {
  const said = (line.match(/-?\d+|\p{L}+/gu) ?? []).filter((word) => !isIdle(word) && !has(word, "means"));
  const pairs = (said.join(" ").match(/\S+ ?\S*/g) ?? []).map(
    (pair) => [pair.split(" ").find(isNumber), cellIn(pair)] as const,
  );
  return pairs.flat().every(Boolean) ? pairs : [];
}

/** Follows a plain legend. Beside any other talk of marks or empty squares, each meaning is offered. */
export function withLegend(draft: Draft, asides: readonly string[]): Draft[] {
  const [{ numbers }, talk] = [draft, asides.filter(cellIn)];
  if (!numbers || !talk[0]) return [draft];
  const [used, legend] = [[...new Set(numbers.filter(isNumber))], talk.flatMap(legendIn)];
  const boards = MEANINGS.filter((meaning) =>
    legend.every(([number, cell]) => used.every((each, at) => (each === number) === (meaning[at] === cell))),
  ).map((meaning) => numbers.map((number) => meaning[used.indexOf(number)] ?? "-"));
  // The empty squares stay as they were read, unless the words may say otherwise.
  const isAlike = (board: Cells): boolean =>
    board.every((cell, at) => (cell === "-") === (draft.cells[at] === "-"));
  const isOpen = !boards.some(isAlike) || talk.some((line) => has(line, "empty") && !legendIn(line)[0]);
  const readings = boards.filter((board) => isOpen || isAlike(board));
  const isPlain = new Set(readings.map(String)).size === 1;
  const doubt = isPlain ? undefined : ({ tag: "paste.doubt.other-numbers", text: talk[0] } as const);
  const notes = legend[0] ? [{ tag: "paste.note.legend" } as const] : [];
  return (readings[0] ? readings : [draft.cells]).map((cells) => ({ cells, numbers, notes, doubt }));
}
