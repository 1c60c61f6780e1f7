import type { Square } from "../../game/board.ts";
import type { Position } from "../../game/position.ts";
import { vertexOf, type Edge, type Vertex } from "../graph.ts";
import { finalScore } from "./run.ts";

interface Tricks {
  readonly prunes?: boolean;
  readonly sorts?: boolean;
  readonly remembers?: boolean;
}

export interface SearchCost {
  readonly id: "minimax" | "alpha-beta" | "better-order" | "remembering";
  readonly visits: number;
  readonly score: number;
}

const SEARCHES: readonly (Tricks & Pick<SearchCost, "id">)[] = [
  { id: "minimax" },
  { id: "alpha-beta", prunes: true },
  { id: "better-order", prunes: true, sorts: true },
  { id: "remembering", prunes: true, sorts: true, remembers: true },
];

const CENTRE_FIRST: readonly Square[] = [5, 1, 3, 7, 9, 2, 4, 6, 8];

function centreFirst(edges: readonly Edge[]): Edge[] {
  return [...edges].sort(
    (first, second) => CENTRE_FIRST.indexOf(first.square) - CENTRE_FIRST.indexOf(second.square),
  );
}

/** Really searches, and counts every call, even one that is answered from memory. */
function count(root: Vertex, { prunes, sorts, remembers }: Tricks): Pick<SearchCost, "visits" | "score"> {
  const memory = new Map<Vertex, { least: number; most: number }>();
  let visits = 0;

  function search(vertex: Vertex, alpha: number, beta: number): number {
    visits += 1;
    if (vertex.edges.length === 0) return finalScore(vertex);
    const known = remembers ? memory.get(vertex) : undefined;
    if (known && (known.least >= beta || known.least === known.most)) return known.least;
    if (known && known.most <= alpha) return known.most;

    const isX = vertex.position.turn === "X";
    let best = isX ? -Infinity : Infinity;
    for (const { to } of sorts ? centreFirst(vertex.edges) : vertex.edges) {
      best = isX
        ? Math.max(best, search(to, Math.max(alpha, best), beta))
        : Math.min(best, search(to, alpha, Math.min(beta, best)));
      if (prunes && (isX ? best >= beta : best <= alpha)) break;
    }
    // A score outside the window is only a bound.
    if (remembers)
      memory.set(vertex, {
        least: best > alpha ? best : (known?.least ?? -Infinity),
        most: best < beta ? best : (known?.most ?? Infinity),
      });
    return best;
  }

  const score = search(root, -Infinity, Infinity);
  return { visits, score };
}

export function compareSearches(position: Position): SearchCost[] {
  return SEARCHES.map(({ id, ...tricks }) => ({ id, ...count(vertexOf(position), tricks) }));
}
