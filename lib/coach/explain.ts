import { other, type Square } from "../game/board.ts";
import { countOnLine, linesThrough } from "../game/lines.ts";
import { isOver, legalMoves, play, winnerOf, type Position } from "../game/position.ts";
import { forkAt, forksOf, linesCompletedBy, threatsOf } from "../game/tactics.ts";
import { rankFor } from "../solver/ranking.ts";
import { bestMoves, outlookOf, rateMove, type RatedMove } from "../solver/solver.ts";
import { planOf, winningPlan } from "./plans.ts";
import type { DrawingReason, Explanation, LosingReason, Reason, WinningReason } from "./reasons.ts";
import { trapsSetBy } from "./traps.ts";

/** The solver gives the verdict; tactics are only consulted to say why. */
export function explainMove(before: Position, square: Square): Explanation {
  const move = rateMove(before, square);
  const blocked = linesCompletedBy(before.cells, other(before.turn), square);
  return {
    ...move,
    before,
    blocked,
    best: bestMoves(before),
    reason: reasonFor(before, move, blocked.length > 0),
  };
}

/** Every legal move, best first. */
export function explainEveryMove(position: Position): Explanation[] {
  return legalMoves(position)
    .map((square) => explainMove(position, square))
    .sort((first, second) => rankFor(position.turn, second) - rankFor(position.turn, first));
}

function reasonFor(before: Position, move: RatedMove, blocks: boolean): Reason {
  if (move.outcome === "win") return whyItWins(before, move, blocks);

  if (outlookOf(before) === "win") {
    const missed = winningPlan(before);
    if (missed.kind === "line") {
      const punishment = move.outcome === "loss" ? winningPlan(play(before, move.square)) : null;
      return { tag: "missed-win", missed, punishment };
    }
    if (move.outcome === "draw") {
      return { tag: missed.kind === "fork" ? "missed-fork" : "missed-forced-win", missed, punishment: null };
    }
  }
  return move.outcome === "draw" ? whyItDraws(before, move.square, blocks) : whyItLoses(before, move);
}

function whyItWins(before: Position, { square, verdict }: RatedMove, blocks: boolean): WinningReason {
  if (verdict === "inaccuracy") return { tag: "slower-win", missed: winningPlan(before) };
  const plan = planOf(before, square);
  if (plan.kind === "line") return { tag: "win", plan };
  return { tag: plan.kind === "fork" && blocks ? "block-and-fork" : plan.kind, plan };
}

function whyItDraws(before: Position, square: Square, blocks: boolean): DrawingReason {
  const { cells, turn } = before;
  const opponent = other(turn);
  const after = play(before, square);
  const traps = trapsSetBy(before, square);
  if (isOver(after)) return { tag: "last-square", traps };
  if (blocks) return { tag: "block", traps };

  const open = linesThrough(square).filter((line) => countOnLine(cells, line, opponent) === 0);
  const cut = linesThrough(square).filter(
    (line) => countOnLine(cells, line, opponent) > 0 && countOnLine(cells, line, turn) === 0,
  );
  const [threat] = threatsOf(after.cells, turn);
  const forksLeft = forksOf(after.cells, opponent);
  // With too few moves left a fork cannot be cashed in, so there is nothing to stop.
  const forks = legalMoves(before).length > 3 ? forksOf(cells, opponent) : [];

  if (forks.length > 0) {
    if (threat && forksLeft.length > 0)
      return { tag: "stop-fork-by-threat", forks: forksLeft, threat, traps };
    const fork = forks.find((each) => each.square === square);
    if (fork) return { tag: "stop-fork", fork, traps };
    const needed = cut.filter((line) => forks.some((each) => each.lines.includes(line)));
    return { tag: "spoil-fork", forks, cut: needed, traps };
  }
  if (threat) return { tag: "threat", threat, traps };
  return canAnyoneWin(after) ? { tag: "safe", open, cut, traps } : { tag: "no-line-left", traps };
}

function canAnyoneWin(position: Position): boolean {
  return (
    winnerOf(position.cells) !== null ||
    legalMoves(position).some((square) => canAnyoneWin(play(position, square)))
  );
}

function whyItLoses(before: Position, { square, verdict }: RatedMove): LosingReason {
  const after = play(before, square);
  const punishment = winningPlan(after);
  const fork = forkAt(before.cells, before.turn, square);
  if (fork) return { tag: "failing-fork", fork, punishment };
  if (verdict !== "mistake") return { tag: verdict === "best" ? "already-lost" : "quicker-loss", punishment };
  if (punishment.kind === "line") return { tag: "missed-block", punishment };
  if (punishment.kind !== "fork") return { tag: "allows-forced-win", punishment };

  const [threat] = threatsOf(after.cells, before.turn);
  if (!threat) return { tag: "allows-fork", punishment };
  const stoppedFork = forksOf(after.cells, after.turn).length < forksOf(before.cells, after.turn).length;
  return { tag: "forces-fork", threat, stoppedFork, punishment };
}
