// What the coach says about a move in the standard game, one fact to a sentence.
import type { CoachFact } from "#messages/coach";
import { other, type Square } from "../game/board.ts";
import { factsOf } from "../game/facts.ts";
import { squaresOf, threatsOf } from "../game/tactics.ts";
import { winnersMoves } from "../solver/ranking.ts";
import { outlookOf } from "../solver/solver.ts";
import { linesOfPlan, winningPlan, type WinPlan } from "./plans.ts";
import type { Explanation } from "./reasons.ts";
import type { Traps } from "./traps.ts";

/** The reason for a move, then how it compares with the others. */
export function fullFacts(explanation: Explanation): CoachFact[] {
  return [...reasonFacts(explanation), ...comparisonFacts(explanation)];
}

/** What the move does. It names no better move, so a learner can still try again. */
export function reasonFacts(explanation: Explanation): CoachFact[] {
  const { reason, before, blocked } = explanation;
  const me = before.turn;
  const them = other(me);
  const isBlock = blocked.length > 0;
  const blocks = factsOf<CoachFact>(isBlock && { tag: "coach.blocks", blocked });

  switch (reason.tag) {
    case "win":
      return [ownPlan(reason.plan)];
    case "fork":
    case "block-and-fork":
    case "threat-then-fork":
    case "prepare-forks":
      return [...blocks, ownPlan(reason.plan)];
    case "slower-win":
      return [{ tag: "coach.slower-win", moves: winnersMoves(explanation) }];

    case "last-square":
      return [...blocks, { tag: "coach.fills-board" }];
    case "no-line-left":
      return [{ tag: "coach.no-line-left" }];
    case "block":
      return blocks;
    case "stop-fork":
      return [{ tag: "coach.takes-fork-square", them, fork: reason.fork.lines }];
    case "spoil-fork":
      return [{ tag: "coach.cuts-fork", them, cut: reason.cut, forks: squaresOf(reason.forks) }];
    case "stop-fork-by-threat":
    case "threat": {
      const { lines: threat, square: block } = reason.threat;
      return [
        { tag: reason.tag === "threat" ? "coach.threatens" : "coach.threat-stops-fork", them, threat, block },
      ];
    }
    case "safe": {
      const [cut, open] = [reason.cut, reason.open.length];
      if (cut.length === 0) return [{ tag: "coach.safe-open", them, open }];
      return [
        open > 0 ? { tag: "coach.safe-cut-and-open", them, cut, open } : { tag: "coach.safe-cut", them, cut },
      ];
    }

    case "missed-win":
      return [
        isBlock ? { tag: "coach.blocks-but-missed-win", me, blocked } : { tag: "coach.missed-win", me },
        reason.punishment ? theirPlan(reason.punishment, true) : { tag: "coach.can-hold-draw", them },
      ];
    case "missed-fork":
    case "missed-forced-win":
      return [
        { tag: `coach.${reason.tag}`, me },
        { tag: "coach.can-hold-draw", them },
      ];

    case "missed-block":
      return [{ tag: "coach.leaves-threat", them }, theirPlan(reason.punishment)];
    case "failing-fork":
      return factsOf(
        {
          tag: "coach.fork-too-late",
          them,
          reply: reason.punishment.square,
          finished: linesOfPlan(reason.punishment),
        },
        explanation.verdict !== "mistake" && { tag: "coach.was-lost" },
      );
    case "allows-fork":
      return [theirPlan(reason.punishment, true), { tag: "coach.cannot-block-both", me }];
    case "allows-forced-win":
      return [{ tag: "coach.allows-forced-win", them }, theirPlan(reason.punishment)];
    case "forces-fork": {
      const forced = { them, block: reason.threat.square, fork: linesOfPlan(reason.punishment) };
      return [
        reason.stoppedFork
          ? { tag: "coach.stops-one-fork", ...forced }
          : { tag: "coach.forces-fork", threat: reason.threat.lines, ...forced },
      ];
    }
    case "quicker-loss":
      return [{ tag: "coach.ends-sooner" }, theirPlan(reason.punishment)];
    case "already-lost":
      return [lostBefore(explanation), theirPlan(reason.punishment)];
  }
}

function lostBefore({ before, blocked }: Explanation): CoachFact {
  const them = other(before.turn);
  const threats = threatsOf(before.cells, them).length;
  if (blocked.length === 0)
    return threats > 1 ? { tag: "coach.was-forked", them, threats } : { tag: "coach.was-lost" };
  return threats > 1
    ? { tag: "coach.blocks-but-was-forked", blocked, them, threats }
    : { tag: "coach.blocks-but-was-lost", blocked };
}

/** What was better or, among drawing moves, what sets the most traps. */
function comparisonFacts(explanation: Explanation): CoachFact[] {
  const { reason, before, verdict, best } = explanation;
  if ("traps" in reason) return trapFacts(reason.traps, explanation);
  if (verdict === "best") return [];
  if ("missed" in reason) return [missedPlan(reason.missed)];
  if (outlookOf(before) === "win") return [missedPlan(winningPlan(before))];
  if (reason.tag === "missed-block") return [{ tag: "coach.better-blocks" }];
  return [{ tag: verdict === "inaccuracy" ? "coach.better-lasts" : "coach.better-draws", ...grouped(best) }];
}

/** All four corners or edges go by that name. Otherwise at most `limit` squares are listed. */
export function grouped(
  squares: readonly Square[],
  limit?: number,
): { group: string; better: readonly Square[] } {
  const group = { "1379": "corners", "2468": "edges" }[squares.join("")];
  return group ? { group, better: squares } : { group: "listed", better: squares.slice(0, limit) };
}

function trapFacts(traps: Traps, { before, square, reason }: Explanation): CoachFact[] {
  const { losingReplies: losing, replies, trickiest, mostLosingReplies, drawingMoves } = traps;
  if (drawingMoves === 1) return factsOf(reason.tag === "safe" && { tag: "coach.only-move" });
  if (mostLosingReplies === 0) return [];
  const count = { them: other(before.turn), losing, replies };
  return trickiest.includes(square)
    ? [{ tag: "coach.most-traps", ...count, isOnly: trickiest.length === 1 }]
    : [
        { tag: "coach.traps", ...count },
        { tag: "coach.trickier", ...grouped(trickiest, 2), losing: mostLosingReplies },
      ];
}

function ownPlan(plan: WinPlan): CoachFact {
  const [me, them] = [plan.mark, other(plan.mark)];
  switch (plan.kind) {
    case "line":
      return { tag: "coach.finishes", me, finished: plan.lines };
    case "fork":
      return { tag: "coach.forks", them, count: plan.lines.length, fork: plan.lines };
    case "threat-then-fork": {
      const { lines: threat, square: block } = plan.threat;
      return { tag: "coach.threatens-then-forks", me, them, threat, block, fork: plan.fork.square };
    }
    case "prepare-forks":
      return { tag: "coach.prepares-forks", me, them, forks: squaresOf(plan.forks) };
  }
}

/** `isNew` where the move itself has just made the plan possible. */
function theirPlan(plan: WinPlan, isNew = false): CoachFact {
  const { mark: them, square: reply } = plan;
  const me = other(them);
  switch (plan.kind) {
    case "line":
      return { tag: "coach.they-finish", isNew, them, reply, finished: plan.lines };
    case "fork":
      return { tag: "coach.they-fork", isNew, them, reply, fork: plan.lines };
    case "threat-then-fork":
      return {
        tag: "coach.they-threaten-then-fork",
        isNew,
        me,
        them,
        reply,
        block: plan.threat.square,
        fork: plan.fork.square,
      };
    case "prepare-forks":
      return { tag: "coach.they-prepare-forks", me, them, reply, forks: squaresOf(plan.forks) };
  }
}

function missedPlan(plan: WinPlan): CoachFact {
  const { mark: me, square: better } = plan;
  switch (plan.kind) {
    case "line":
      return { tag: "coach.better-finishes", better, finished: plan.lines };
    case "fork":
      return { tag: "coach.better-forks", better, fork: plan.lines };
    case "threat-then-fork":
      return {
        tag: "coach.better-threatens-then-forks",
        better,
        me,
        block: plan.threat.square,
        fork: plan.fork.square,
      };
    case "prepare-forks":
      return { tag: "coach.better-prepares-forks", better, forks: squaresOf(plan.forks) };
  }
}
