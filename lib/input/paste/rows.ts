// Splits lines that are nothing but a board into its nine squares.
import type { Vocabulary } from "../../text/vocabulary.ts";
import { areCells } from "./cells.ts";

export const SEPARATORS: readonly string[] = ["|", ",", ";", "\t"];
const LABELS: readonly string[] = ["123", "012", "abc", "321", "210"];
const ROW_LABEL = /^[\s|]*([0-3abc])(?:[.:)](?= )|(?=[\s|,;]))/i;

/** Underscores may rule a line under a mark, as in _X_|___|_O_. */
const cellsBetween = (line: string, separator: string): string[] =>
  line.split(separator).map((cell) => cell.trim().replace(/^_+([^_])_+$|^(_)_+$/, "$1$2"));

/** Cells with spaces between them, or with nothing between them. */
function looseCells(text: string): string[] {
  const parts = text.trim().split(/\s+/);
  return parts.length > 1 ? parts : [...text.trim()];
}

/** The squares of lines that are all written the same way, three to a line. */
export function splitRows(lines: readonly string[], words: Vocabulary): string[] | null {
  const tables = SEPARATORS.flatMap((separator) => {
    const table = lines.map((line) => cellsBetween(line, separator));
    // A frame or a last separator leaves a blank column. With one at each side, only bars are a frame.
    const [left, right] = [0, -1].map((side) => table.every((row) => row.at(side) === ""));
    const isFramed = left && right ? separator === "|" : left || right;
    const inner = table.map((row) => row.slice(Number(left), right ? -1 : undefined));
    const loose = lines.map((line) => line.trim().split(separator).filter(Boolean));
    return [
      table,
      isFramed ? inner : table,
      loose.map((row) => (row.length === 1 ? looseCells(row.join()) : [])),
    ];
  });
  return tables.find((rows) => rows.every((row) => row.length === 3 && areCells(row, words)))?.flat() ?? null;
}

/** Three rows, which may each begin with a label such as 1, 2, 3. */
function splitLabelledRows(lines: readonly string[], words: Vocabulary): string[] | null {
  const plain = splitRows(lines, words);
  const labels = lines.map((line) => ROW_LABEL.exec(line)?.[1] ?? "").join("");
  const isNumeric = plain && !/[xo]/i.test(plain.join(""));
  if (isNumeric || !LABELS.includes(labels.toLowerCase())) return plain;
  const rests = lines.map((line) => line.replace(ROW_LABEL, ""));
  const trimmed = rests.map((rest) => rest.replace(/^ *[|,;\t]/, ""));
  return splitRows(trimmed, words) ?? splitRows(rests, words) ?? plain;
}

/** A whole board on one line: nine cells, or three rows of three. */
function splitLine(line: string, words: Vocabulary): string[] | null {
  const splits = [...SEPARATORS, "/"].reverse().flatMap((separator) => {
    const parts = cellsBetween(line, separator);
    // With no other blank, a blank at either end is only a frame or a last separator.
    const inner = parts.slice(Number(parts[0] === ""), parts.at(-1) === "" ? -1 : undefined);
    return inner.includes("") ? [parts] : [parts, inner];
  });
  const ways = [...splits, looseCells(line)].map((parts) =>
    parts.length === 3 ? splitRows(parts, words) : parts,
  );
  return ways.find((cells) => cells?.length === 9 && areCells(cells, words)) ?? null;
}

/** What a line may be, besides a row (r): a ruler, Markdown's ruler, padding or a spreadsheet's spare row. */
const ROLES: Readonly<Record<string, RegExp>> = {
  "-": /^(?=.*[-–—_])[-–—=+|_:~\s]*$/,
  m: /^\s*\|(?=.*-)[-|:\s]*$/,
  p: /^[\s|_]*$/,
  s: /^[,;\t]+$/,
};
/** How drawings are laid out, a letter to a line. A ruler can look just like a row of empty squares. */
const LAYOUTS: readonly string[] =
  "r-r-r,-rrr-,r-r-r-,-r-r-r-,rmrr,pmrrr,prprpr,rprprp,prpprppr,prpprpprp,pprpprpprp".split(",");

/** Only dashes and bars, which could be neither a row nor padding. */
export const isRuler = (line: string, words: Vocabulary): boolean =>
  /^(?![\s_]*\|[\s|_]*$)[-–—=+|_:~\s]*$/.test(line) && !splitRows([line], words);

/** Every way to tell three rows from the rulers, frames and column labels around them. */
function rowChoices(lines: readonly string[], words: Vocabulary): string[][] {
  const unruled = lines.filter((line) => !isRuler(line, words));
  if (unruled.length <= 3) return unruled.length === 3 ? [unruled] : [];
  const isLabels = (line = ""): boolean => LABELS.includes(line.replace(/[\s|,;]/g, "").toLowerCase());
  const labels = [unruled[0], unruled.at(-1)].find(isLabels);
  const without = lines.filter((_, index) => index !== lines.indexOf(labels ?? ""));
  if (labels) return rowChoices(without, words);
  const sheets = unruled.map((_, top) => `${"s".repeat(top)}rrr`.padEnd(unruled.length, "s"));
  return [lines, unruled].flatMap((all) =>
    [...LAYOUTS, ...sheets].flatMap((layout) => {
      const as = (role: string): string[] => all.filter((_, index) => layout[index] === role);
      const fits =
        layout.length === all.length && all.every((line, at) => ROLES[layout.charAt(at)]?.test(line) ?? true);
      return fits && new Set(as("-").map((ruler) => ruler.trim())).size < 2 ? [as("r")] : [];
    }),
  );
}

/** The lines that hold anything. A line of tabs is a spreadsheet's empty row. */
export const filledLines = (text: string): string[] => text.split("\n").filter((line) => /[\S\t]/.test(line));

/** Every way to find nine squares in the text, in reading order. */
export function gridsIn(text: string, words: Vocabulary): string[][] {
  const lines = filledLines(text);
  // Three tall rows with their frame and headings take fewer lines than this.
  if (lines.length > 30) return [];
  const grids = rowChoices(lines, words).map((rows) => splitLabelledRows(rows, words));
  const unruled = lines.filter((line) => !isRuler(line, words) || splitLine(line, words));
  if (unruled.length === 1) grids.push(splitLine(unruled.join(""), words));
  const column = lines.map((line) => line.trim());
  if (column.length === 9 && areCells(column, words)) grids.push(column);
  return grids.filter((grid) => grid !== null);
}

/** Boards whose empty squares are only spaces, which count only while every line keeps its full width. */
export function spacedGridsIn(text: string): string[][] {
  const rows = text.split("\n").filter(Boolean).join("\n");
  const isClose = /^(?!(\S ){4}\S)([xo ]{9}|([xo ]{3}(\n|$)){3})$/i.test(rows);
  const hasGaps = /^(([xo ] [xo ](\n|$)){3}|([xo ] [xo ] [xo ](\n|$)){3})$/i.test(rows);
  const withoutGaps = rows.split("\n").map((row) => [0, 2, 4].map((at) => row[at] ?? " "));
  const grids = [
    ...(isClose ? [[...rows.replaceAll("\n", "")]] : []),
    ...(hasGaps ? [withoutGaps.flat()] : []),
  ];
  return rows.trim() ? grids.map((grid) => grid.map((cell) => cell.trim())) : [];
}
