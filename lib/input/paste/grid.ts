// Finds three rows of one shape, at even steps, whatever is drawn round them.
import type { PasteFact } from "#messages/paste";
import { isMark, NUMBERINGS, readCells } from "./cells.ts";
import { isDraft, type Find, type Finds } from "./draft.ts";
import { labelledRowsIn, rowsIn, upTo, type Row } from "./rows.ts";
import { isProse, signsIn } from "./words.ts";

/** A row, with the part of its line that it takes. It `isBare` if that is the whole line. */
type Placed = Row & Readonly<{ text: string; isBare: boolean }>;
type Line = Readonly<{ text: string; rows: readonly Placed[] }>;
/** `oddness` counts what the grid leaves unexplained. The least odd grids are the readings. */
type Grid = Readonly<{ rows: readonly Placed[]; found: readonly Find[]; oddness: number }>;

const MOST_LINES = 24;
const BARE_SPACES = /^\d?spaced/;
const LABELS = /^\W*(1\W*2\W*3|0\W*1\W*2|a\W*b\W*c|3\W*2\W*1|2\W*1\W*0)\W*$/i;
/** A ruler or padding, which can look just like a row of empty squares. */
const RULER = /^(?=.*\S)[-–—_=+|#*:![\] ]+$/;
/** Marks and signs: a row, though it may be mistyped. */
const DRAWN = /^(?=.*[xo])[^\d:?!]*$/i;
/** After a row, what is neither squares nor words: a score, coordinates, an emoji or a time. */
const TRAILER = / {2,}(\S ?[=:]|\(\d).*| (\p{Extended_Pictographic}+|[?!]{2,}|\d\d?:\d\d) *$/u;
/** The numbers of the squares, printed to the left or to the right of a board. */
const LEFT_KEY = /^ *\|? ?\d[ |]+\d[ |]+\d(?: ?\|(?= {2})| +\|(?!.*\|))?(?= )/gm;
const RIGHT_KEY = /[\t ]\|? ?\d[ |]+\d[ |]+\d ?\|? *$/gm;

const isFigure = (cell: string): boolean => /^[xo]$|\d/i.test(cell);

/** Takes every `step`th row of those that are `alike`, provided that this leaves no mark out. */
function gridAt(alike: readonly Placed[], first: number, step: number): Grid[] {
  const rows = upTo(3).flatMap((row) => alike[first + row * step] ?? []);
  const [cells, { shape = "", isOdd = false } = {}] = [rows.flatMap((row) => row.cells), rows[0]];
  const others = alike.filter((row) => !rows.includes(row));
  const isPlaced = (row: Placed): boolean => rows.includes(row) || RULER.test(row.text);
  // Beside words, a number is a score and no square.
  const counted = others.filter((row) => row.isBare || !/\d/.test(row.text));
  if (counted.some((row) => row.cells.some(cells.some(isMark) ? isMark : isFigure))) return [];
  if (!alike.slice(first, first + 2 * step).every(isPlaced)) return [];
  if (rows[0]?.label && !LABELS.test(rows.map(({ label }) => label).join(""))) return [];
  const isEven = alike.every(isPlaced) && Math.abs(alike.length - 1 - 2 * (first + step)) < Math.min(step, 2);
  // Spare rows and spare columns between bars are a larger game.
  if (!isEven && isOdd && /^\|+\d/.test(shape)) return [];
  // Editors take spaces off the ends of lines, and chats from everywhere else too.
  const lacks = (spaces: RegExp): boolean =>
    BARE_SPACES.test(shape) && !rows.some(({ text }) => spaces.test(text));
  if (lacks(isOdd ? /^ | {2}| $/ : / /)) return [];
  const assumed: PasteFact[] = [];
  if (shape.includes("spaced") && cells.includes("")) assumed.push({ tag: "paste.note.spaces" });
  if (!isEven && others.some((row) => /\D/.test(row.cells.join(""))))
    assumed.push({ tag: "paste.note.spare-row" });
  const found = readCells(cells, ...assumed);
  const isMixed = new Set(cells.filter((cell) => !isFigure(cell))).size > 1;
  const faults = (isEven ? Number(isMixed) : 2) + Number(isOdd || lacks(/ $/)) + (cells.some(isMark) ? 0 : 4);
  return found[0] ? [{ rows, found, oddness: isDraft(found[0]) ? faults : Infinity }] : [];
}

function everyGrid(lines: readonly Line[]): Grid[] {
  const rows = lines.length > MOST_LINES ? [] : lines.flatMap((line) => line.rows);
  // Bare spaces have a shape only where a mark shows it.
  const shown = rows.filter(({ shape, text }) => !BARE_SPACES.test(shape) || /[xo]/i.test(text));
  return [...new Set(shown.map(({ shape }) => shape))].flatMap((shape) => {
    const alike = rows.filter((row) => row.shape === shape);
    return upTo(alike.length * 4).flatMap((index) => gridAt(alike, Math.floor(index / 4), (index % 4) + 1));
  });
}

/** The least odd grids in a block of lines. */
function bestGrids(block: readonly Line[]): Grid[] {
  // Markdown rules off a table's first row, which may be only a blank heading.
  const [heading, ruler, ...body] = block;
  const isTable = heading && /^ *\|?( *:?-+:? *\|){2}[-:| ]+$/.test(ruler?.text ?? "");
  const ways = isTable ? [block, [heading, ...body], /\w/.test(heading.text) ? [] : body] : [block];
  // A ruler or an emoji must not be taken for an empty row in place of a row that was mistyped.
  const mayBeTurn = (line: Line): boolean =>
    isMark(line.text.trim()) && [heading, block.at(-1)].includes(line);
  const drawn = block.filter((line) => DRAWN.test(line.text) && !isProse(line.text) && !mayBeTurn(line));
  const isSound = ({ rows }: Grid): boolean =>
    drawn.every((line) => line.rows.some((row) => rows.includes(row))) ||
    rows.every(({ cells }) => /[xo\d.]/i.test(cells.join("")));
  const grids = ways.flatMap(everyGrid).filter(isSound);
  const best = grids.filter(({ oddness }) => grids.every((rival) => rival.oddness >= oddness));
  if (new Set(best.map(({ found }) => JSON.stringify(found, ["cells"]))).size < 2) return best;
  const doubt = { tag: "paste.board.two-ways" } as const;
  return best.map((grid) => ({ ...grid, found: grid.found.map((find) => ({ doubt, ...find })) }));
}

function splitAt(lines: readonly Line[], isBreak: (line: Line) => boolean): Line[][] {
  const breaks = [-1, ...lines.flatMap((line, at) => (isBreak(line) ? at : []))];
  return breaks.map((at, index) => lines.slice(at + 1, breaks[index + 1]));
}

/** Boards that empty lines part, or else one with empty lines in it, or boards that simply follow each other. */
function gridsIn(block: readonly Line[]): Grid[] {
  const lines = block.filter(({ text }) => text);
  const threes = upTo(lines.length % 3 ? 0 : lines.length / 3).map((at) => lines.slice(at * 3, at * 3 + 3));
  const isBlank = ({ rows }: Line): boolean => !rows.some(({ cells }) => cells.some(isFigure));
  for (const parts of [splitAt(block, ({ text }) => !text), [lines], threes]) {
    const grids = parts.map(bestGrids);
    if (grids.flat()[0] && parts.every((part, at) => grids[at]?.[0] ?? part.every(isBlank)))
      return grids.flat();
  }
  return [];
}

function lineOf(text: string): Line {
  const rowsOf = (part: string): Placed[] =>
    [...rowsIn(part), ...labelledRowsIn(part)].map((row) => ({ ...row, text: part, isBare: part === text }));
  // A mark between words is a word.
  const parts = signsIn(text).filter((part) => part === text || !/^ *[xo]? *$/i.test(part));
  const rows = parts.flatMap(rowsOf);
  return { text, rows: rows[0] || !TRAILER.test(text) ? rows : rowsOf(text.replace(TRAILER, "")) };
}

function withoutKey(text: string, key: RegExp): string {
  const isBeside = text.split("\n").some((line) => line.match(key) && /[xo]/i.test(line));
  return isBeside && NUMBERINGS.includes(String(text.match(key)).replace(/\D/g, ""))
    ? text.replace(key, "")
    : text;
}

export function findGrids(text: string): Finds {
  const lines = text.includes("\n")
    ? [LEFT_KEY, RIGHT_KEY].reduce(withoutKey, text).split("\n").map(lineOf)
    : [];
  const grids = splitAt(lines, (line) => !line.rows[0] && isProse(line.text)).flatMap(gridsIn);
  const taken = grids.flatMap(({ rows, oddness }) => (oddness < Infinity ? rows : []));
  const rest = lines.map((line) => {
    const row = line.rows.find((each) => taken.includes(each));
    return row ? line.text.replace(row.text, "\n") : line.text.replace(LABELS, "");
  });
  return [grids.flatMap(({ found }) => found), taken[0] ? rest.join("\n") : text];
}
