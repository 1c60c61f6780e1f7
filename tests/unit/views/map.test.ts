import { expect, test } from "vitest";
import { emptyPosition, legalMoves, play, positionKey } from "../../../lib/game/position.ts";
import { gamesFrom, totalGames } from "../../../lib/solver/counts.ts";
import { vertexOf } from "../../../lib/views/graph.ts";
import { census, sumOf } from "../../../lib/views/map/census.ts";
import { placeAfter, placeByKey, placeOver } from "../../../lib/views/map/places.ts";
import { BAND, paintTexture } from "../../../lib/views/map/texture.ts";
import { EVERY_POSITION, position } from "../../support/positions.ts";

const ROOT = vertexOf(emptyPosition());
const COLOURS = { X: 1, draw: 2, O: 3 };

function paint(width, left = 0, right = width) {
  const pixels = new Uint32Array(width * 10 * BAND);
  const tiles = paintTexture({ pixels, width, colours: COLOURS, density: 1 }, ROOT, left, right);
  return { tiles, row: (row) => pixels.subarray(row * BAND * width, (row + 1) * BAND * width) };
}

test("the graph follows the rules, with one vertex a position", { timeout: 60_000 }, () => {
  const faulty = EVERY_POSITION.filter((each) => {
    const { edges, games, position: held } = vertexOf(each);
    return (
      positionKey(held) !== positionKey(each) ||
      games !== totalGames(gamesFrom(each)) ||
      edges.map(({ square }) => square).join() !== legalMoves(each).join() ||
      edges.some(({ square, to }) => to !== vertexOf(play(each, square)))
    );
  });
  expect(faulty).toEqual([]);
});

test("the census finds the known counts", () => {
  const levels = census(ROOT);
  expect(totalGames(sumOf(levels.map(({ nodes }) => nodes)))).toBe(549_946);
  expect(sumOf(levels.map(({ endings }) => endings))).toEqual({ X: 131_184, O: 77_904, draw: 46_080 });
  expect(levels.slice(5).map(({ endings }) => endings.X + endings.O)).toEqual([
    1440, 5328, 47_952, 72_576, 81_792,
  ]);
  expect(census(vertexOf(position("XXXOO----")))).toMatchObject([{ move: 5, endings: { X: 1 } }]);
});

test("every game has a place of its own", { timeout: 60_000 }, () => {
  let misplaced = 0;
  for (let game = 0; game < ROOT.games; game += 1) {
    const { moves, firstGame, vertex } = placeOver(ROOT, game, 9);
    if (firstGame !== game || vertex.edges.length > 0 || placeAfter(ROOT, moves).firstGame !== game)
      misplaced += 1;
  }
  expect(misplaced).toBe(0);
  expect(placeOver(ROOT, ROOT.games + 5, 1).moves).toEqual([9]);
  expect(placeOver(ROOT, -5, 1).moves).toEqual([1]);
});

test("the right arrow visits every node of a row, passing over games that have ended", () => {
  const root = vertexOf(position("XX-OO----", "x"));
  let place = placeAfter(root, [6, 3]);
  let seen = 1;
  for (let next; (next = placeByKey(root, place, "ArrowRight")) !== place; place = next) seen += 1;
  expect(seen).toBe(4 * 4);
  expect(placeByKey(root, placeAfter(root, [6, 3]), "ArrowLeft").moves).toEqual([6, 3]);
  expect(placeByKey(root, place, "ArrowUp").moves).toEqual([9]);
});

test("all nine rows are painted, each colour in proportion to its games", () => {
  const { row } = paint(2000);
  let ways = new Map([[ROOT, 1]]);
  for (let depth = 1; depth <= 9; depth += 1) {
    const next = new Map();
    for (const [{ edges }, count] of ways)
      for (const { to } of edges) next.set(to, (next.get(to) ?? 0) + count);
    ways = next;
    // The wide nodes of the first rows lose some area to the gaps between them.
    if (depth < 4) continue;
    for (const [result, colour] of Object.entries(COLOURS)) {
      const games = [...ways].reduce(
        (sum, [each, count]) => sum + (each.value.result === result ? count * each.games : 0),
        0,
      );
      const painted = row(depth).filter((pixel) => pixel === colour).length / row(depth).length;
      expect(Math.abs(painted - games / ROOT.games)).toBeLessThan(0.02);
    }
  }
});

test("zoomed right in, each tile is the node that pointing there finds", () => {
  const [perGame, first] = [30, 123_456];
  const { tiles } = paint(600, -first * perGame, (ROOT.games - first) * perGame);
  expect(tiles.filter(({ row }) => row === 9).length).toBeGreaterThan(0);
  for (const { left, row, vertex } of tiles) {
    expect(placeOver(ROOT, first + (Math.max(left, 0) + 1) / perGame, row).vertex === vertex).toBe(true);
  }
});
