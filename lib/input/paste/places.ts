// Turns the names, numbers or pairs in a list of moves into squares.
import type { PasteFact } from "#messages/paste";
import { EMPTY_CELLS as cells, isSquare, squareAt, type Square } from "../../game/board.ts";
import { has, WORDS } from "../../text/vocabulary.ts";
import { refusal, type Draft, type Find } from "./draft.ts";

export const USE_NAMES: PasteFact = { tag: "paste.use-names" };

export function squareNamed(name: string): Square | null {
  const [top = 0, bottom = 0, left = 0, right = 0] = WORDS.ways.map((way) => Number(way.test(name)));
  return WORDS.squareName.test(name) ? squareAt(1 - top + bottom, 1 - left + right) : null;
}

function fromSquares(places: readonly string[], first: number): Draft {
  const moves = places.map((place) => squareNamed(place) ?? Number(place) + 1 - first).filter(isSquare);
  const isAssumed = /\d/.test(places.join()) && !places.includes("9");
  return { cells, moves, notes: isAssumed ? [{ tag: "paste.note.squares", first, last: first + 8 }] : [] };
}

function fromPairs(places: readonly string[], base: number, isColumnFirst: boolean): Draft {
  const pairs = (places.join("").match(/../g) ?? []).map((pair) =>
    [...pair].map((digit) => Number(digit) - base),
  );
  const moves = pairs.flatMap(
    ([row = 0, column = 0]) => (isColumnFirst ? squareAt(column, row) : squareAt(row, column)) ?? [],
  );
  return { cells, moves, notes: [{ tag: "paste.note.pairs", isColumnFirst, base }] };
}

/** `tokens` are the places in `list`, and `stated` are phrases such as "0-based" and "col,row". */
export function readPlaces(tokens: readonly string[], list: string, stated: readonly string[]): Find[] {
  const isTwoDigits = /^[0-3]{2}(,[0-3]{2})+$/.test(tokens.join());
  const places = isTwoDigits || /^\d+$/.test(tokens.join()) ? [...tokens.join("")] : tokens;
  const [gaps, order] = [list.split(/\d+/).slice(1, -1), stated.find((phrase) => has(phrase, "row"))];
  // Pairs are written two by two: (0,1), or 0,1 2,2, or a pair on each line.
  const isTwoByTwo = gaps[1]
    ? gaps.every((gap, at) => (at % 2 === 0 ? !/[xo]/i.test(gap) : gap !== gaps[0] && !/^[xo]$/i.test(gap)))
    : /^(\(|\[\[|[xo]\W*)\d\W+\d\W*$/i.test(list);
  const isPairs = /^([0-3],[0-3],)+$/.test(`${places.join()},`) && (order || isTwoDigits || isTwoByTwo);
  if (!isPairs && /^[012]{5,}$/.test(places.join(""))) return []; // part of a board of numbers
  const text = places.find((place) => /\d\d/.test(place));
  if (text) return refusal("unreadable", { tag: "paste.moves.strange-number", text }, USE_NAMES);
  if (!isPairs && order) return refusal("ambiguous", { tag: "paste.moves.wrong-order" }, USE_NAMES);
  // Where bare numbers have different gaps, some may only count the moves, or belong to another column.
  const kinds = new Set(gaps.flatMap((gap) => (/^,? \p{L}+ $/u.test(gap) ? [] : gap.replaceAll(" ", ""))));
  const isBare = !/(\b|\d)[xo](?![a-z])/i.test(list);
  if (!isPairs && isBare && kinds.size > 1) return refusal("ambiguous", { tag: "paste.moves.uneven" });

  // Numbers count from 0 or from 1, as is stated, or as they show by holding the lowest or the highest.
  const highest = isPairs ? 3 : 9;
  const shown = [places.includes("0"), places.includes(`${highest}`)];
  if (shown.every(Boolean))
    return refusal("unreadable", { tag: "paste.moves.neither-base", highest }, USE_NAMES);
  const bases = (["zero", "one"] as const).flatMap((name, base) =>
    shown[base] || stated.join().includes(`${base}`) || has(stated.join(), name) ? base : [],
  );
  if (bases.length > 1) return refusal("ambiguous", { tag: "paste.moves.both-bases" }, USE_NAMES);
  if (!isPairs) return [fromSquares(places, bases[0] ?? 1)];
  const isColumnFirst = has(order?.split(/[, ]/)[0] ?? "", "column");
  const doubt = bases.length > 0 ? undefined : ({ tag: "paste.moves.either-base" } as const);
  return (doubt ? [0, 1] : bases).map((base) => ({ ...fromPairs(places, base, isColumnFirst), doubt }));
}
