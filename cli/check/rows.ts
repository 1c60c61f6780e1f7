import Papa from "papaparse";
import { layoutOf, POSITION, SIDE } from "./header.ts";

export interface TableRow {
  readonly line: number;
  readonly text: string;
}

export interface Table {
  /** The cells that give a square, by position key. */
  readonly answers: ReadonlyMap<string, readonly TableRow[]>;
  /** The first row that looks like an answer, but whose position or side cannot be read. */
  readonly unreadable: TableRow | null;
  /** The headings of columns that could each be meant. If there are any, nothing is read. */
  readonly rivals?: readonly string[];
}

const DIGITS = /^\d+([.,]0+)?$/;
/** Nine squares, each written in two ways, and a few slips. */
const MOST_SQUARE_NAMES = 24;

/** Whatever stands beside the first position. A title above it may hold commas of its own. */
function delimiterOf(text: string): string {
  const beside = /([,;\t])["'’= ]{0,5}[xo-]{9}|[xo-]{9}(?: {1,5}[xo])?["' ]{0,5}([,;\t])/i.exec(text);
  return beside?.[1] ?? beside?.[2] ?? ",";
}

/** A stray quotation mark would swallow the rows below it, so a table with one is split with quotes ignored. */
function recordsOf(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, "\n");
  const format = { delimiter: delimiterOf(text), newline: "\n" } as const;
  const { data, errors } = Papa.parse<string[]>(lines, format);
  return errors.length === 0 ? data : Papa.parse<string[]>(lines, { ...format, fastMode: true }).data;
}

function* rowsOf(text: string): Generator<{ line: number; cells: string[] }> {
  let line = 1;
  for (const record of recordsOf(text)) {
    const written = record.join("");
    if (written !== "") yield { line, cells: record.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")) };
    line += written.split("\n").length;
  }
}

/** "XX--O---- O", as a program is sent it, may stand in one cell. */
function partedCells(cells: readonly string[]): string[] {
  return cells.flatMap((cell) => {
    const words = cell.split(/\s+/);
    return POSITION.test(words[0] ?? "") ? words : cell;
  });
}

/** Squares repeat, however they are written, so a column of many different numbers is one that numbers the rows. */
function numberingOf(rows: readonly (readonly string[])[]): ReadonlySet<number> {
  const numbers = new Map<number, Set<string>>();
  for (const cells of rows)
    for (const [column, cell] of cells.entries())
      if (DIGITS.test(cell)) numbers.set(column, (numbers.get(column) ?? new Set<string>()).add(cell));
  // With no other numbers, these are squares written wrongly, and a report should quote them.
  if (numbers.size < 2) return new Set();
  return new Set([...numbers].flatMap(([column, { size }]) => (size > MOST_SQUARE_NAMES ? [column] : [])));
}

/** The cell after the position and the side, or in a table with another order, the row's only number. */
function squareIn(cells: readonly string[], position: number, side: number): string {
  if (side === position + 1 && side + 1 < cells.length && position === cells.findIndex(Boolean))
    return cells[side + 1] ?? "";
  const numbers = cells.filter((cell) => DIGITS.test(cell));
  const isOnly = numbers.length === 1 && cells[side + 1] !== "";
  return (isOnly ? numbers[0] : cells[Math.max(position, side) + 1]) ?? "";
}

/** Rows with no position, such as titles and headers, are passed over. So are those with no square yet. */
export function readTable(text: string): Table {
  const answers = new Map<string, TableRow[]>();
  let unreadable: TableRow | null = null;
  const records = [...rowsOf(text.normalize("NFKC"))];
  const layout = layoutOf(records.map(({ cells }) => cells));
  if (layout && "rivals" in layout) return { answers, unreadable, ...layout };
  const rows = records.map(({ line, cells }) => ({
    line,
    cells: partedCells(layout?.columns.map((column) => cells[column] ?? "") ?? cells),
  }));
  const numbering = numberingOf(rows.map(({ cells }) => cells));
  for (const { line, cells: written } of rows) {
    const cells = written.filter((cell, column) => !(numbering.has(column) && DIGITS.test(cell)));
    const position = cells.findIndex((cell) => POSITION.test(cell));
    const side = cells.findIndex((cell) => SIDE.test(cell));
    if (position < 0 || side < 0) {
      if (position >= 0 || side >= 0) unreadable ??= { line, text: written.join(" ").trim() };
      continue;
    }
    const square = squareIn(cells, position, side).replace(DIGITS, (digits) => String(parseInt(digits)));
    const key = `${cells[position]?.replace(POSITION, "$1").toUpperCase()}${cells[side]?.toLowerCase()}`;
    const known = answers.get(key) ?? [];
    // Two rows that disagree are all that a report names.
    if (square !== "" && known.length < 2 && known[0]?.text !== square)
      answers.set(key, [...known, { line, text: square }]);
  }
  return { answers, unreadable };
}
