import type { Square } from "../../game/board.ts";
import type { Vertex } from "../graph.ts";

/** A node of the full tree. Games are numbered from left to right, and it lies over those that pass through it. */
export interface Place {
  readonly vertex: Vertex;
  readonly moves: readonly Square[];
  readonly firstGame: number;
}

/** The node over game number `game`, `depth` moves down, or where that game ended if sooner. */
export function placeOver(root: Vertex, game: number, depth: number): Place {
  let [vertex, firstGame] = [root, 0];
  const moves: Square[] = [];
  while (moves.length < depth && vertex.edges.length > 0) {
    const { edges } = vertex;
    for (const edge of edges) {
      if (game < firstGame + edge.to.games || edge === edges.at(-1)) {
        vertex = edge.to;
        moves.push(edge.square);
        break;
      }
      firstGame += edge.to.games;
    }
  }
  return { vertex, moves, firstGame };
}

export function placeAfter(root: Vertex, moves: readonly Square[]): Place {
  let [vertex, firstGame] = [root, 0];
  for (const move of moves) {
    const edge = vertex.edges.find(({ square }) => square === move);
    if (!edge) throw new Error(`Move ${move} is not on the map`);
    for (const { square, to } of vertex.edges) if (square < move) firstGame += to.games;
    vertex = edge.to;
  }
  return { vertex, moves, firstGame };
}

/** The next node to the left or right in the same row, passing over games that ended sooner. */
function beside(root: Vertex, from: Place, side: "left" | "right"): Place {
  for (let place = from; ;) {
    const game = side === "left" ? place.firstGame - 1 : place.firstGame + place.vertex.games;
    if (game < 0 || game >= root.games) return from;
    place = placeOver(root, game, from.moves.length);
    if (place.moves.length === from.moves.length) return place;
  }
}

/** Where an arrow key leads, or null for any other key. */
export function placeByKey(root: Vertex, from: Place, key: string): Place | null {
  switch (key) {
    case "ArrowUp":
      return placeAfter(root, from.moves.slice(0, -1));
    case "ArrowDown":
      return placeOver(root, from.firstGame, from.moves.length + 1);
    case "ArrowLeft":
      return beside(root, from, "left");
    case "ArrowRight":
      return beside(root, from, "right");
    default:
      return null;
  }
}

/** Each row's share of the height. Those just under the chosen one are tallest, to make room for boards. */
export function rowShares(rowCount: number, chosenRow: number): number[] {
  const weights = Array.from({ length: rowCount }, (_, row) =>
    row < chosenRow ? 0.75 : ([1.4, 2, 1.2][row - chosenRow] ?? 1),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** The top of each row, then the bottom of the last. */
export function rowEdges(shares: readonly number[], height: number): number[] {
  let sum = 0;
  return [0, ...shares.map((share) => Math.round((sum += share) * height))];
}
