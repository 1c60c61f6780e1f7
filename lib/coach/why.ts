// "Show me why": the learner points at the reason for a move. Every task comes from the coach's explanation.
import type { WhyFact } from "#messages/why";
import type { Annotations, Highlight } from "../game/annotations.ts";
import { other, type Mark, type Square } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import type { Line } from "../game/lines.ts";
import { play, type Position } from "../game/position.ts";
import { pick, type Random } from "../game/random.ts";
import { forksOf, linesOf, threatsOf, type Threat } from "../game/tactics.ts";
import { explainMove } from "./explain.ts";

export const WHY_KINDS = ["made", "fork", "blocked", "their-win", "their-fork", "threat"] as const;
export type WhyKind = (typeof WHY_KINDS)[number];

/** The three squares of a line, or one square. */
type Answer = readonly Square[];

export interface WhyTask {
  readonly kind: WhyKind;
  /** The board that is asked about. */
  readonly position: Position;
  readonly me: Mark;
  /** Every right answer, of which `needed` must be found. */
  readonly answers: readonly Answer[];
  readonly needed: number;
  /** For each answer, the lines that show it to be right. */
  readonly proofs: readonly (readonly Line[])[];
  readonly isDiagonal: boolean;
}

type Answers = Pick<WhyTask, "answers" | "proofs">;

const anyLine = (lines: readonly Line[]): Answers => ({
  answers: lines.map(({ squares }) => squares),
  proofs: lines.map((line) => [line]),
});
const anySquare = (tactics: readonly Threat[]): Answers => ({
  answers: tactics.map(({ square }) => [square]),
  proofs: tactics.map(({ lines }) => lines),
});
const isDiagonal = ({ squares }: Line): boolean => squares.every((square) => square % 2 === 1);

/** What can be asked about a move, with the question nearest to its point first. */
export function whyTasksFor(before: Position, square: Square): WhyTask[] {
  const { reason, blocked, outcome } = explainMove(before, square);
  const after = play(before, square);
  const [me, them] = [before.turn, after.turn];
  const { tag } = reason;
  const plan = "plan" in reason ? reason.plan : null;
  const ownThreats = outcome === "loss" || tag === "win" ? [] : threatsOf(after.cells, me);
  const stopsFork = tag === "stop-fork" || tag === "spoil-fork" || tag === "stop-fork-by-threat";
  const found: Readonly<Record<WhyKind, Answers>> = {
    made: anyLine(plan?.kind === "line" ? plan.lines : []),
    fork: anyLine(plan?.kind === "fork" ? plan.lines : []),
    blocked: anyLine(tag === "win" ? [] : blocked),
    "their-win": anySquare(outcome === "loss" ? threatsOf(after.cells, them) : []),
    "their-fork": anySquare(stopsFork ? forksOf(before.cells, them) : []),
    threat: anyLine(ownThreats.length === 1 ? linesOf(ownThreats) : []),
  };
  return WHY_KINDS.filter((kind) => found[kind].answers.length > 0).map((kind) => ({
    ...found[kind],
    kind,
    me,
    position: kind === "their-fork" ? before : after,
    needed: kind === "fork" ? 2 : 1,
    isDiagonal: found[kind].proofs.flat().some(isDiagonal),
  }));
}

export function whyTask(before: Position, square: Square, kind: WhyKind): WhyTask | null {
  return whyTasksFor(before, square).find((task) => task.kind === kind) ?? null;
}

/** Diagonals are the lines that beginners overlook, so they are asked about more readily. */
const CHANCE = { diagonal: 0.5, straight: 0.25 };

/** A question about a move, now and then. */
export function occasionalWhy(before: Position, square: Square, random: Random): WhyTask | null {
  const tasks = whyTasksFor(before, square);
  if (tasks.length === 0) return null;
  const task = pick(tasks, random);
  return random() < CHANCE[task.isDiagonal ? "diagonal" : "straight"] ? task : null;
}

export interface WhyProgress {
  readonly found: readonly Answer[];
  /** The first of the two squares that show a line. */
  readonly picked: Square | null;
  readonly misses: number;
  readonly last: { readonly square: Square; readonly was: "picked" | "found" | "again" | "missed" } | null;
}

export const WHY_START: WhyProgress = { found: [], picked: null, misses: 0, last: null };
const MISSES_BEFORE_HELP = 2;

export function isWhyDone({ needed }: WhyTask, { found }: WhyProgress): boolean {
  return found.length >= needed;
}

function stillHidden({ answers }: WhyTask, { found }: WhyProgress): Answer[] {
  return answers.filter((answer) => !found.some((each) => each.join() === answer.join()));
}

/**
 * Two squares lie on one line at most, so any two of a line's squares show it, in either order.
 * A third tap on the same line is never a miss, and a miss takes nothing away.
 */
export function tapWhy(task: WhyTask, progress: WhyProgress, square: Square): WhyProgress {
  if (isWhyDone(task, progress)) return progress;
  const { found, picked, misses } = progress;
  const through = stillHidden(task, progress).filter((answer) => answer.includes(square));
  const shown = through.find(
    (answer) => answer.length === 1 || (picked !== null && picked !== square && answer.includes(picked)),
  );
  if (shown) return { found: [...found, shown], picked: null, misses, last: { square, was: "found" } };
  if (through.length > 0) return { ...progress, picked: square, last: { square, was: "picked" } };
  return found.some((answer) => answer.includes(square))
    ? { ...progress, last: { square, was: "again" } }
    : { ...progress, misses: misses + 1, last: { square, was: "missed" } };
}

/** A finger drawn from one square to another. It counts as a whole, so a wrong line is one miss. */
export function strokeWhy(task: WhyTask, progress: WhyProgress, from: Square, to: Square): WhyProgress {
  if (isWhyDone(task, progress)) return progress;
  const isAlong = (answer: Answer): boolean => answer.includes(from) && answer.includes(to);
  if (stillHidden(task, progress).some(isAlong)) return tapWhy(task, { ...progress, picked: from }, to);
  return progress.found.some(isAlong)
    ? { ...progress, last: { square: to, was: "again" } }
    : { ...progress, misses: progress.misses + 1, last: { square: to, was: "missed" } };
}

/** The task as it stands once its answer has been revealed. */
export function solvedWhy({ answers, needed }: WhyTask): WhyProgress {
  return { ...WHY_START, found: answers.slice(0, needed) };
}

/** The answer that is lit up for a learner who is stuck. */
function helpWith(task: WhyTask, progress: WhyProgress): Answer | null {
  const { misses, last, picked } = progress;
  if (misses < MISSES_BEFORE_HELP || last?.was === "found" || isWhyDone(task, progress)) return null;
  const hidden = stillHidden(task, progress);
  return hidden.find((answer) => picked === null || answer.includes(picked)) ?? null;
}

export function whyRemark(task: WhyTask, progress: WhyProgress): Remark<WhyFact> {
  const { kind, me } = task;
  const roles = { me, them: other(me) };
  const say = (tone: Remark<WhyFact>["tone"], title: WhyFact, text: WhyFact): Remark<WhyFact> => ({
    tone,
    title,
    text: [text],
  });
  if (isWhyDone(task, progress))
    return say("good", { tag: "why.title.done" }, { tag: `why.done.${kind}`, ...roles });
  switch (progress.last?.was) {
    case undefined:
      return say("neutral", { tag: "why.title.ask" }, { tag: `why.ask.${kind}`, ...roles });
    case "picked":
      return say("neutral", { tag: "why.title.picked" }, { tag: "why.one-more" });
    case "found":
    case "again":
      return say("good", { tag: "why.title.one-found" }, { tag: "why.other-line" });
    case "missed":
      return say(
        "fair",
        { tag: "why.title.missed" },
        helpWith(task, progress) ? { tag: "why.help" } : { tag: `why.clue.${kind}`, ...roles },
      );
  }
}

/** Nothing is drawn until it has been found, not even the stroke through a finished line. */
export function whyAnnotations(task: WhyTask, progress: WhyProgress): Annotations {
  const { kind, me, answers, proofs } = task;
  const { found, picked } = progress;
  const mark = kind === "made" || kind === "fork" || kind === "threat" ? me : other(me);
  const lines = answers.flatMap((answer, index) =>
    found.some((each) => each.join() === answer.join()) ? (proofs[index] ?? []) : [],
  );
  const help = helpWith(task, progress);
  const highlights: Highlight[] = [
    ...(help ? [{ squares: help }] : []),
    ...lines.map(({ squares }) => ({ squares, mark })),
    ...found.filter((answer) => answer.length === 1).map((squares) => ({ squares, mark })),
    ...(picked === null ? [] : [{ squares: [picked] }]),
  ];
  return { highlights, struck: kind === "made" ? lines : [] };
}
