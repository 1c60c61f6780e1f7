import type { Mark, Square } from "../game/board.ts";
import type { Line } from "../game/lines.ts";
import { play, playAll, positionKey, type Position } from "../game/position.ts";
import { forkAt, forksOf, linesCompletedBy, threatsOf, type Fork, type Threat } from "../game/tactics.ts";
import { rateMove } from "../solver/solver.ts";
import { modelMove } from "./model-move.ts";

/** How a best move wins. Every quickest win in the game is one of these four. */
export type WinPlan = { readonly mark: Mark; readonly square: Square } & (
  | { readonly kind: "line"; readonly lines: readonly Line[] }
  | { readonly kind: "fork"; readonly lines: readonly Line[] }
  | { readonly kind: "threat-then-fork"; readonly threat: Threat; readonly fork: Fork }
  | { readonly kind: "prepare-forks"; readonly forks: readonly Fork[] }
);

export function planOf(position: Position, square: Square): WinPlan {
  const { cells, turn: mark } = position;
  const { outcome, verdict } = rateMove(position, square);
  if (outcome !== "win" || verdict !== "best") {
    throw new Error(`${square} is not a quickest win in ${positionKey(position)}`);
  }

  const completed = linesCompletedBy(cells, mark, square);
  if (completed.length > 0) return { kind: "line", mark, square, lines: completed };
  const forkNow = forkAt(cells, mark, square);
  if (forkNow) return { kind: "fork", mark, square, lines: forkNow.lines };

  const after = play(position, square);
  const [threat] = threatsOf(after.cells, mark);
  if (!threat) return { kind: "prepare-forks", mark, square, forks: forksOf(after.cells, mark) };

  const blocked = playAll(position, [square, threat.square]);
  const fork = forkAt(blocked.cells, mark, modelMove(blocked));
  if (!fork) throw new Error(`No fork follows ${square} in ${positionKey(position)}`);
  return { kind: "threat-then-fork", mark, square, threat, fork };
}

/** How the side to move wins a won position. */
export function winningPlan(position: Position): WinPlan {
  return planOf(position, modelMove(position));
}

/** The lines that a plan turns on. */
export function linesOfPlan(plan: WinPlan): readonly Line[] {
  switch (plan.kind) {
    case "line":
    case "fork":
      return plan.lines;
    case "threat-then-fork":
      return [...plan.threat.lines, ...plan.fork.lines];
    case "prepare-forks":
      return plan.forks.flatMap((fork) => fork.lines);
  }
}
