// Every way in which one line could be a row of three squares.
import { bare, isCell } from "./cells.ts";

export interface Row {
  /** Where the squares stand and what is drawn round them. A board's rows all have the same shape. */
  readonly shape: string;
  readonly cells: readonly string[];
  /** Whether the shape leaves something unexplained, such as a spare column. */
  readonly isOdd: boolean;
  readonly label?: string;
}

const WALLS = ["|", "||", ",", ";", "\t", "][", "] [", ")(", "#", ":", "!"];
const FRAME = /^\s*([^\w\s.,;-])\1*(.*?)([^\w\s.,;-])\3*\s*$/u;
const LABEL = /^[\s|]*([0-3abc])(?:[.:)](?= )|(?=[\s|,;]))/i;

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Squares between walls. Beside them may be blank columns, of which a frame makes one at each side. */
function walled(text: string, wall: string): Row[] {
  const [left = "", inside = ""] = text.split(wall);
  const parts = text.split(wall).map(bare);
  // Two walls round a wide gap are a frame, and do not put its mark in the middle.
  const isWide = inside.length > left.length + 1 && /\S {2}| {2}\S/.test(inside);
  if (parts.length > 8 || (isWide && parts.join() === `,${parts[1]},`)) return [];
  return upTo(parts.length - 2).flatMap((first) => {
    const [cells, shape] = [parts.slice(first, first + 3), `${wall}${first}/${parts.length}`];
    return cells.join("") === parts.join("") ? { shape, cells, isOdd: !/0\/3|\|1\/5/.test(shape) } : [];
  });
}

/** Squares with spaces between them, or with nothing. Rows that differ in this make an odd board. */
function loose(text: string): Row[] {
  const [parts, gaps] = [text.trim().split(/ +/), text.trim().replace(/\S+/g, "?")];
  const cells = parts.length > 1 ? parts.map(bare) : [...text.trim()];
  return [false, true].map((isOdd) => ({ shape: isOdd ? "loose" : gaps, cells, isOdd }));
}

/** Marks among spaces, at even steps. Only even margins can tell where the empty squares are. */
function spaced(text: string, isFramed: boolean): Row[] {
  return upTo(/^[xo ]+$/i.test(text) ? 16 * 8 : 0).flatMap((index) => {
    const [first, step] = [index % 16, Math.floor(index / 16) + 1];
    const cells = upTo(3).map((column) => text.charAt(first + column * step).trim());
    const spare = text.length - 1 - first - 2 * step;
    if (cells.join("") !== text.replaceAll(" ", "") || (isFramed && spare < 0)) return [];
    const row = { shape: `spaced ${first}+${step}`, cells, isOdd: true };
    const isEven = spare >= 0 && (first === spare || first + spare === step - 1);
    // Without a frame, a margin may be only an indent.
    if (!isEven || (!isFramed && (first > 0 || step > 2))) return row;
    return [row, { shape: `${row.shape}/${text.length}`, cells, isOdd: false }];
  });
}

export function rowsIn(text: string, isFramed = false): Row[] {
  if (text.length > 100) return [];
  const rows = [
    ...WALLS.flatMap((wall) => (text.includes(wall) ? walled(text, wall) : [])),
    ...loose(text),
    ...spaced(text, isFramed),
  ];
  const [, left, inside, right] = (!isFramed && FRAME.exec(text)) || [];
  const framed = inside
    ? rowsIn(inside, true).map((row) => ({ ...row, shape: left + row.shape + right }))
    : [];
  return [...rows.filter(({ cells }) => cells.length === 3 && cells.every(isCell)), ...framed];
}

/** After a label such as 1 or a. The wall that follows may be the label's own, or the first square's. */
export function labelledRowsIn(text: string): Row[] {
  const [label, rest] = [LABEL.exec(text)?.[1], text.replace(LABEL, "")];
  const ways = label ? [rest, rest.replace(/^ *[|,;\t]/, "")] : [];
  return ways.flatMap((each, way) => rowsIn(each).map((row) => ({ ...row, label, shape: way + row.shape })));
}
