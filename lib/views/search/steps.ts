import type { Square } from "../../game/board.ts";
import type { Run, Window } from "./run.ts";

export type StepKind = "arrive" | "score" | "rise" | "cut" | "settle";

/** A search that has begun and not yet been left. */
export interface Call {
  readonly run: Run;
  readonly moves: readonly Square[];
  readonly firstStep: number;
  /** How many of its moves have handed their scores up. */
  readonly heard: number;
}

export interface Step {
  readonly index: number;
  readonly kind: StepKind;
  /** The frames above, from the root down. */
  readonly callers: readonly Call[];
  readonly frame: Call;
  /** Nodes visited so far. */
  readonly visits: number;
}

/** Any step of a search, found by skipping whole subtrees. */
export function stepAt(root: Run, index: number): Step {
  function find(
    run: Run,
    moves: readonly Square[],
    firstStep: number,
    callers: readonly Call[],
    earlier: number,
  ): Step {
    let [next, visits] = [firstStep + 1, earlier + 1];
    const frame = (heard: number): Call => ({ run, moves, firstStep, heard });
    const step = (kind: StepKind, heard: number): Step => ({
      index,
      kind,
      callers,
      frame: frame(heard),
      visits,
    });
    if (index === firstStep) return step(run.tries.length === 0 ? "score" : "arrive", 0);
    for (const [heard, { square, run: below }] of run.tries.entries()) {
      if (index < next + below.steps)
        return find(below, [...moves, square], next, [...callers, frame(heard)], visits);
      visits += below.visits;
      next += below.steps + 1;
      if (index === next - 1) return step("rise", heard + 1);
    }
    return step(index === lastStepOf(frame(0)) ? "settle" : "cut", run.tries.length);
  }
  if (index < 0 || index >= root.steps) throw new Error(`The search has no step ${index}`);
  return find(root, [], 0, [], 0);
}

export function lastStepOf({ firstStep, run }: Pick<Call, "firstStep" | "run">): number {
  return firstStep + run.steps - 1;
}

export function windowOf({ run, heard }: Call): Window {
  return run.tries[heard - 1]?.window ?? run.window;
}

/**
 * Passes over one subtree: the one just entered, or else the next. The root's own is left to
 * "jump to the end", so from there it goes a move at a time.
 */
export function stepOver(root: Run, from: number): number {
  for (let index = from; index < root.steps - 1; index += 1) {
    const { kind, frame, callers } = stepAt(root, index);
    if (kind === "arrive" && callers.length > 0) return lastStepOf(frame);
    if (index > from && (kind === "score" || kind === "settle")) return index;
  }
  return root.steps - 1;
}
