import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import coach from "#messages/coach";
import strategy from "#messages/strategy";
import { MapDrawing } from "../../../components/strategy/MapDrawing.tsx";
import { emptyPosition, legalMoves } from "../../../lib/game/position.ts";
import { readQuery } from "../../../lib/input/query.ts";
import { examine } from "../../../lib/players/examiner.ts";
import { tricksterMoves } from "../../../lib/players/trickster.ts";
import { boardAfterGesture, cameraOn, cornerIn, SHRINK } from "../../../lib/strategy/frames.ts";
import { readStrategyLink } from "../../../lib/strategy/link.ts";
import { endOfTrail, mapFor, mapMove, trailIn } from "../../../lib/strategy/map.ts";
import { boardRemark, repliesFact } from "../../../lib/strategy/remarks.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import { empties, flip, hasLine, put, solved, winningSquares } from "../../support/naive.ts";
import { text } from "../../support/positions.ts";

const { say, tell } = speaker(strategy, coach);
const MAPS = [...empties("---------").map((opening) => ["X", [opening]]), ["O", []]];
const everyBoard = (board) => [board, ...board.inside.flatMap(everyBoard)];
const seatOf = (player) => [{ starter: "X", player }];
const focusOf = (you, game) => endOfTrail(trailIn(mapFor(you, game), game));

/** Reads the drawing as a person would: each board's marks from its strokes, and her move from the yellow square. */
function answersDrawn(map, you) {
  const svg = renderToStaticMarkup(createElement("svg", null, createElement(MapDrawing, { board: map })));
  const squareAt = (x, y) => 3 * Math.floor(y / 100) + Math.floor(x / 100) + 1;
  const answers = new Map();
  for (const drawn of svg.split(/class="_board_/).slice(1)) {
    const [, x, y] = /class="_answer_\w+" x="(\d+)" y="(\d+)"/.exec(drawn) ?? [];
    if (!x) continue;
    let board = "---------";
    for (const [, mark, strokes] of drawn.matchAll(/class="_([XO])_\w+" d="([^"]+)"/g))
      for (const [, across, down] of strokes.matchAll(/M (\d+) (\d+)/g))
        board = put(board, squareAt(across, down), mark);
    const answer = squareAt(x, y);
    expect(board[answer - 1]).toBe(you);
    const asked = put(board, answer, "-");
    answers.set(asked, [...new Set([...(answers.get(asked) ?? []), answer])]);
  }
  return (position) => answers.get(text(position)) ?? null;
}

describe.each(MAPS)("the map for %s after %j", (you, opening) => {
  const map = mapFor(you, opening);
  const boards = everyBoard(map);

  test("never loses, as it is drawn", () => {
    const finished = boards.filter(({ inside }) => inside.length === 0).length;
    expect(examine(answersDrawn(map, you), seatOf(you))).toMatchObject({
      verdict: "unbeatable",
      games: finished,
    });
  });

  test("holds a board for every reply, coloured as the oracle would", () => {
    for (const { position, outcome, inside } of boards) {
      const board = text(position);
      const { result } = solved(board, position.turn);
      expect(outcome, board).toBe(result === "draw" ? "draw" : result === you ? "win" : "loss");
      expect(inside.map(({ reply }) => reply)).toEqual(hasLine(board, you) ? [] : empties(board));
      for (const { reply, answer, position: after } of inside) {
        const asked = put(board, reply, flip(you));
        expect(text(after)).toBe(answer ? put(asked, answer, you) : asked);
        if (answer) expect(tricksterMoves({ cells: [...asked], turn: you })).toContain(answer);
      }
    }
  });

  test("counts the replies that lose, and calls only a first slip a slip", () => {
    for (const board of boards) {
      const cells = text(board.position);
      const losing = legalMoves(board.position).filter(
        (each) => solved(put(cells, each, flip(you)), you).result === you,
      ).length;
      const replies = board.inside.length;
      const expected =
        losing === replies ? /^All/ : RegExp(`^${losing || "None"} of ${flip(you)}’s ${replies} replies`);
      if (board.answer && replies > 1) expect(say(repliesFact(board)), cells).toMatch(expected);
      else expect(repliesFact(board)).toBeNull();
      for (const each of board.inside) {
        const words = tell(boardRemark(each)).text;
        expect(words.includes("has slipped"), cells).toBe(each.outcome === "win" && board.outcome === "draw");
        expect(words).not.toContain("The map would");
      }
    }
  });

  test("has a frame for each board, inside the square that leads to it", () => {
    for (const board of boards.filter(({ reply }) => reply)) {
      const trail = trailIn(map, board.moves);
      const [outer, inner] = [cameraOn(trail.slice(0, -1)), cameraOn(trail)];
      const third = (axis, share) =>
        Math.floor(3 * (outer[axis] + (outer.k * (share - inner[axis])) / inner.k));
      for (const share of [0.02, 0.98])
        expect(3 * third("y", share) + third("x", share) + 1).toBe(board.reply);
      expect(boardAfterGesture(trail.slice(0, -1), outer, inner)).toBe(board);
      expect(boardAfterGesture(trail, inner, outer)).toBe(trail.at(-2));
    }
  });
});

test("the examiner finds a loss in a map drawn from a link that goes wrong", () => {
  expect(examine(answersDrawn(mapFor("O", [1, 2]), "O"), seatOf("O")).losses).toBeGreaterThan(0);
  const board = focusOf("O", [1, 2]);
  expect(tell(boardRemark(board))).toMatchObject({
    tone: "bad",
    text: expect.stringContaining("The map would take the centre"),
  });
});

test("it says why it passes over a move that sets more traps at once", () => {
  const explains = (game) =>
    tell(boardRemark(focusOf("O", game))).more?.includes("more traps at once") ?? false;
  expect([[2], [1], [5]].map(explains)).toEqual([true, false, false]);
});

test("the three sentences are the map's own advice", () => {
  expect([1, 3, 7, 9]).toContain(mapMove(emptyPosition()));
  for (const { reply, answer } of mapFor("O").inside)
    expect(reply === 5 ? [1, 3, 7, 9] : [5]).toContain(answer);
});

test("against random play it wins as often as a player who never gives up value can", () => {
  const share = ({ inside, outcome }) =>
    inside.length > 0
      ? inside.reduce((sum, each) => sum + share(each), 0) / inside.length
      : Number(outcome === "win");
  expect(share(mapFor("X"))).toBeCloseTo(191 / 192, 10);
  expect(share(mapFor("O"))).toBeCloseTo(866 / 945, 10);
});

test.each(MAPS)("as the poster says, after three moves %s from %j need only win or block", (you, opening) => {
  const drawn = answersDrawn(mapFor(you, opening), you);
  function answers(position) {
    const board = text(position);
    if (board.split(you).length <= 3) return drawn(position);
    return [winningSquares(board, you), winningSquares(board, flip(you)), empties(board)].find(
      ({ length }) => length > 0,
    );
  }
  expect(examine(answers, seatOf(you)).verdict).toBe("unbeatable");
});

test("a notch of the wheel goes one level, a nudge none, and a long drag to a neighbour", () => {
  const top = trailIn(mapFor("X"), []);
  const zoomed = ({ k, x, y }, by, at) => ({
    k: k * by,
    x: at.x + (x - at.x) * by,
    y: at.y + (y - at.y) * by,
  });
  const [whole, low] = [cameraOn(top), { x: 0.9, y: 0.9 }];
  expect(boardAfterGesture(top, whole, zoomed(whole, 1.15, low)).reply).toBe(9);
  expect(boardAfterGesture(top, whole, zoomed(whole, 1.03, low))).toBe(top[0]);
  // Her own mark is there.
  expect(boardAfterGesture(top, whole, zoomed(whole, 3, { x: 0.1, y: 0.1 }))).toBe(top[0]);

  const trail = trailIn(mapFor("X"), [1, 5]);
  const near = cameraOn(trail);
  const step = (cornerIn(6).x - cornerIn(5).x) / SHRINK;
  expect(boardAfterGesture(trail, near, { ...near, x: near.x - step }).reply).toBe(6);
  expect(boardAfterGesture(trail, near, { ...near, x: near.x - 0.2 }).reply).toBe(5);
  expect(boardAfterGesture(trail, near, { ...near, x: near.x + step, y: near.y + step }).reply).toBe(5);
});

test.each([
  ["", "X--------", []],
  ["side=SECOND", "---------", []],
  ["side=first&moves=5", "----X----", []],
  ["side=second&amp;moves=1.", "X---O----", []],
  ["moves=159", "X---O---X", []],
  ["side=first&moves=155", "XX--O----", ["game.move-taken"]],
  ["side=third&moves=3", "--X------", ["game.no-such-side"]],
  [`moves=${"x".repeat(20_000)}`, "X--------", ["game.moves-too-long"]],
])("link %# opens its board, and names what it cannot read", (query, board, problems) => {
  const link = readStrategyLink(readQuery(query));
  expect(text(focusOf(link.you, link.game).position)).toBe(board);
  expect(link.problems.map(({ fact }) => fact.tag)).toEqual(problems);
});
