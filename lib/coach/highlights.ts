import type { Highlight } from "../game/annotations.ts";
import { other, type Mark } from "../game/board.ts";
import type { Line } from "../game/lines.ts";
import { marksPlaced } from "../game/position.ts";
import { outlookOf } from "../solver/solver.ts";
import { linesOfPlan, winningPlan, type WinPlan } from "./plans.ts";
import type { Explanation } from "./reasons.ts";

export function highlightLines(lines: readonly Line[], mark?: Mark): Highlight[] {
  return [...new Set(lines)].map(({ squares }) => ({ squares, mark }));
}

function highlightPlan(plan: WinPlan | null): Highlight[] {
  return plan ? highlightLines(linesOfPlan(plan), plan.mark) : [];
}

/** The lines that `reasonFacts` speaks of. Like it, they give no better move away. */
export function reasonHighlights({ reason, before, blocked }: Explanation): Highlight[] {
  const me = before.turn;
  const them = other(me);
  const stopped = highlightLines(blocked, them);

  switch (reason.tag) {
    case "win":
      return highlightPlan(reason.plan);
    case "fork":
    case "block-and-fork":
    case "threat-then-fork":
    case "prepare-forks":
      return [...stopped, ...highlightPlan(reason.plan)];
    case "slower-win":
    case "no-line-left":
    case "missed-fork":
    case "missed-forced-win":
      return [];
    case "last-square":
    case "block":
      return stopped;
    case "stop-fork":
      return highlightLines(reason.fork.lines, them);
    case "spoil-fork":
      return highlightLines(reason.cut, them);
    case "stop-fork-by-threat":
    case "threat":
      return highlightLines(reason.threat.lines, me);
    case "safe":
      return [...highlightLines(reason.cut, them), ...highlightLines(reason.open, me)];
    case "failing-fork":
      return [...highlightLines(reason.fork.lines, me), ...highlightPlan(reason.punishment)];
    case "forces-fork":
      return [...highlightLines(reason.threat.lines, me), ...highlightPlan(reason.punishment)];
    case "missed-win":
    case "already-lost":
      return [...stopped, ...highlightPlan(reason.punishment)];
    case "missed-block":
    case "allows-fork":
    case "allows-forced-win":
    case "quicker-loss":
      return highlightPlan(reason.punishment);
  }
}

/** The lines that `fullFacts` speaks of: the reason's, and those of a win that was missed. */
export function fullHighlights(explanation: Explanation): Highlight[] {
  const { before, verdict } = explanation;
  // On an empty board every line matters a little, and highlighting them all says nothing.
  if (marksPlaced(before) === 0) return [];
  const missed = verdict !== "best" && outlookOf(before) === "win" ? winningPlan(before) : null;
  return [...reasonHighlights(explanation), ...highlightPlan(missed)];
}
