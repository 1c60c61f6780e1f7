// Finds lists of moves, with or without their marks and numbers.
import type { PasteFact } from "#messages/paste";
import { EMPTY_CELLS, other, withCell, type Mark } from "../../game/board.ts";
import { accept, refuse } from "../../game/parsed.ts";
import type { Vocabulary } from "../../text/vocabulary.ts";
import { isProse, mayChangeMoves, namesSquare } from "./asides.ts";
import { isMark } from "./cells.ts";
import { markOf, withLastMark, type Draft, type Find, type Finds } from "./draft.ts";
import { readPlaces, unclear } from "./places.ts";

/** A dot or dash between moves, after the last, or as a bullet. Any other may be an empty square. */
const JOINER =
  /(\w)(?:[.>](?=\w|\s+\w|\s*$)| [-–>] (?=[\w(]))|([\dxo)])[-–](?=[\dxo(])|(\)) ?[-–>.]|^ *[-*.] (?=\w)/gim;
/** A number in a column of its own, before or after a column of moves: 1,5 2 or "5,2,9";1. */
const NUMBER_COLUMN =
  /^"?\d+"?([,;\t])(?:"|\b(?!.*\1))\d(?:[ ,;-]+\d)+"?$|^(?:"\d[ ,;-].*"|\d(?:[ -]\d)+)[,;\t]"?\d+"?$/;
const NUMBERED_LINES = /^(?=[^]*[4-9])\s*1[ ,;\t-]+\d *\n *2[ ,;\t-]+\d *(\n *3[ ,;\t-]+\d|\s*$)/;

const tokensOf = (text: string, words: Vocabulary): string[] =>
  words.withoutFiller(text).replace(JOINER, "$1$2$3 ").match(words.moveToken) ?? [];

/** A letter for each token: a mark, a place, or neither. */
const shapeOf = (tokens: readonly string[], words: Vocabulary): string =>
  tokens
    .map((token) => (isMark(token) ? "m" : Number(token) >= 0 || words.squareName.test(token) ? "p" : "?"))
    .join("");

/** Drops the 1. 2. 3. of a numbered list, but not the dots of 1.5.2. Or else says why some may not be moves. */
function withoutMoveNumbers(text: string, words: Vocabulary): string | PasteFact {
  if (/^\s*\d\.\d\s*$|^(\s*\d\.){2,}\s*\d?\s*$/.test(text)) return text;
  const tight = text.replace(/\((\d)[, ]+(\d)\)/g, "($1,$2 )");
  const labels = [...tight.matchAll(words.moveNumber)].map(([, , named, bare]) => named ?? bare);
  if (labels.length > 0 && "123456789".startsWith(labels.join("")))
    return tight.replace(words.moveNumber, "$1 ");
  if (/(^|\s)\d[.):] +\d/.test(tight)) return { tag: "paste.moves.misnumbered" };
  if (NUMBERED_LINES.test(tight)) return { tag: "paste.moves.numbered-lines" };
  return NUMBER_COLUMN.test(text.trim()) ? { tag: "paste.moves.number-column" } : tight;
}

/** "X: 1, 2  O: 5" lists where each mark is, in no order. `split` is the share that the first mark has. */
function asHoldings(draft: Draft, first: string, split: number): Find {
  const twice = draft.moves.find((square, index) => draft.moves.indexOf(square) < index);
  if (twice) return refuse("square-taken", { tag: "paste.moves.two-marks", square: twice });
  const markAt = (index: number): Mark => (index < split ? markOf(first) : other(markOf(first)));
  const cells = draft.moves.reduce(
    (each, square, index) => withCell(each, square, markAt(index)),
    EMPTY_CELLS,
  );
  return accept({ ...draft, cells, moves: [] });
}

/** Null if the text is not a list of moves at all. */
export function readMoveList(text: string, numbering: readonly string[], words: Vocabulary): Find | null {
  // No game takes this long to write.
  if (text.trim().length > 1000) return null;
  const paired = text.replace(words.rowAndColumn, "($1,$2)");
  if (paired !== text && numbering.some((phrase) => words.columnFirst.test(phrase)))
    return unclear({ tag: "paste.moves.wrong-order" });
  const list = withoutMoveNumbers(paired, words);
  if (typeof list !== "string") return refuse("ambiguous", list);
  const tokens = tokensOf(list, words);
  if (/^([xo]?[abc][1-3])+$/i.test(tokens.join(""))) return unclear({ tag: "paste.moves.chess-square" });
  const shape = shapeOf(tokens, words);
  const stranger = tokens[shape.indexOf("?")];
  if (stranger !== undefined) {
    const isMeantAsMoves = stranger.length > 1 && (namesSquare(list, words) || /^\W*[xo]?[1-9]/i.test(list));
    return isMeantAsMoves ? refuse("unreadable", { tag: "paste.moves.strange-word", text: stranger }) : null;
  }
  const [marks, places] = [tokens.filter(isMark).map(markOf), tokens.filter((token) => !isMark(token))];
  // Part of a board: blank cells between separators, or marks with zeros for O.
  const isBoardLike =
    /[,;\t] ?[,;\t]/.test(list) || (tokens.length > 2 && places.every((place) => Number(place) === 0));
  // In "5 o" the mark is the side to move, which the caller takes off.
  if (places.length === 0 || isBoardLike || (marks.length === 1 && /\s[xo]\s*$/i.test(list))) return null;

  const read = readPlaces(places, list, numbering, words);
  if (!read?.ok || !marks[0]) return read;
  const { moves } = read.value;
  const labels = words.withoutFiller(list).match(/\b[xo]( ?[:=]| {2})/gi) ?? [];
  if (
    moves.length > 2 &&
    labels.length === 2 &&
    marks.join() === [marks[0], other(marks[0])].join() &&
    shape[0] === "m"
  )
    return asHoldings(read.value, marks[0], ((shape.lastIndexOf("m") - 1) * moves.length) / places.length);
  // In some languages a small o between two squares offers a choice of them.
  const mayBeChoice = words.has("o", "or") && /\S o /.test(list);
  if (mayBeChoice || marks.length !== moves.length || !/^((mp)+|(pm)+|(mpp)+|(ppm)+)$/.test(shape))
    return refuse("ambiguous", { tag: "paste.moves.some-marks" });
  const repeat = marks.findIndex((mark, index) => mark === marks[index - 1]);
  const mark = marks[repeat];
  if (!mark) return accept({ ...read.value, turn: marks[0] });
  return refuse("wrong-turn", {
    tag: "paste.moves.twice-running",
    number: repeat + 1,
    mark,
    them: other(mark),
  });
}

const LIST_IN_SENTENCE = /\[[\d\s,()[\]]{3,200}\]|\b[xo]?\d(?:(?:, ?|[ -])[xo]?\d){2,8}\b/gi;

/** Finds the moves between titles and closing words, or else as a list in a sentence. */
export function findMoves(text: string, numbering: readonly string[], words: Vocabulary): Finds {
  const read = (list: string): Find | null =>
    withLastMark(list, (each) => readMoveList(each, numbering, words));
  // A line that could hold a move is never passed over.
  const isTitle = (line: string): boolean =>
    isProse(line, words) &&
    shapeOf(tokensOf(line.replace(words.rowAndColumn, "1"), words), words).includes("?") &&
    !namesSquare(line, words) &&
    !/[:=] ?\d\s*$/.test(line);
  // A label before the list, or a comment after it, becomes a line of its own.
  const lines = text
    .trim()
    .replace(/\] *(#|\/\/)/, "]\n")
    .replace(/^([^\n{]{1,200})[:=] ?([^:=\n]{3,})$/m, (line, label: string, list: string) =>
      isTitle(label) && !isTitle(list) ? `${label}\n${list}` : line,
    )
    .split("\n");
  const first = lines.findIndex((line) => line.trim() !== "" && !isTitle(line));
  const end = lines.findLastIndex((line) => !isTitle(line) || mayChangeMoves(line, words)) + 1;
  const whole = first < 0 ? null : read(lines.slice(first, end).join("\n"));
  if (whole) return { found: [whole], rest: [...lines.slice(0, first), ...lines.slice(end)].join("\n") };
  const isTalk = lines.every((line) => line.trim() === "" || isProse(line, words));
  const found = (isTalk ? (text.match(LIST_IN_SENTENCE) ?? []) : []).flatMap((list) => read(list) ?? []);
  return { found, rest: text.replace(LIST_IN_SENTENCE, "\n") };
}
