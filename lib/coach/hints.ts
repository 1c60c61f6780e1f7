import type { CoachFact } from "#messages/coach";
import type { HintsFact } from "#messages/hints";
import type { Annotations } from "../game/annotations.ts";
import { other } from "../game/board.ts";
import type { Fact, Remark } from "../game/facts.ts";
import { linesThrough, type Line } from "../game/lines.ts";
import { legalMoves, type Position } from "../game/position.ts";
import { explainMove } from "./explain.ts";
import { reasonFacts } from "./facts.ts";
import { highlightLines } from "./highlights.ts";
import { modelMove } from "./model-move.ts";
import { linesOfPlan } from "./plans.ts";
import type { Explanation } from "./reasons.ts";

/** The idea, then the line, then the square. */
export type HintStep = 1 | 2 | 3;
export const LAST_HINT: HintStep = 3;

export interface CoachHint<F extends Fact = never> {
  readonly remark: Remark<HintsFact | CoachFact | F>;
  /** To draw in addition to whatever is already on the board. */
  readonly annotations: Annotations;
}

/** The step after `step`, where 0 means that no hint has been given. The last one repeats. */
export function nextHintStep(step: HintStep | 0): HintStep {
  return step === 0 ? 1 : step === 1 ? 2 : LAST_HINT;
}

export function hintOf<F extends Fact = never>(
  step: HintStep,
  text: readonly (HintsFact | CoachFact | NoInfer<F>)[],
  annotations: Annotations = {},
  more?: readonly (HintsFact | CoachFact | NoInfer<F>)[],
): CoachHint<F> {
  return {
    remark: { tone: "neutral", title: { tag: "hints.title", step, last: LAST_HINT }, text, more },
    annotations,
  };
}

function ideaBehind({ reason, before, blocked, best, outcome }: Explanation): HintsFact {
  const me = before.turn;
  const them = other(me);
  if (outcome === "loss") return { tag: blocked.length > 0 ? "hints.lost-block" : "hints.lost", them };
  switch (reason.tag) {
    case "win":
      return { tag: "hints.win", me };
    case "fork":
      return { tag: "hints.fork" };
    case "threat-then-fork":
    case "block-and-fork":
    case "prepare-forks":
    case "stop-fork":
    case "stop-fork-by-threat":
      return { tag: `hints.${reason.tag}`, them };
    case "spoil-fork":
      return { tag: "hints.stop-fork", them };
    default:
      if (blocked.length > 0) return { tag: "hints.block", them };
      return best.length === legalMoves(before).length
        ? { tag: "hints.all-safe" }
        : { tag: "hints.quiet", them };
  }
}

function linesBehind({ reason, blocked }: Explanation): readonly Line[] {
  if (reason.tag === "win") return linesOfPlan(reason.plan);
  if (blocked.length > 0) return blocked;
  if ("plan" in reason) return linesOfPlan(reason.plan);
  if ("threat" in reason) return reason.threat.lines;
  if ("fork" in reason) return reason.fork.lines;
  return "cut" in reason ? reason.cut : [];
}

/** A hint towards the coach's own move. The game must not be over. */
export function hintFor(position: Position, step: HintStep): CoachHint {
  const explanation = explainMove(position, modelMove(position));
  const { square, outcome } = explanation;
  if (step === 1) return hintOf(step, [ideaBehind(explanation)]);

  // One line only: two would cross at the square, and leave nothing for the last step.
  const through = linesThrough(square);
  const look = [...linesBehind(explanation), ...through].find((each) => through.includes(each));
  if (!look) throw new Error(`No line goes through ${square}`);
  const highlights = highlightLines([look]);
  const isAny = explanation.best.length === legalMoves(position).length;
  if (step === 2)
    return hintOf(step, [{ tag: isAny ? "hints.any-line" : "hints.look-along", look }], { highlights });

  const why = outcome === "loss" ? [{ tag: "hints.holds-longest" } as const] : reasonFacts(explanation);
  return hintOf(step, [{ tag: "hints.take", square }], { highlights, best: [square] }, why);
}
