import { expect, test } from "vitest";
import {
  editorFor,
  editorView,
  withCells,
  withText,
  withTurn,
  withTyping,
} from "../../../lib/explore/editor.ts";
import { position, text } from "../../support/positions.ts";

const OPENED = editorFor(position("XX--O----"));
const drawn = (board, editor = OPENED) => withCells(editor, [...board]);
const pasted = (input) => withText(OPENED, input);
const typed = (input) => withTyping(OPENED, input);

test.each([
  ["an impossible board", drawn("XX--O---X"), "XX--O---X", "editor.impossible"],
  ["a turn that the marks rule out", withTurn(OPENED, "X"), "XX--O----", "editor.impossible"],
  ["an impossible board in text", pasted("XXX-X---O"), "XXX-X---O", "editor.impossible"],
  ["unreadable text", pasted("<b>bold</b>"), "XX--O----", "editor.unchanged"],
  ["ambiguous text", pasted("(1,1) (2,2)"), "XX--O----", "editor.unchanged"],
  ["too much text", pasted("X".repeat(10_001)), "XX--O----", "editor.unchanged"],
  ["half-typed text", typed("XX-"), "XX--O----", "editor.not-read"],
])("after %s there is a board to correct, and none to use", (_, editor, board, tag) => {
  expect(text(editor)).toBe(board);
  expect(editorView(editor)).toMatchObject({ record: null, remark: { title: { tag } } });
});

test("the marks settle the turn where they can, and a forced turn does not outlast them", () => {
  const turnOf = (editor) => editorView(editor).record.start.turn;
  expect(turnOf(OPENED)).toBe("O");
  expect(turnOf(drawn("XX-OO----"))).toBe("X");
  expect(turnOf(withTurn(drawn("XX-OO----"), "O"))).toBe("O");
  expect(turnOf(drawn("---------", editorFor(position("X---O----", "o"))))).toBe("O");
});

test("moves arrive as a game, with a note of what was assumed, until a mark is changed", () => {
  const editor = pasted("0 4 1");
  expect(editorView(editor)).toMatchObject({ record: { moves: [1, 5, 2] }, remark: { tone: "fair" } });
  expect(editorView(drawn("X---O----", editor)).record.moves).toEqual([]);
});

test("typed text is followed once it is whole, and emptying the box frees the board", () => {
  expect(text(editorView(typed("X---O---X")).record.start)).toBe("X---O---X");
  expect(text(editorView(withTyping(typed("XX-"), " ")).record.start)).toBe("XX--O----");
});
