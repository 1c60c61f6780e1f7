import type { Square } from "../../game/board.ts";
import { parsePosition } from "../../game/notation.ts";
import { orThrow } from "../../game/parsed.ts";
import type { Position } from "../../game/position.ts";
import type { Vertex } from "../graph.ts";
import { FEW_GAMES, idOf } from "../tree/grow.ts";
import type { Run } from "./run.ts";
import { lastStepOf, type Step } from "./steps.ts";

/** Three squares left, with all three scores below it and moves that alpha-beta skips. */
export const SMALL_ENDGAME: Position = orThrow(parsePosition("-OXOXXO--", "x"));

/** A node of the tree that a search is drawn on. It holds nothing that changes from step to step. */
export interface SearchNode {
  readonly id: string;
  readonly square: Square | null;
  readonly vertex: Vertex;
  /** Null for a move that is skipped. */
  readonly run: Run | null;
  /** The step that arrives here, or that skips it. */
  readonly firstStep: number;
  /** Its score is the one that its parent takes. */
  readonly taken: boolean;
  readonly children: readonly SearchNode[];
}

type NodeState = "waiting" | "open" | "done" | "skipped";

/** The moves whose positions are open in the drawing, or null when all are. */
export function openLine(root: Run, step: Step): readonly Square[] | null {
  return root.vertex.games <= FEW_GAMES ? null : step.frame.moves;
}

/** A large search shows only the line that it is on, and the other moves at each turn. */
export function sceneOf(root: Run, line: readonly Square[] | null): SearchNode {
  function grow(run: Run, moves: readonly Square[], firstStep: number, taken: boolean): SearchNode {
    const node = { id: idOf(moves), square: moves.at(-1) ?? null, vertex: run.vertex, run, firstStep, taken };
    if (line && !moves.every((move, index) => line[index] === move)) return { ...node, children: [] };
    const choice = run.tries.find((each) => each.run.score === run.score);
    let next = firstStep + 1;
    const tried = run.tries.map((each) => {
      const child = grow(each.run, [...moves, each.square], next, each === choice);
      next += each.run.steps + 1;
      return child;
    });
    const skipped = run.skipped.map(({ square, to }) => ({
      id: idOf([...moves, square]),
      square,
      vertex: to,
      run: null,
      firstStep: next,
      taken: false,
      children: [],
    }));
    return { ...node, children: [...tried, ...skipped] };
  }
  return grow(root, [], 0, false);
}

export function stateOf({ run, firstStep }: SearchNode, index: number): NodeState {
  if (index < firstStep) return "waiting";
  if (!run) return "skipped";
  return index < lastStepOf({ run, firstStep }) ? "open" : "done";
}
