import type { Square } from "../game/board.ts";
import type { Line } from "../game/lines.ts";
import type { Position } from "../game/position.ts";
import type { Fork, Threat } from "../game/tactics.ts";
import type { RatedMove } from "../solver/solver.ts";
import type { WinPlan } from "./plans.ts";
import type { Traps } from "./traps.ts";

/** The move keeps a win. */
export type WinningReason =
  | {
      readonly tag: "win" | "fork" | "block-and-fork" | "threat-then-fork" | "prepare-forks";
      readonly plan: WinPlan;
    }
  | { readonly tag: "slower-win"; readonly missed: WinPlan };

/** The move keeps a draw. */
export type DrawingReason = { readonly traps: Traps } & (
  | { readonly tag: "last-square" | "no-line-left" | "block" }
  | { readonly tag: "stop-fork"; readonly fork: Fork }
  | { readonly tag: "spoil-fork"; readonly forks: readonly Fork[]; readonly cut: readonly Line[] }
  | { readonly tag: "stop-fork-by-threat"; readonly forks: readonly Fork[]; readonly threat: Threat }
  | { readonly tag: "threat"; readonly threat: Threat }
  | { readonly tag: "safe"; readonly open: readonly Line[]; readonly cut: readonly Line[] }
);

/** The move turns a win into a draw, or passes over a line that was there to be finished. */
export interface MissedWinReason {
  readonly tag: "missed-win" | "missed-fork" | "missed-forced-win";
  readonly missed: WinPlan;
  readonly punishment: WinPlan | null;
}

/** The opponent wins after the move. */
export type LosingReason = { readonly punishment: WinPlan } & (
  | { readonly tag: "missed-block" | "allows-fork" | "allows-forced-win" | "already-lost" | "quicker-loss" }
  | { readonly tag: "failing-fork"; readonly fork: Fork }
  | { readonly tag: "forces-fork"; readonly threat: Threat; readonly stoppedFork: boolean }
);

export type Reason = WinningReason | DrawingReason | MissedWinReason | LosingReason;
export type ReasonTag = Reason["tag"];

/** Everything the coach knows about one move. Its words and its drawing both come from here. */
export interface Explanation extends RatedMove {
  readonly before: Position;
  /** The opponent's lines that this mark stopped from being finished. */
  readonly blocked: readonly Line[];
  readonly best: readonly Square[];
  readonly reason: Reason;
}
