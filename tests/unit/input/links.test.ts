import { expect, test } from "vitest";
import { endOf } from "../../../lib/game/record.ts";
import { emptyState } from "../../../lib/game/rules.ts";
import { parseGame } from "../../../lib/games/game.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { solve } from "../../../lib/games/solvers.ts";
import { exploreHrefIn, readExploreLink, showParams } from "../../../lib/input/link.ts";
import { flatten, growTree } from "../../../lib/views/tree/grow.ts";
import { randomGames } from "../../support/games.ts";
import { worded } from "../../support/refusals.ts";

const read = (game, query) => readExploreLink(new URLSearchParams(query), GAMES[game].rules);
const PLACED = "1.2.3.7.8.9";

test.each([
  ["standard", "position=XXX------", "mark-count", /X has three more marks than O/, []],
  ["standard", "position=<b>X</b>", "unreadable", /“<”/, []],
  ["standard", "moves=155", "square-taken", /Move 3 is the centre/, [1, 5]],
  ["standard", "moves=15&show=hints", "unreadable", /“hints”/, [1, 5]],
  ["4x4-4", "position=XO-------", "unreadable", /needs 16 squares, but it has 9/, []],
  ["misere", "position=XO--?----", "unreadable", /“\?”/, []],
  ["4x4-4", "position=XXX-------------", "mark-count", /X has three more marks than O/, []],
  ["morris", "position=XOXXO-OX-", "mark-count", /X has four pieces/, []],
  ["misere", "position=XXXOOO---", "play-after-win", /first line/, []],
  ["4x4-3", "position=XXX-OO-OO-O-XXX-", "play-after-win", /first line/, []],
  ["morris", "position=X--------&turn=x", "wrong-turn", /X has one more mark than O/, []],
  ["morris", "turn=q", "unreadable", /not a player/, []],
  ["4x4-4", "moves=6.17", "unreadable", /Move 2 is “17”.*1 to 16/, [6]],
  ["4x4-4", "moves=159", "unreadable", /dots between moves/, []],
  ["4x4-4", "moves=6.6", "square-taken", /Move 2 is row 2 column 2/, [6]],
  ["4x4-4", "moves=6.1.6-7", "unreadable", /marks never move/, [6, 1]],
  ["misere", "moves=142536", "play-after-win", /Move 6 comes after O has won/, [1, 4, 2, 5, 3]],
  ["morris", "moves=5.1.5-2", "unreadable", /still has a piece to place/, [5, 1]],
  ["morris", `moves=${PLACED}.5`, "mark-count", /X has none left/, [1, 2, 3, 7, 8, 9]],
  ["morris", `moves=${PLACED}.2-5`, "wrong-turn", /where X has no piece/, [1, 2, 3, 7, 8, 9]],
  ["morris", `moves=${PLACED}.8-4`, "unreadable", /not one step along a line/, [1, 2, 3, 7, 8, 9]],
  ["morris", "moves=5&next=5", "square-taken", /the centre/, [5]],
])("%s refuses %s, and keeps what it can", (game, query, code, message, moves) => {
  const { problems, record } = read(game, query);
  expect(problems.map(worded)).toEqual([{ code, message: expect.stringMatching(message) }]);
  expect(record.moves).toEqual(moves);
  expect(record.start.cells).toHaveLength(GAMES[game].rules.side ** 2);
});

test("a very long position or list of moves is refused as such", () => {
  expect(read("morris", `moves=${"5.".repeat(6000)}`).problems[0].code).toBe("too-long");
  expect(read("standard", `position=${"X".repeat(10_001)}`).problems[0].code).toBe("too-long");
});

test.each(["none", "values", "threats,forks,best,values"])("show=%s survives its link", (show) => {
  expect(showParams(read("standard", `show=${show}`).show)).toEqual({ show });
});

test("a game is known by its id in any case, or as it is printed", () => {
  const ids = [null, "", "Standard", "MORRIS", "misère", "4×4-3"].map((text) => parseGame(text).value);
  expect(ids).toEqual(["standard", "standard", "standard", "morris", "misere", "4x4-3"]);
  expect(worded(parseGame("chess").error).message).toMatch(/no game called “chess”.*misere, morris/);
  expect(read("standard", "game=chess&moves=5").record.moves).toEqual([5]);
});

test.each(Object.values(GAMES))("a link to a game of $id opens that game", (variant) => {
  for (const { states, moves } of randomGames(variant.rules, 10, 7)) {
    const record = { start: { cells: states[2].cells, turn: states[2].turn }, moves: moves.slice(2) };
    const query = exploreHrefIn(variant, record).replace("/explore/", "");
    expect(parseGame(new URLSearchParams(query).get("game")).value).toBe(variant.id);
    expect(read(variant.id, query)).toMatchObject({ record, problems: [] });
  }
});

function treeOf(game, moves, foldMirrors, start = emptyState(GAMES[game].rules), isOpen = () => undefined) {
  const request = { start, moves, line: moves, bestOnly: false, foldMirrors, isOpen };
  return growTree(GAMES[game], (state) => solve(game, state), request).root;
}

test.each([
  ["misere", [1, 5, 2, 7, 4, 6]],
  ["morris", [5, 1, 3, 7, 4, 6]],
  ["4x4-3", [1, 6]],
])("each node in the tree of %s has the value of its own position", (game, moves) => {
  const { rules } = GAMES[game];
  const nodes = flatten(treeOf(game, moves, false));
  expect(nodes.length).toBeGreaterThan(4);
  for (const node of nodes) {
    const state = endOf({ start: emptyState(rules), moves: node.moves }, rules);
    expect(node.outlook).toEqual(treeOf(game, [], false, state, () => false).outlook);
  }
});

test("folding mirrors leaves three openings on either board", () => {
  const mirrors = (game) => treeOf(game, [], true).children.map((child) => child.mirrors);
  expect([mirrors("morris"), mirrors("4x4-4")]).toEqual([
    [4, 4, 1],
    [4, 8, 4],
  ]);
});
