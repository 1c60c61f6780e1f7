// Reasons for the games in which a line wins: Morris and both kinds of 4×4.
import type { ReasonsFact } from "#messages/reasons";
import { MARKS, type Cells, type Mark } from "../game/board.ts";
import { completedLines, countOnLine, type Line } from "../game/lines.ts";
import { endsOf, type Rules } from "../game/rules.ts";
import { forksOf, linesOf, openLines, threatsMadeBy, threatsOf, type Fork } from "../game/tactics.ts";
import { bestOf } from "../solver/score.ts";
import { because, distinctSquares, trapsAfter, type Because, type SolvedMove } from "./reason.ts";

/** The other side's lines that the move stopped from being finished. */
function blockedBy({ rules, before, after, scored }: SolvedMove): Line[] {
  const threats = threatsOf(before.cells, after.turn, rules);
  return linesOf(threats.filter(({ square }) => square === endsOf(scored.move).to));
}

function openThrough({ rules, scored }: SolvedMove, cells: Cells, mark: Mark): Line[] {
  return openLines(cells, mark, rules).filter(({ squares }) => squares.includes(endsOf(scored.move).to));
}

function soundForks(cells: Cells, mark: Mark, rules: Rules): Fork[] {
  return forksOf(cells, mark, rules).filter(({ fails }) => !fails);
}

function whyItWins(solved: SolvedMove): Because {
  const { rules, before, after, scored } = solved;
  const [me, them, { cells }] = [before.turn, after.turn, after];
  const finished = completedLines(cells, me, rules.lines);
  if (finished.length > 0) return because({ tag: "reasons.finishes", finished }, finished, me);

  const blocked = blockedBy(solved);
  const block = { blocked, isBlock: blocked.length > 0 };
  const made = threatsOf(cells, me, rules);
  const [only, another, third] = made;
  const threat = linesOf(made);
  const wins: ReasonsFact = { tag: "reasons.wins-in", me, them, moves: scored.moves - 1 };
  if (another) {
    const [threats, count] = distinctSquares(made);
    return because(
      { tag: "reasons.forks", ...block, them, threats, count, isMany: third !== undefined },
      threat,
      me,
    );
  }
  if (only && scored.moves === 2)
    return because({ tag: "reasons.unstoppable", ...block, them, threat, square: only.square }, threat, me);
  if (only) return because([{ tag: "reasons.forces", ...block, them, threat }, wins], threat, me);
  if (scored.moves === 2) return because({ tag: "reasons.squeezes", ...block, me, them });

  const [forks, count] = distinctSquares(soundForks(cells, me, rules));
  if (count > 0) return because([{ tag: "reasons.prepares-fork", ...block, forks, count }, wins]);
  if (block.isBlock) return because([{ tag: "reasons.blocks", blocked }, wins], blocked, them);
  const open = openThrough(solved, cells, me);
  return because([{ tag: "reasons.quiet", open: open.length }, wins], open, me);
}

/** What a quiet move does for the lines through its square. */
function whyItIsSafe(solved: SolvedMove): Because {
  const { rules, before, after, scored } = solved;
  const [me, them] = [before.turn, after.turn];
  if (endsOf(scored.move).from !== null) return because({ tag: "reasons.safe-slide", them });
  if (MARKS.every((mark) => openLines(after.cells, mark, rules).length === 0))
    return because({ tag: "reasons.no-line-left" });

  const cut = openThrough(solved, before.cells, them).filter(
    (line) => countOnLine(before.cells, line, them) > 0,
  );
  if (cut.length > 0) return because({ tag: "reasons.spoils", them, cut }, cut, them);
  const open = openThrough(solved, after.cells, me);
  return because({ tag: "reasons.safe", them, open: open.length }, open, me);
}

function whyItDraws(solved: SolvedMove): Because {
  const { rules, before, after } = solved;
  const [me, them] = [before.turn, after.turn];
  if (rules.endingOf(after))
    return because({ tag: after.isThirdTime ? "reasons.third-time" : "reasons.fills-board" });

  const blocked = blockedBy(solved);
  if (blocked.length > 0) return because({ tag: "reasons.blocks", blocked }, blocked, them);
  const threat = linesOf(threatsOf(after.cells, me, rules));
  if (threat.length > 0) return because({ tag: "reasons.threatens", them, threat }, threat, me);
  const stopped = soundForks(before.cells, them, rules);
  if (stopped.length > 0 && forksOf(after.cells, them, rules).length === 0) {
    const [forks, count] = distinctSquares(stopped);
    return because({ tag: "reasons.stops-fork", them, forks, count }, linesOf(stopped), them);
  }
  const safe = whyItIsSafe(solved);
  return { ...safe, facts: [...safe.facts, ...trapsAfter(solved)] };
}

function whyItLoses({ rules, before, after, scored, replies }: SolvedMove): Because {
  const { cells, turn: them } = after;
  const threats = threatsOf(cells, them, rules);
  const opened = threats.find(({ square }) => square === endsOf(scored.move).from);
  if (opened)
    return because(
      { tag: "reasons.unblocks", them, square: opened.square, finished: opened.lines },
      opened.lines,
      them,
    );
  const [threat] = threats;
  if (threat)
    return because(
      { tag: "reasons.allows-line", them, reply: threat.move, finished: threat.lines },
      threat.lines,
      them,
    );

  const [best] = bestOf(replies);
  if (!best) throw new Error("A losing move that leaves no threat must have a reply");
  const { move: reply, moves } = best;
  const made = threatsMadeBy(cells, them, reply, rules);
  const fact: ReasonsFact =
    made.length > 1
      ? { tag: "reasons.allows-fork", them, reply, count: made.length }
      : made.length === 1 && moves === 2
        ? { tag: "reasons.allows-threat", them, reply, me: before.turn }
        : { tag: "reasons.allows-forced-win", them, reply, moves };
  return because(fact, linesOf(made), them);
}

export function raceReason(solved: SolvedMove): Because {
  const { rules, before, scored } = solved;
  const me = before.turn;
  const [missed] = scored.verdict === "best" ? [] : threatsOf(before.cells, me, rules);
  if (missed) return because({ tag: "reasons.missed-win", me, finished: missed.lines }, missed.lines, me);
  return { win: whyItWins, draw: whyItDraws, loss: whyItLoses }[scored.outcome](solved);
}
