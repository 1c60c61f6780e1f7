// Reasons for misère, where a line loses and the game is about who runs out of safe squares.
import type { ReasonsFact } from "#messages/reasons";
import { factsOf } from "../game/facts.ts";
import { completedLines } from "../game/lines.ts";
import { linesCompletedBy, linesOf, threatsMadeBy, threatsOf } from "../game/tactics.ts";
import { bestOf } from "../solver/score.ts";
import { because, distinctSquares, trapsAfter, type Because, type SolvedMove } from "./reason.ts";

/** The mover has the centre, and every other mark faces one of the other side's across it. */
function isMirrored({ before, after: { cells } }: SolvedMove): boolean {
  const centre = (cells.length - 1) / 2;
  return cells.every((cell, index) => {
    const opposite = cells.at(-1 - index);
    if (index === centre) return cell === before.turn;
    return cell === "-" ? opposite === "-" : opposite !== "-" && opposite !== cell;
  });
}

/** What the move does to the mover's own stock of safe squares. */
function costOf({ rules, before, after, scored }: SolvedMove): Because {
  const [me, them] = [before.turn, after.turn];
  const made = threatsMadeBy(before.cells, me, scored.move, rules);
  const [dangers, count] = distinctSquares(made);
  if (count > 0) return because({ tag: "reasons.new-danger", me, dangers, count }, linesOf(made), me);
  const freed = linesCompletedBy(before.cells, them, scored.move, rules);
  return freed.length > 0
    ? because({ tag: "reasons.fills-danger", them }, freed, them)
    : because({ tag: "reasons.no-new-danger", me, them });
}

function sequelTo(solved: SolvedMove, cost: Because): ReasonsFact[] {
  const { before, after, scored, replies } = solved;
  const [me, them] = [before.turn, after.turn];
  const [reply] = bestOf(replies);
  if (scored.outcome === "win") return [{ tag: "reasons.they-run-out", me, them, moves: scored.moves - 1 }];
  if (scored.outcome === "draw" || !reply) return [{ tag: "reasons.both-safe" }, ...trapsAfter(solved)];
  const seemedSafe = cost.facts.some(({ tag }) => tag === "reasons.no-new-danger");
  return [{ tag: "reasons.runs-out", me, them, reply: reply.move, seemedSafe }];
}

export function misereReason(solved: SolvedMove): Because {
  const { rules, before, after, scored } = solved;
  const [me, them] = [before.turn, after.turn];
  const finished = completedLines(after.cells, me, rules.lines);
  if (finished.length > 0) {
    const excuse = scored.verdict === "best" && ({ tag: "reasons.none-was-safe" } as const);
    return because(factsOf<ReasonsFact>({ tag: "reasons.own-line", me, finished }, excuse), finished, me);
  }
  if (rules.endingOf(after)) return because({ tag: "reasons.fills-board" });
  if (scored.plies === 2)
    return because(
      { tag: "reasons.no-safe-square", them },
      linesOf(threatsOf(after.cells, them, rules)),
      them,
    );
  if (scored.outcome === "draw" && isMirrored(solved)) {
    return because([
      after.cells.includes(them) ? { tag: "reasons.mirrors", them } : { tag: "reasons.mirror-plan", me },
      { tag: "reasons.never-first", me, them },
    ]);
  }
  const cost = costOf(solved);
  return { ...cost, facts: [...cost.facts, ...sequelTo(solved, cost)] };
}
