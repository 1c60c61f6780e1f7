// Finds a list of moves, with or without their marks and numbers.
import { other, SQUARES } from "../../game/board.ts";
import { has, unaccented, WORDS } from "../../text/vocabulary.ts";
import { isMark } from "./cells.ts";
import { isDraft, refusal, type Draft, type Find, type Finds } from "./draft.ts";
import { readPlaces, USE_NAMES } from "./places.ts";
import { asidesIn, marksIn } from "./words.ts";

/** Walls, blank cells, signs for empty squares, or zeros for O. */
const BOARD_LIKE = /[|+]|\W_|[,;\t] ?[,;\t]|[-.] ?[-.]|(^| )-\d|[xo]{2}\d|\w \. |^[xo0\s]{5,}$/i;
const CHESS_SQUARES = /^(\W{0,4}([xo] ?)?[abc][1-3])+\W*$/i;

const tokensOf = (list: string): string[] =>
  [...unaccented(list).matchAll(WORDS.moveToken)].flatMap(([, token]) => token ?? []);
const placesIn = (list: string): string[] => tokensOf(list).filter((token) => !isMark(token));

/** Drops the 1. 2. 3. of a numbered list, but not the dots of 1.5.2 or the brackets of a pair. */
function withoutMoveNumbers(text: string): string {
  const tight = text.replace(/\( ?(\d)[, ]+(\d) ?\)/g, "($1,$2 )");
  const labels = [...tight.matchAll(WORDS.moveNumber)].flatMap((match) => match.slice(1)).join("");
  const isNumbered = "123456789".startsWith(labels) && !/^\s*\d\.\d\s*$|^(\s*\d\.){2,}\s*\d?\s*$/.test(text);
  return isNumbered ? tight.replace(WORDS.moveNumber, " ") : tight;
}

/** Gives the moves to the marks that are written beside them. */
function withMarks(draft: Draft, list: string): Find[] {
  const { moves = [] } = draft;
  const tokens = tokensOf(list);
  const marks = tokens.filter(isMark).flatMap(marksIn);
  const shape = tokens.map((token) => (isMark(token) ? "m" : "p")).join("");
  const [turn, second] = marks;
  if (!turn) return [draft];
  // "X: 1, 2  O: 5" lists where each mark is, in no order.
  if (/[:=]| {2}\w/.test(list) && moves.length > 2 && second === other(turn) && /^mp*mp*$/.test(shape)) {
    const square = moves.find((each, at) => moves.indexOf(each) < at);
    if (square) return refusal("square-taken", { tag: "paste.moves.two-marks", square });
    const own = moves.slice(0, ((shape.lastIndexOf("m") - 1) * moves.length) / (shape.length - 2));
    const cells = SQUARES.map((each) => (own.includes(each) ? turn : moves.includes(each) ? second : "-"));
    return [{ cells, notes: draft.notes, doubt: draft.doubt }];
  }
  // In some languages a small o between two squares offers a choice of them.
  const isMarked = marks.length === moves.length && /^((mp)+|(pm)+|(mpp)+|(ppm)+)$/.test(shape);
  if (!isMarked || (has("o", "or") && /\S o /.test(list)))
    return refusal("ambiguous", { tag: "paste.moves.some-marks" });
  const number = marks.findIndex((mark, at) => mark === marks[at - 1]) + 1;
  const mark = marks[number - 1];
  if (mark)
    return refusal("wrong-turn", { tag: "paste.moves.twice-running", number, mark, them: other(mark) });
  return [{ ...draft, turn }];
}

/** Numbers mean little by themselves, so words that could change them are not passed over. */
function doubtAbout({ moves = [], turn }: Draft, text: string, asides: readonly string[]): Draft["doubt"] {
  // Programs list free squares in rising order, whatever they call them. Games seldom run so for long.
  const isRising = !turn && moves.length > 3 && moves.every((move, at) => move > (moves[at - 1] ?? 0));
  const unplayed = asides.find((aside) => has(aside, "unplayed") || (isRising && !has(text, "history")));
  if (unplayed) return { tag: "paste.doubt.unplayed", text: unplayed };
  const changing = asides.find((aside) => has(aside, "other-numbers"));
  return changing ? { tag: "paste.doubt.other-numbers", text: changing } : undefined;
}

export function findMoves(text: string): Finds {
  const stated = [
    ...(text.match(WORDS.rowAndColumn) ? ["row,col"] : []),
    ...(text.match(WORDS.numbering) ?? []),
  ];
  const untitled = text.replace(WORDS.numbering, "\n").replace(WORDS.title, "");
  const said = withoutMoveNumbers(untitled.replace(WORDS.rowAndColumn, "($1,$2)"));
  if (CHESS_SQUARES.test(said))
    return [refusal("ambiguous", { tag: "paste.moves.chess-square" }, USE_NAMES), text];
  const lists = [...unaccented(said).matchAll(WORDS.moveList)];
  const [{ 0: longest = "", index = 0 } = {}] = lists.sort(
    ([one], [two]) => placesIn(two).length - placesIn(one).length,
  );
  // In "1 5 2 o" the mark is the side to move.
  const list = tokensOf(longest).filter(isMark)[1] ? longest : longest.replace(/[\s,;(]+[xo]\)?$/i, "");
  const [places, before, after] = [placesIn(list), said.slice(0, index), said.slice(index + list.length)];
  // The words on the list's own line, other than a label.
  const lead = before.replace(places[1] ? /^[^]*(\n|[:=]\W*$)/ : /^[^]*\n/, "");
  const [word] = asidesIn(`${lead}\n${after.replace(/\n[^]*|^\W*[xo]\W*$/i, "")}`);
  const isNamed = /\D/.test(places.join(""));
  if (word && isNamed) return [refusal("unreadable", { tag: "paste.moves.strange-word", text: word }), text];
  // In a sentence, "2" or "1-9" is no game.
  if (
    places.length < (word || lead.includes("]") ? (list.includes(",") ? 2 : 3) : 1) ||
    BOARD_LIKE.test(lead.replace(/.*\p{L}{3}\.*/u, "") + list)
  )
    return [[], text];
  const rest = `${before}\n${after}`;
  const asides = asidesIn(rest);
  // Beside names, a word or two may be a name that is mistyped or cut short.
  const lost = asides.find((aside) => placesIn(aside)[0] ?? (isNamed && aside.split(" ").length < 4));
  if (lost) return [refusal("ambiguous", { tag: "paste.moves.other-move", text: lost }), text];
  const found = readPlaces(places, list, stated).flatMap((find) =>
    isDraft(find) ? withMarks(find, list) : find,
  );
  const doubted = (draft: Draft): Draft => ({
    ...draft,
    doubt: doubtAbout(draft, text, asides) ?? draft.doubt,
  });
  return [found.map((find) => (isDraft(find) ? doubted(find) : find)), rest];
}
