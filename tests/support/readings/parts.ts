// A reading lists a language's sentences. A sentence is a list of parts. A part is text with <argument kind> in it,
// where a bare <argument> is a mark, or else a choice between wordings, each with what it tells the reader.
import { distinct, NAIVE_GAMES } from "../naive-games.ts";

export const either = (name, ifTrue, ifFalse) => [
  [ifTrue, { [name]: true }],
  [ifFalse, { [name]: false }],
];

export const listOf = (item, joiner) => `${item}(?:(?:, ${item})* ${joiner} ${item})?`;

export const spanOf = (line, side) => ({
  rows: distinct(line.map((square) => Math.ceil(square / side))),
  columns: distinct(line.map((square) => ((square - 1) % side) + 1)),
});

/** Finds every line that a text could be naming. */
export const lineFinder =
  (namesOf) =>
  (text, { lines, side } = NAIVE_GAMES.standard) =>
    lines.filter((line) => namesOf(line, side).some((name) => text.includes(name)));
