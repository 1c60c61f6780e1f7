import fc from "fast-check";
import { describe, expect, test } from "vitest";
import coach from "#messages/coach";
import editor from "#messages/editor";
import rules from "#messages/game";
import paste from "#messages/paste";
import { answerFor } from "../../../cli/answer.ts";
import { analysisOf } from "../../../lib/explore/analysis.ts";
import {
  editorFor,
  editorView,
  withCells,
  withText,
  withTurn,
  withTyping,
} from "../../../lib/explore/editor.ts";
import { emptyPosition, legalMoves, playAll } from "../../../lib/game/position.ts";
import { endOf, playedMoves } from "../../../lib/game/record.ts";
import { MIRROR, transform } from "../../../lib/game/symmetry.ts";
import { exploreHref } from "../../../lib/input/link.ts";
import { readPasted } from "../../../lib/input/paste/read.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import { moveName } from "../../../lib/text/forms.ts";
import { BOARD_FORMS, WRAPPINGS } from "../../support/forms.ts";
import { EVERY_FILLING, EVERY_POSITION, position, text } from "../../support/positions.ts";

const { say, tell } = speaker(coach, editor, rules, paste);
const read = (input, turn?) => readPasted(input, turn);

const anyPosition = fc.nat(EVERY_POSITION.length - 1).map((index) => EVERY_POSITION[index]);
const anyWrapping = fc.constantFrom(...Object.values(WRAPPINGS));
const anyGame = fc
  .tuple(fc.constantFrom("X", "O"), fc.array(fc.nat(8), { minLength: 1, maxLength: 9 }))
  .map(([starter, choices]) => {
    const start = emptyPosition(starter);
    const moves = [];
    for (const choice of choices) {
      const legal = legalMoves(playAll(start, moves));
      if (legal.length > 0) moves.push(legal[choice % legal.length]);
    }
    return { start, moves };
  });
const seeded = (property, numRuns = 200) => fc.assert(property, { seed: 8, numRuns });

test("exactly the 8,533 boards that some game reaches are accepted, and each as itself", () => {
  const accepted = EVERY_FILLING.flatMap((cells) => {
    const reading = read(cells.join(""));
    return reading.ok ? [[cells.join(""), text(reading.value.record.start)]] : [];
  });
  expect(accepted).toHaveLength(8533);
  expect(new Map(accepted)).toEqual(new Map(EVERY_POSITION.map((each) => [text(each), text(each)])));
});

test.each(Object.entries(BOARD_FORMS))("a board written as %s is read back", (_, write) => {
  seeded(
    fc.property(anyPosition, anyWrapping, (start, wrap) => {
      const written = wrap(write(text(start)));
      expect(read(written, start.turn).value?.record, written).toEqual({ start, moves: [] });
    }),
  );
});

test("a board is read back from FEN-style rows", () => {
  seeded(
    fc.property(anyPosition, (start) => {
      const fen = text(start)
        .match(/.../g)
        .join("/")
        .replace(/-+/g, (run) => run.length);
      expect(read(fen, start.turn).value?.record, fen).toEqual({ start, moves: [] });
    }),
  );
});

const pair = (square) => `(${Math.floor((square - 1) / 3)}, ${(square - 1) % 3})`;
test.each(
  Object.entries({
    digits: ({ moves }) => moves.join(""),
    spaced: ({ moves }) => moves.join(" "),
    dashed: ({ moves }) => moves.join("-"),
    dotted: ({ moves }) => moves.join("."),
    lines: ({ moves }) => moves.join("\n"),
    array: ({ moves }) => JSON.stringify(moves),
    names: ({ moves }) => moves.map((square) => moveName(square)).join(", "),
    "a numbered list": ({ moves }) => moves.map((square, index) => `${index + 1}. ${square}`).join("\n"),
    "marks and squares": (game) =>
      playedMoves(game)
        .map(({ before, move }) => before.turn + move)
        .join(" "),
    pairs: ({ moves }) =>
      (moves.some((square) => pair(square).includes("0")) ? moves.map(pair) : moves).join(" "),
    "a link": (game) => `http://localhost:3000${exploreHref(game)}`,
  }),
)("a game written as %s is read back", (_, write) => {
  seeded(
    fc.property(anyGame, (game) => {
      expect(read(write(game), endOf(game).turn).value?.record, write(game)).toEqual(game);
    }),
  );
});

test("the command's own JSON is read back", () => {
  seeded(
    fc.property(anyPosition, (start) => {
      const answer = answerFor(start);
      expect(answerFor(read(JSON.stringify(answer)).value.record.start)).toEqual(answer);
    }),
    40,
  );
});

test("a board that has lost a row is refused, or read with a note", () => {
  const forms = [
    "rows of dashes",
    "spaced dashes",
    "ruled, trimmed",
    "ruled, with dashes",
    "box",
    "tabs",
    "commas",
    "numbered",
    "1, 2 and 0",
  ];
  seeded(
    fc.property(anyPosition, fc.constantFrom(...forms), (start, form) => {
      const rows = BOARD_FORMS[form](text(start)).split("\n");
      const reading = read(rows.slice(0, form === "box" ? -2 : -1).join("\n"));
      expect(reading.ok && reading.value.notes.length === 0).toBe(false);
    }),
    500,
  );
});

test("arbitrary text never throws, and never puts control characters in a message", () => {
  const pieces = [
    ..."XOxo-._0123459 \n\t|,;/[](){}\"':=+>\u001b",
    "to move",
    "top",
    "centre",
    "first",
    "?moves=",
    "None",
  ];
  const anyText = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.json(),
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }),
  );
  seeded(
    fc.property(anyText, (input) => {
      const reading = read(input);
      if (reading.ok) expect(answerFor(endOf(reading.value.record)).position).toHaveLength(9);
      expect(reading.ok ? `Notes ${say(reading.value.notes)}` : say(reading.error.fact)).toMatch(
        /^\P{Cc}+$/u,
      );
    }),
    3000,
  );
});

test("the longest runs of any one thing are dealt with", () => {
  for (const unit of [
    ..." \n\t-X1,|[\"'(>",
    "a1 ",
    "X1 ",
    "(0,1)",
    "top ",
    "X: ",
    "> ",
    "a=",
    "1. ",
    '{"board":',
  ]) {
    expect(read(`${unit.repeat(9999 / unit.length)}@`).ok, unit).toBe(false);
  }
});

describe("the editor", () => {
  const start = editorFor(analysisOf(position("XX--O----"), [], []));

  test("keeps an impossible board, says why, and recovers", () => {
    const broken = withCells(start, [..."XX--O---X"]);
    expect(editorView(broken).analysis).toBeNull();
    expect(tell(editorView(broken).remark).text).toBe(
      "X has two more marks than O, so somebody missed a turn.",
    );
    expect(editorView(withCells(broken, [..."XXO-O---X"])).analysis.start).toEqual(position("XXO-O---X"));
  });

  test("a chosen turn is checked, and lasts while the marks allow it", () => {
    expect(tell(editorView(withTurn(start, "X")).remark).text).toContain("cannot be X’s turn");
    const level = withCells(start, [..."XX-OO----"]);
    expect(editorView(level).turn).toBe("X");
    expect(
      editorView(withCells(withTurn(level, "O"), transform(level.cells, MIRROR))).analysis.start,
    ).toEqual(position("-XX-OO---", "o"));
  });

  test("pasted moves are kept until the board is changed", () => {
    const pasted = withText(start, "O5 X1 O9");
    expect(editorView(pasted).analysis).toEqual(analysisOf(emptyPosition("O"), [], [5, 1, 9]));
    expect(editorView(withCells(pasted, [..."X---O----"])).analysis.line).toEqual([]);
  });

  test("the old board cannot be used in place of text that was not read", () => {
    expect(editorView(withText(start, "XX-")).analysis).toBeNull();
    expect(editorView(withTyping(start, "XX-")).analysis).toBeNull();
    expect(editorView(withTyping(withTyping(start, "XX-"), "")).analysis.start).toEqual(
      position("XX--O----"),
    );
  });
});
