import type { Square } from "../../game/board.ts";
import type { Result } from "../../game/position.ts";
import type { Edge, Vertex } from "../graph.ts";

export type Method = "minimax" | "alpha-beta";

/** X wants it high and O wants it low. */
export type Payoff = -1 | 0 | 1;

/** Only a score strictly between alpha and beta can change a choice higher up. */
export interface Window {
  readonly alpha: number;
  readonly beta: number;
}

const OPEN_WINDOW: Window = { alpha: -Infinity, beta: Infinity };

/** What happened after one move had been searched. */
interface Try {
  readonly square: Square;
  readonly run: Run;
  readonly best: Payoff;
  readonly window: Window;
}

/** The record of searching one position with one window. */
export interface Run {
  readonly vertex: Vertex;
  readonly window: Window;
  readonly tries: readonly Try[];
  readonly skipped: readonly Edge[];
  readonly score: Payoff;
  /** What the nodes visited prove about the true score. They differ only where moves were skipped. */
  readonly least: number;
  readonly most: number;
  readonly visits: number;
  readonly steps: number;
}

/** The score of a finished game. The search never looks at the solved value of any other position. */
export function finalScore({ value }: Vertex): Payoff {
  return value.result === "draw" ? 0 : value.result === "X" ? 1 : -1;
}

export function resultScoring(score: Payoff): Result {
  return score === 0 ? "draw" : score > 0 ? "X" : "O";
}

function search(vertex: Vertex, method: Method, given: Window): Run {
  if (vertex.edges.length === 0) {
    const score = finalScore(vertex);
    return {
      vertex,
      window: given,
      tries: [],
      skipped: [],
      score,
      least: score,
      most: score,
      visits: 1,
      steps: 1,
    };
  }
  const isX = vertex.position.turn === "X";
  const prefer = isX ? Math.max : Math.min;
  const tries: Try[] = [];
  let window = given;
  let best: Payoff = isX ? -1 : 1;
  for (const { square, to } of vertex.edges) {
    const run = runOf(to, method, window);
    best = prefer(best, run.score) as Payoff;
    if (method === "alpha-beta") {
      window = isX
        ? { ...window, alpha: Math.max(window.alpha, best) }
        : { ...window, beta: Math.min(window.beta, best) };
    }
    tries.push({ square, run, best, window });
    if (window.alpha >= window.beta) break;
  }
  const skipped = vertex.edges.slice(tries.length);
  const runs = tries.map(({ run }) => run);
  return {
    vertex,
    window: given,
    tries,
    skipped,
    score: best,
    least: prefer(...runs.map(({ least }) => least), ...skipped.map(() => -Infinity)),
    most: prefer(...runs.map(({ most }) => most), ...skipped.map(() => Infinity)),
    visits: runs.reduce((sum, { visits }) => sum + visits, 1),
    // Arriving, each try and the rise of its score, any cut, and settling.
    steps: runs.reduce((sum, { steps }) => sum + steps + 1, skipped.length > 0 ? 3 : 2),
  };
}

const runs = new Map<Vertex, Map<string, Run>>();

/**
 * The same position and window are always searched in the same way, so they share one record. That
 * lets a search of a million steps be entered at any step, with no list of them.
 */
export function runOf(vertex: Vertex, method: Method, window: Window = OPEN_WINDOW): Run {
  const known = runs.get(vertex) ?? new Map<string, Run>();
  runs.set(vertex, known);
  const key = method === "minimax" ? method : `${window.alpha} ${window.beta}`;
  const run = known.get(key) ?? search(vertex, method, window);
  known.set(key, run);
  return run;
}
