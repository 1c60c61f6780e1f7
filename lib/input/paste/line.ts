// Finds boards that are written on one line, or as a column of nine.
import { bare, readCells } from "./cells.ts";
import { findEach, isDraft, type Find, type Finds } from "./draft.ts";
import { rowsIn } from "./rows.ts";
import { signsIn } from "./words.ts";

/** Position text or three rows, as one word of a sentence or one column of a table. */
const BOARD_WORD = /(?:^|[^\w.-])([xo._-]{9}|[xo._-]{3}(?:[/|][xo._-]{3}){2})(?![\w-]|\.\S)/gi;
/** Spaces are squares only between quotes or with nothing else, and not if they may just part five marks. */
const SPACED = /(?:^|["'])(?!(?:\S ){4})(?! {9}|\S{9})([xo ]{9})(?:["']|\n*$)/gi;
/** After a board, its side to move or the punctuation of a sentence. */
const TAIL = /(?:,? \(?[xo]\)?|[,;\t][xo]?|[?.]) *$/i;
/** Rows as in chess's FEN, X2/1O1/3, where a digit counts empty squares. */
const FEN = /^ *(?=.*\d)(?!.*\d\d)[xo1-3]+(\/[xo1-3]+){2} *$/i;

const cellsIn = (row: string): readonly string[] =>
  rowsIn(row).find(({ isOdd, shape }) => !isOdd && !shape.includes("spaced"))?.cells ?? [];

/** Nothing, unless the whole text is a board. */
function readLine(text: string): Find[] {
  const line = text.replace(/^ *(["'])([^"']*)\1 *$|^ *[[({](.*?)[\])}]? *$/, "$2$3");
  // Squares in order on a plain line are moves.
  if (line.length < 5 || line.length > 200 || /^(?=.*[3-9])[\d ,]+$/.test(line)) return [];
  const runs = FEN.test(line) ? line.replace(/\d/g, (run) => "-".repeat(Number(run))).split("/") : [];
  const splits = ["/", "|", ";", ",", "\t", / +/].flatMap((separator) => {
    const parts = line.split(separator);
    // With no other blank, a blank at either end is only a frame or a last separator.
    const inner = parts.slice(Number(!parts[0]?.trim()), parts.at(-1)?.trim() ? undefined : -1);
    return inner.every((part) => part.trim()) ? [parts, inner] : [parts];
  });
  const ways = [
    readCells(runs.flatMap(cellsIn), { tag: "paste.note.runs" }),
    readCells([...line.trim()]),
    ...splits.map((parts) => readCells(parts.length === 3 ? parts.flatMap(cellsIn) : parts.map(bare))),
    // Phones and word processors turn two dashes into one long one.
    readCells([...line.trim().replace(/[–—]/g, "--")], { tag: "paste.note.long-dashes" }),
  ];
  return ways.find((found) => found[0]) ?? [];
}

function findInLine(line: string): Finds {
  for (const part of signsIn(line).flatMap((each) => [each, each.replace(TAIL, "")])) {
    const found = readLine(part);
    if (found[0]) return [found, found.some(isDraft) ? line.replace(part, "\n") : line];
  }
  return findEach(line, BOARD_WORD, (_, word) => readLine(word));
}

export function findLines(text: string): Finds {
  const column = readCells(text.trim().split(/\s*\n\s*/));
  const [spaced, unread] = findEach(text, SPACED, (_, word) =>
    readCells([...word].map(bare), { tag: "paste.note.spaces" }),
  );
  const lines: Finds[] = column.some(isDraft) ? [[column, ""]] : unread.split("\n").map(findInLine);
  return [[...spaced, ...lines.flatMap(([found]) => found)], lines.map(([, rest]) => rest).join("\n")];
}
