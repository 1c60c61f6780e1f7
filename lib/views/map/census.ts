import { marksPlaced, type Result } from "../../game/position.ts";
import type { GameCounts } from "../../solver/counts.ts";
import type { Vertex } from "../graph.ts";

export interface Level {
  /** Marks on the board. */
  readonly move: number;
  /** Nodes of the tree, by their result under perfect play. */
  readonly nodes: GameCounts;
  /** Games that end on this move, by how they end. */
  readonly endings: GameCounts;
}

/** Counts the tree under a position, a level at a time, by the number of ways to reach each position. */
export function census(root: Vertex): Level[] {
  const levels: Level[] = [];
  for (let ways = new Map([[root, 1]]); ways.size > 0;) {
    const nodes: Record<Result, number> = { X: 0, O: 0, draw: 0 };
    const endings = { ...nodes };
    const next = new Map<Vertex, number>();
    // This runs once, before the engine has compiled it, when `forEach` is much quicker than `for…of`.
    ways.forEach((count, { value, edges }) => {
      nodes[value.result] += count;
      if (edges.length === 0) endings[value.result] += count;
      edges.forEach(({ to }) => next.set(to, (next.get(to) ?? 0) + count));
    });
    levels.push({ move: marksPlaced(root.position) + levels.length, nodes, endings });
    ways = next;
  }
  return levels;
}

export function sumOf(counts: readonly GameCounts[]): GameCounts {
  const sum = (result: Result): number => counts.reduce((total, each) => total + each[result], 0);
  return { X: sum("X"), O: sum("O"), draw: sum("draw") };
}
