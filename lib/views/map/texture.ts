import type { Square } from "../../game/board.ts";
import type { Result } from "../../game/position.ts";
import type { Vertex } from "../graph.ts";
import { RESULTS } from "../picture.ts";

/** Pixels in the height of one row of the texture. */
export const BAND = 32;

export interface Texture {
  readonly pixels: Uint32Array;
  readonly width: number;
  readonly colours: Readonly<Record<Result, number>>;
  /** Device pixels in a CSS pixel. */
  readonly density: number;
}

/** A node that is wide enough to carry a sign. Its edges may be far outside the texture. */
export interface Tile {
  readonly vertex: Vertex;
  readonly square: Square | null;
  readonly row: number;
  readonly left: number;
  readonly right: number;
}

const profiles = new Map<Vertex, readonly number[]>();

/** For each row from this node down and each result, how many games pass through nodes with that result. */
function profileOf(vertex: Vertex): readonly number[] {
  const known = profiles.get(vertex);
  if (known) return known;
  const profile = [0, 0, 0];
  profile[RESULTS.indexOf(vertex.value.result)] = vertex.games;
  vertex.edges.forEach(({ to }) => {
    const below = profileOf(to);
    while (profile.length < below.length + 3) profile.push(0);
    for (let index = 0; index < below.length; index += 1) {
      profile[index + 3] = (profile[index + 3] ?? 0) + (below[index] ?? 0);
    }
  });
  profiles.set(vertex, profile);
  return profile;
}

/**
 * Paints the tree as an icicle whose root runs from `left` to `right`, with an equal width for every
 * game. Where nodes get thinner than a pixel, each row of the strip is shared out among their
 * results, so every node counts and the work depends only on the number of pixels.
 */
export function paintTexture(texture: Texture, root: Vertex, left: number, right: number): Tile[] {
  const { pixels, width, colours, density } = texture;
  const inks = RESULTS.map((result) => colours[result]);
  const perGame = (right - left) / root.games;
  const tiles: Tile[] = [];

  function fill(from: number, to: number, top: number, bottom: number, ink: number): void {
    for (let line = top * width; line < bottom * width; line += width) {
      for (let index = line + from; index < line + to; index += 1) pixels[index] = ink;
    }
  }

  function shareOut(vertex: Vertex, row: number, from: number, to: number): void {
    const profile = profileOf(vertex);
    for (let index = 3; index < profile.length; index += 3) {
      const top = (row + index / 3) * BAND;
      let games = 0;
      let edge = top;
      for (let result = 0; result < 3; result += 1) {
        games += profile[index + result] ?? 0;
        const nextEdge = top + Math.round((BAND * games) / vertex.games);
        fill(from, to, edge, nextEdge, inks[result] ?? 0);
        edge = nextEdge;
      }
    }
  }

  function paint(vertex: Vertex, square: Square | null, row: number, start: number): void {
    const span = vertex.games * perGame;
    const from = Math.max(Math.round(start), 0);
    const to = Math.min(Math.round(start + span), width);
    if (from >= to) return;
    const gap =
      span < 4 * density || start + span >= width ? 0 : Math.round((span < 24 * density ? 1 : 2) * density);
    fill(from, to - gap, row * BAND, (row + 1) * BAND, colours[vertex.value.result]);
    if (span >= 8 * density) tiles.push({ vertex, square, row, left: start, right: start + span - gap });
    if (span < vertex.edges.length) return shareOut(vertex, row, from, to);
    let next = start;
    for (const edge of vertex.edges) {
      paint(edge.to, edge.square, row + 1, next);
      next += edge.to.games * perGame;
    }
  }

  pixels.fill(0);
  paint(root, null, 0, left);
  return tiles;
}
