// Finds boards that are drawn or typed, among other lines and inside sentences.
import type { PasteFact } from "#messages/paste";
import { accept, refuse } from "../../game/parsed.ts";
import type { Vocabulary } from "../../text/vocabulary.ts";
import { isProse } from "./asides.ts";
import { isCell, isMark, NUMBERINGS, readCells } from "./cells.ts";
import { markOf, torn, unreadable, withLastMark, type Find, type Finds, type Pasted } from "./draft.ts";
import { filledLines, gridsIn, isRuler, SEPARATORS, spacedGridsIn, splitRows } from "./rows.ts";

const LONGEST_DRAWING = 2000;

/** Takes off quotes, and the brackets round a row or a square. Inside either, a space is a square. */
function unwrapped(text: string): string {
  const squares = (inside: string): string =>
    /^( ?|[xo ]{3}|(?!(\S ){4})[xo ]{9})$/i.test(inside) ? inside.replaceAll(" ", ".") || "." : inside;
  return text
    .replace(/"[^"\n]*"|'[^'\n]*'/g, (quoted) => squares(quoted.slice(1, -1)))
    .replace(/\[ ?([^\s[\]]?) ?\]/g, (_, cell: string) => `${cell || "."} `)
    .replace(/^ *[[({]+|[\])}]+[,;]? *$/gm, "")
    .replace(/\],? ?\[/g, "/");
}

/** Null unless the whole text is laid out as nine squares. */
export function readGrid(text: string, words: Vocabulary): Find | null {
  // Squares in order on a plain line are moves. Laid out as a grid, they are an empty board.
  if (text.length > LONGEST_DRAWING || /^(?=.*[3-9])[\d ,]+$/.test(text.trim())) return null;
  const flat = unwrapped(text);
  // Rows as in chess's FEN, X2/1O1/3, where a digit counts empty squares.
  const fen = /^(?=.*\d)(?!.*\d\d)[xo1-3]+(\/[xo1-3]+){2}$/i.exec(flat.trim())?.[0] ?? "";
  const spelt = [...fen].map((sign) => "-".repeat(Number(sign)) || sign).join("");
  const ways: (readonly [() => string[][], ...PasteFact[]])[] = [
    [() => gridsIn(spelt, words), { tag: "paste.note.runs" }],
    [() => gridsIn(flat, words)],
    [() => spacedGridsIn(flat), { tag: "paste.note.spaces" }],
    // Phones and word processors turn two dashes into one long one.
    [() => gridsIn(flat.replace(/[–—]/g, "--"), words), { tag: "paste.note.long-dashes" }],
  ];
  for (const [find, ...notes] of ways) {
    const reads = find().map((grid) => readCells(grid, words, ...notes));
    const rivals = new Map(reads.flatMap((read) => (read.ok ? [[read.value.cells.join(), read.value]] : [])));
    if (rivals.size > 1) return torn({ tag: "paste.board.two-ways" }, [...rivals.values()]);
    if (reads[0]) return reads[0];
  }
  return null;
}

/** A line's squares, if it has any, and the words before or after them. */
function peel(line: string, words: Vocabulary): { line: string; squares?: string; aside: string } {
  if (!isProse(line, words)) return { line, squares: line, aside: "" };
  if (line.length > 300) return { line, aside: line };
  const start = [...line.matchAll(/\p{L}{2,}/gu)].find(([word]) => isProse(word, words))?.index ?? 0;
  const label = /^.*[:=] ?/.exec(line)?.[0] ?? line;
  const ways = [
    { squares: line.slice(label.length), aside: label },
    { squares: line.slice(0, start).replace(/ *(#|\/\/|<-+|\() *$|[,;\t]$/, ""), aside: line.slice(start) },
  ];
  const fits = ({ squares }: { squares: string }): boolean =>
    squares.length > 1 && Boolean(splitRows([unwrapped(squares)], words) ?? readGrid(squares, words));
  return { line, aside: line, ...ways.find(fits) };
}

/** One board, or several that blank lines part or that simply follow each other. No line may be left over. */
function boardsIn(text: string, words: Vocabulary): Find[] {
  if (text === "" || text.length > LONGEST_DRAWING) return [];
  const whole = withLastMark(text, (each) => readGrid(each, words));
  if (whole) return [whole];
  const lines = filledLines(text);
  const threes = lines.flatMap((_, index) =>
    index % 3 === 0 ? lines.slice(index, index + 3).join("\n") : [],
  );
  const ways = [text.split(/\n *\n/).filter((part) => part.trim()), lines, threes].map((parts) =>
    parts.length > 1 ? parts.map((part) => readGrid(part, words)) : [null],
  );
  return ways.find((boards) => boards.every((board) => board?.ok))?.flatMap((board) => board ?? []) ?? [];
}

/** Position text or three rows, as one word. */
const BOARD_WORD = /(^|[^\w.-])([xo._■-]{9}|[xo._-]{3}(?:[/|][xo._-]{3}){2})(?![\w-]|\.\S)/gi;

const bare = (column: string): string => column.replace(/["'()\s]/g, "");

/** Boards in a sentence, or in a spreadsheet's row with columns for its number and the side to move. */
function boardWordsIn(line: string, words: Vocabulary): Finds {
  const boards = [...line.matchAll(BOARD_WORD)].flatMap(([, , board = ""]) => readGrid(board, words) ?? []);
  const columns = line
    .replace(BOARD_WORD, "$1\n")
    .replace(/^\W*\d+["']?[.),:;\t]/, "")
    .split(/[\n,;\t#]/);
  const [mark, another] = columns.map(bare).filter(isMark);
  const others = columns.filter((column) => !isMark(bare(column)));
  // Loose squares beside the word may be part of it.
  const isAlone = others.every((part) => isProse(part, words) || !/[xo\d_]|[-.]{2}/i.test(part));
  if (boards.length === 0 || another || !isAlone) return { found: [], rest: line };
  const found = boards.map((read) =>
    read.ok && mark ? accept({ ...read.value, lastMark: markOf(mark) }) : read,
  );
  return { found, rest: others.join("\n") };
}

/** The numbers of the squares, printed to the right of a board. */
const KEY_BESIDE = /(?: {2,}|\t)\|? ?(\d)[ |]+(\d)[ |]+(\d) ?\|? *$/gm;

export function findGrids(text: string, words: Vocabulary): Finds {
  const key = [...text.matchAll(KEY_BESIDE)].flatMap((match) => match.slice(1)).join("");
  const hasKey = NUMBERINGS.includes(key) && words.mark.test(text);
  const lines = (hasKey ? text.replace(KEY_BESIDE, "") : text).split("\n").map((line) => peel(line, words));
  const blocks: (typeof lines)[] = [[]];
  for (const line of lines) {
    if (line.squares === undefined) blocks.push([line], []);
    else blocks.at(-1)?.push(line);
  }
  const finds = blocks.flatMap((block): Finds | Finds[] => {
    // A labelled line beside a whole board, such as "Score: 1 0 0", is no row of it.
    for (const rows of [block, block.filter(({ aside, squares = "" }) => !aside || /[xo]/i.test(squares))]) {
      const found = boardsIn(rows.flatMap(({ squares }) => squares ?? []).join("\n"), words);
      const rest = block.map((each) => (rows.includes(each) ? each.aside : each.line)).join("\n");
      if (found.length > 0) return { found, rest };
    }
    // Among other lines, a run of dashes is a ruler.
    return block.map(({ line }) =>
      isRuler(line, words) ? { found: [], rest: line } : boardWordsIn(line, words),
    );
  });
  return { found: finds.flatMap(({ found }) => found), rest: finds.map(({ rest }) => rest).join("\n") };
}

/** Names the likeliest reason why no board was found. */
export function whyNoBoard(text: string, words: Vocabulary): Pasted<never> {
  const all = filledLines(unwrapped(text));
  const isSquares = (line: string): boolean => !isProse(line, words);
  const lines = all.some(isSquares)
    ? all.slice(all.findIndex(isSquares), all.findLastIndex(isSquares) + 1)
    : all;
  const isSlashed = lines.length === 1 && lines.join().split("/").length === 3;
  const rows = (isSlashed ? lines.join().split("/") : lines.filter((line) => !isRuler(line, words))).map(
    (row) =>
      row
        .replace(/^\s*\|(.*)\|\s*$/, "$1")
        .split(SEPARATORS.find((each) => row.includes(each)) ?? "\n")
        .flatMap((part) => part.trim().split(/[\s/]+/))
        .flatMap((word) => (isCell(word, words) || isProse(word, words) ? [word] : [...word])),
  );
  const stranger = rows.flat().find((token) => !isCell(token, words));
  const wrong = rows.findIndex((row) => row.length !== 3);
  const count = rows[wrong]?.length ?? 3;
  if (rows.length === 0) return unreadable({ tag: text.trim() ? "paste.board.missing" : "paste.nothing" });
  if (stranger !== undefined) return unreadable({ tag: "paste.stranger", text: stranger });
  if (rows.length === 1 && count !== 9) return unreadable({ tag: "paste.board.square-count", count });
  if (rows.length === 1) return unreadable({ tag: "paste.board.not-in-rows" });
  if (rows.length !== 3) return unreadable({ tag: "paste.board.row-count", count: rows.length });
  const cause: PasteFact =
    wrong < 0 ? { tag: "paste.board.mixed-rows" } : { tag: "paste.board.row-length", row: wrong + 1, count };
  return refuse("unreadable", [cause, { tag: "paste.three-a-row" }]);
}
