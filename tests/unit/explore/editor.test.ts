import { expect, test } from "vitest";
import { analysisParams } from "../../../lib/explore/address.ts";
import { analysisOf, recordOnBoard } from "../../../lib/explore/analysis.ts";
import {
  editorFor,
  editorView,
  withCells,
  withSymmetry,
  withText,
  withTurn,
  withTyping,
} from "../../../lib/explore/editor.ts";
import { endOf } from "../../../lib/game/record.ts";
import { STANDARD_RULES } from "../../../lib/game/rules.ts";
import { MIRROR, QUARTER_TURN, SYMMETRIES, transform } from "../../../lib/game/symmetry.ts";
import { queryOf } from "../../../lib/input/query.ts";
import { position, text } from "../../support/positions.ts";

const OPENED = editorFor(analysisOf(position("XX--O----"), [], []));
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
  expect(editorView(editor)).toMatchObject({ analysis: null, remark: { title: { tag } } });
});

test("the marks settle the turn where they can, and a forced turn does not outlast them", () => {
  const turnOf = (editor) => editorView(editor).analysis.start.turn;
  expect(turnOf(OPENED)).toBe("O");
  expect(turnOf(drawn("XX-OO----"))).toBe("X");
  expect(turnOf(withTurn(drawn("XX-OO----"), "O"))).toBe("O");
  expect(turnOf(drawn("---------", editorFor(analysisOf(position("X---O----", "o"), [], []))))).toBe("O");
});

test("moves arrive as a game, with a note of what was assumed, until a mark is changed", () => {
  const editor = pasted("0 4 1");
  expect(editorView(editor)).toMatchObject({ analysis: { line: [1, 5, 2] }, remark: { tone: "fair" } });
  expect(editorView(drawn("X---O----", editor)).analysis.line).toEqual([]);
});

test("typed text is followed once it is whole, and emptying the box frees the board", () => {
  expect(text(editorView(typed("X---O---X")).analysis.start)).toBe("X---O---X");
  expect(text(editorView(withTyping(typed("XX-"), " ")).analysis.start)).toBe("XX--O----");
});

const queryIn = (editor) => queryOf(analysisParams(editorView(editor).analysis, STANDARD_RULES));

test.each([
  "?moves=15&next=93&lines=1593,3m27",
  "?moves=152&next=7&lines=1593,3m27",
  "?next=159",
  "?position=X---O----&turn=o&moves=3&next=7&lines=92,1m37",
])("our own link %s is pasted whole", (query) => {
  const editor = pasted(`Look: http://localhost/es/explore/${query}.`);
  expect(queryIn(editor)).toBe(query);
  expect(editorView(editor).remark.text).toContainEqual({ tag: "editor.more-lines" });
});

test("a line of a link that cannot be played is named, and those before it are kept", () => {
  const editor = pasted("/explore/?moves=15&lines=1593,3m27,3m55");
  expect(queryIn(editor)).toBe("?moves=15&next=93&lines=1593,3m27");
  expect(editorView(editor).remark.text).toContainEqual({ tag: "game.bad-line", number: 3, text: "3m55" });
});

test("a game is turned and mirrored with all its lines", () => {
  const editor = pasted("/explore/?moves=15&next=93&lines=1593,3m27");
  expect(queryIn(withSymmetry(editor, QUARTER_TURN))).toBe("?moves=35&next=79&lines=3579,3m61");
  expect(queryIn(withSymmetry(pasted("O1 X2"), MIRROR))).toBe("?turn=o&moves=32");
  const setUp = pasted("/explore/?position=XO-------&turn=o&moves=68");
  for (const symmetry of SYMMETRIES) {
    const end = endOf(recordOnBoard(editorView(withSymmetry(setUp, symmetry)).analysis));
    expect(end).toEqual({ cells: transform(setUp.cells, symmetry), turn: "O" });
  }
});

test("text that is refused or given up does not cost the game that was there", () => {
  const game = pasted("1 5 2");
  expect(queryIn(withTyping(withText(game, "hello"), ""))).toBe("?moves=152");
  expect(editorView(withSymmetry(withText(game, "XXXX-----"), MIRROR)).analysis).toBeNull();
});
