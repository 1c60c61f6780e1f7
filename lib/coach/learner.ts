// The learner's voice: "you", and one idea with its picture. The full reason waits in a remark's `more`.
import type { CoachFact } from "#messages/coach";
import type { Highlight } from "../game/annotations.ts";
import { other } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import { marksPlaced } from "../game/position.ts";
import { linesOf, threatsOf } from "../game/tactics.ts";
import { fullFacts } from "./facts.ts";
import { highlightLines } from "./highlights.ts";
import type { WinPlan } from "./plans.ts";
import type { Explanation } from "./reasons.ts";
import { didFact, gradeOf, toneOf } from "./remarks.ts";

/** One sentence, and all that is drawn for it. */
export interface Idea {
  readonly fact: CoachFact;
  readonly highlights: readonly Highlight[];
}

const idea = (fact: CoachFact, highlights: readonly Highlight[] = []): Idea => ({ fact, highlights });

/** A line or a fork is drawn as its lines. A longer plan would be a web, so only its first square is. */
function pictureOf(plan: WinPlan): Highlight[] {
  return "lines" in plan
    ? highlightLines(plan.lines, plan.mark)
    : [{ squares: [plan.square], mark: plan.mark }];
}

function winningIdea(plan: WinPlan, isBlock: boolean): Idea {
  const them = other(plan.mark);
  switch (plan.kind) {
    case "line":
      return idea({ tag: "coach.you.win", finished: plan.lines }, pictureOf(plan));
    case "fork":
      return idea({ tag: "coach.you.fork", isBlock }, pictureOf(plan));
    case "threat-then-fork":
      return idea({ tag: "coach.you.fork-next", them }, highlightLines(plan.threat.lines, plan.mark));
    case "prepare-forks":
      return idea({ tag: "coach.you.fork-ready", them }, pictureOf(plan));
  }
}

function losingIdea(plan: WinPlan): Idea {
  const them = plan.mark;
  if (plan.kind === "line")
    return idea({ tag: "coach.you.left-open", finished: plan.lines }, pictureOf(plan));
  return idea(
    { tag: plan.kind === "fork" ? "coach.you.let-fork" : "coach.you.let-win", them },
    pictureOf(plan),
  );
}

/** What matters most about a move. It gives no better move away, so the learner can still try again. */
export function ideaOf({ reason, before, blocked, square }: Explanation): Idea {
  const me = before.turn;
  const them = other(me);
  const isBlock = blocked.length > 0;
  const stopped = highlightLines(blocked, them);

  switch (reason.tag) {
    case "win":
    case "fork":
    case "block-and-fork":
    case "threat-then-fork":
    case "prepare-forks":
      return winningIdea(reason.plan, isBlock);
    case "slower-win":
    case "missed-win":
    case "missed-fork":
    case "missed-forced-win":
    case "no-line-left":
      return idea({ tag: `coach.you.${reason.tag}` });

    case "last-square":
      return idea({ tag: "coach.you.last-square", isBlock }, stopped);
    case "block":
      return idea({ tag: "coach.you.block", blocked }, stopped);
    case "stop-fork":
      return idea({ tag: "coach.you.stop-fork", them }, highlightLines(reason.fork.lines, them));
    case "spoil-fork":
      return idea({ tag: "coach.you.spoil-fork", them }, highlightLines(reason.cut, them));
    case "stop-fork-by-threat":
    case "threat":
      return idea({ tag: `coach.you.${reason.tag}`, them }, highlightLines(reason.threat.lines, me));
    case "safe":
      if (reason.cut.length > 0)
        return idea({ tag: "coach.you.in-the-way", them }, highlightLines(reason.cut, them));
      return marksPlaced(before) === 0
        ? idea({ tag: "coach.you.open-lines", open: reason.open.length }, highlightLines(reason.open, me))
        : idea({ tag: "coach.you.safe" }, [{ squares: [square], mark: me }]);

    case "failing-fork":
      return idea({ tag: "coach.you.fork-too-late", them }, pictureOf(reason.punishment));
    case "forces-fork":
      return idea({ tag: "coach.you.force-fork", them }, pictureOf(reason.punishment));
    case "missed-block":
    case "allows-fork":
    case "allows-forced-win":
    case "quicker-loss":
      return losingIdea(reason.punishment);
    case "already-lost": {
      const threats = threatsOf(before.cells, them);
      return threats.length > 1
        ? idea({ tag: "coach.you.were-forked", them }, highlightLines(linesOf(threats), them))
        : idea({ tag: "coach.you.were-lost", them, isBlock }, stopped);
    }
  }
}

/** The same for a move that stands, where a win that was missed can be shown. */
export function hindsightOf(explanation: Explanation): Idea {
  const { reason } = explanation;
  if (!("missed" in reason)) return ideaOf(explanation);
  const { missed } = reason;
  return idea(
    missed.kind === "line"
      ? { tag: "coach.you.could-finish", finished: missed.lines }
      : { tag: "coach.you.could-take", better: missed.square, isFork: missed.kind === "fork" },
    pictureOf(missed),
  );
}

/** A move that stands, told to whoever made it. `hindsightOf` has its picture. */
export function yourMoveRemark(explanation: Explanation): Remark<CoachFact> {
  const { before, square } = explanation;
  return {
    tone: toneOf(explanation),
    title: { tag: "coach.you.verdict", grade: gradeOf(explanation) },
    text: [hindsightOf(explanation).fact],
    more: [didFact({ before, move: square }), ...fullFacts(explanation)],
  };
}
