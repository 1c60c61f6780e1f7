// "Show me why": the learner points at the reason for a move. Every task comes from the coach's explanation.
import type { Mark, Square } from "../game/board.ts";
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
