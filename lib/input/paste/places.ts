// Turns the names, numbers or pairs in a list of moves into squares.
import type { PasteFact } from "#messages/paste";
import { EMPTY_CELLS, isSquare, squareAt, type Square } from "../../game/board.ts";
import { accept, refuse } from "../../game/parsed.ts";
import type { Vocabulary } from "../../text/vocabulary.ts";
import { isMark } from "./cells.ts";
import { torn, type Draft, type Find } from "./draft.ts";

const USE_NAMES: PasteFact = { tag: "paste.use-names" };
const noSquares = (cause: PasteFact): Find => refuse("unreadable", [cause, USE_NAMES]);
export const unclear = (cause: PasteFact): Find => refuse("ambiguous", [cause, USE_NAMES]);

export function squareNamed(name: string, words: Vocabulary): Square | null {
  if (!words.squareName.test(name)) return null;
  const spaced = name.replace(words.squareWord, " $& ");
  const is = (label: "top" | "bottom" | "left" | "right"): number => Number(words.has(spaced, label));
  return squareAt(1 - is("top") + is("bottom"), 1 - is("left") + is("right"));
}

/** Whether the numbers are written two by two: (0,1), or 0,1 2,2, or a pair on each line. */
function comesInPairs(text: string, count: number): boolean {
  const bracketed =
    text.match(/\( ?\d[, ]+\d ?\)|\[\s*\[ ?\d[, ]+\d ?\]\s*\]|^\W*[xo]\W*\d, ?\d\W*$/gi) ?? [];
  // Four numbers below 4 cannot be different squares unless they hold both 0 and 3, which pairs cannot.
  const gaps = text.split(/\d+/).slice(1, -1);
  const alternate = gaps.every((gap, at) =>
    at % 2 === 0 ? !/[xo]/i.test(gap) : gap !== gaps[0] && !isMark(gap),
  );
  return bracketed.length * 2 === count || (count >= 4 && alternate);
}

/** `tokens` were found in `text`, and `numbering` beside it. Null if they look like part of a board. */
export function readPlaces(
  tokens: readonly string[],
  text: string,
  numbering: readonly string[],
  words: Vocabulary,
): Find | null {
  const isTwoDigitPairs = tokens.length > 1 && tokens.every((token) => /^[0-3]{2}$/.test(token));
  const isRunTogether = tokens.length === 1 && Number(tokens[0]) >= 0;
  const places = isRunTogether || isTwoDigitPairs ? [...tokens.join("")] : tokens;
  const numbers = places.map(Number).filter((number) => number >= 0);
  const orders = numbering.filter((phrase) => words.has(phrase, "row"));
  const isColumnFirst = orders.some((phrase) => words.columnFirst.test(phrase));
  const isPairs =
    numbers.length === places.length &&
    numbers.length % 2 === 0 &&
    (orders.length > 0 || isTwoDigitPairs || comesInPairs(text, numbers.length)) &&
    numbers.every((number) => number <= 3);
  if (!isPairs && places.length > 4 && /^[012]+$/.test(places.join(""))) return null;
  const long = places.find((place) => Number(place) >= 0 && place.length > 1);
  if (long) return noSquares({ tag: "paste.moves.strange-number", text: long });
  if (!isPairs && orders.length > 0) return unclear({ tag: "paste.moves.wrong-order" });
  if (!isPairs && /^\W*\(\d, ?\d ?\)\W*\(/.test(text)) return noSquares({ tag: "paste.moves.pair-too-high" });

  // Numbers count from 0 or from 1, as is stated, or as they show by holding the lowest or the highest.
  const highest = isPairs ? 3 : 9;
  const shown = [numbers.includes(0), numbers.includes(highest)];
  if (shown.every(Boolean)) return noSquares({ tag: "paste.moves.neither-base", highest });
  const bases = (["zero", "digits"] as const).flatMap((name, base) =>
    shown[base] || numbering.some((phrase) => phrase.includes(`${base}`) || words.has(phrase, name))
      ? base
      : [],
  );
  if (bases.length > 1) return unclear({ tag: "paste.moves.both-bases" });
  const [first = 1] = bases;
  if (!isPairs) {
    const moves = places
      .map((place) => squareNamed(place, words) ?? Number(place) + 1 - first)
      .filter(isSquare);
    const note: PasteFact = { tag: "paste.note.squares", first, last: first + 8 };
    return accept({
      cells: EMPTY_CELLS,
      moves,
      notes: numbers.length === 0 || shown[1] ? [] : [note],
      form: "moves",
    });
  }
  const from = (base: number): Draft => {
    const moves = numbers.flatMap((number, index) => {
      const [one, two] = [number - base, (numbers[index + 1] ?? 0) - base];
      return index % 2 === 0 ? ((isColumnFirst ? squareAt(two, one) : squareAt(one, two)) ?? []) : [];
    });
    return {
      cells: EMPTY_CELLS,
      moves,
      notes: [{ tag: "paste.note.pairs", isColumnFirst, base }],
      form: "moves",
    };
  };
  return bases.length > 0
    ? accept(from(first))
    : torn([{ tag: "paste.moves.either-base" }, USE_NAMES], [from(0), from(1)]);
}
