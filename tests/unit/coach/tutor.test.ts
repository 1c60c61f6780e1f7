import { describe, expect, it } from "vitest";
import present from "#messages/present";
import { faringOf, favouritesOf, handsFor } from "../../../lib/coach/hands.ts";
import { annotate, OVERLAYS } from "../../../lib/coach/overlays.ts";
import { legalMoves } from "../../../lib/game/position.ts";
import { exploreHref, readExploreLink } from "../../../lib/input/link.ts";
import { describeBoard, describeSquare } from "../../../lib/text/board.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import { EVERY_POSITION, position } from "../../support/positions.ts";

describe("accessible names", () => {
  it.each([
    ["XX--O----", "o", 3, "top right, empty, X threat, best move, draws"],
    ["XX--O----", "o", 5, "centre, O"],
    ["XX--O----", "o", 9, "bottom right, empty, loses in 1"],
    ["-----OXXO", "x", 5, "centre, empty, X fork fails, O fork, loses in 1"],
    ["XO--X---O", "x", 7, "bottom left, empty, X fork, best move, wins in 2"],
  ])("%s %s, square %i", (board, turn, square, name) => {
    const shown = position(board, turn);
    expect(describeSquare(shown.cells, square, annotate(shown, OVERLAYS))).toBe(name);
  });

  it("describes a diagram whole", () => {
    const shown = position("XX--O----");
    expect(describeBoard(shown.cells, annotate(shown, ["threats"]))).toBe(
      "X has top left and top middle. O has centre. On top right: X threat.",
    );
  });
});

describe("an Explore link", () => {
  const read = (query) => readExploreLink(new URLSearchParams(query));

  it("brings back every position, and never ends in a dash", () => {
    for (const start of EVERY_POSITION) {
      const record = { start, moves: legalMoves(start).slice(0, 1) };
      const href = exploreHref(record);
      expect(href.endsWith("-")).toBe(false);
      expect(read(href.split("?")[1])).toMatchObject({ record, problems: [] });
    }
  });

  it.each([
    ["position=XXX------", "mark-count", []],
    ["position=XX--O", "unreadable", []],
    ["position=X--------&turn=x", "wrong-turn", []],
    ["moves=1551", "square-taken", [1, 5]],
    ["moves=142536", "play-after-win", [1, 4, 2, 5, 3]],
    ["moves=1&next=51", "square-taken", [1]],
    ["moves=15a", "unreadable", [1, 5]],
    ["moves=1&show=everything", "unreadable", [1]],
    [`position=${"X".repeat(10_001)}`, "too-long", []],
  ])("refuses a bad one (case %#), and keeps what made sense", (query, code, moves) => {
    const { problems, record } = read(query);
    expect(problems.map((problem) => problem.code)).toEqual([code]);
    expect(record.moves).toEqual(moves);
  });
});

it("a show of hands is counted, and sorted by how it fares", () => {
  const hands = [3, 2, 3, 7];
  expect([3, 2, 7].map((square) => present("hands.count", { count: handsFor(hands, [square]) }))).toEqual([
    "2 hands",
    "1 hand",
    "1 hand",
  ]);
  expect(faringOf(position("X---O---X"), hands).map(speaker(present).say)).toEqual([
    "1 hand for top middle: draws.",
    "3 hands for top right or bottom left: loses in 2.",
  ]);
});

it("a tied show of hands has no favourite", () => {
  expect([[3, 2, 3], [3, 2], []].map(favouritesOf)).toEqual([[3], [2, 3], []]);
});
