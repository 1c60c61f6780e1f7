import { explainMove } from "../lib/coach/explain.ts";
import { fullFacts } from "../lib/coach/facts.ts";
import type { ReasonTag } from "../lib/coach/reasons.ts";
import type { Mark, Square } from "../lib/game/board.ts";
import { formatCells } from "../lib/game/notation.ts";
import { isOver, legalMoves, play, type Position, type Result } from "../lib/game/position.ts";
import { forksOf, threatsOf } from "../lib/game/tactics.ts";
import type { Verdict } from "../lib/solver/score.ts";
import { bestMoves, perfectLine, valueOf } from "../lib/solver/solver.ts";
import { coachVoice } from "../lib/text/coach.ts";

type SquaresByMark = Readonly<Record<Mark, readonly Square[]>>;

export interface MoveAnswer {
  readonly square: Square;
  readonly result: Result;
  readonly plies: number;
  readonly verdict: Verdict;
  readonly reason: ReasonTag;
  readonly text: string;
  readonly line: readonly Square[];
}

/** What `solve --json` prints. Scripts rely on every name here: see docs/command.md. */
export interface Answer {
  readonly position: string;
  readonly turn: Mark | null;
  readonly over: boolean;
  readonly result: Result;
  readonly plies: number;
  readonly threats: SquaresByMark;
  readonly forks: SquaresByMark;
  readonly failingForks: SquaresByMark;
  readonly best: readonly Square[];
  readonly notes: readonly string[];
  readonly moves: readonly MoveAnswer[];
}

function moveAnswer(position: Position, square: Square): MoveAnswer {
  const explanation = explainMove(position, square);
  const { result, plies, verdict, reason } = explanation;
  const line = [square, ...perfectLine(play(position, square))];
  return {
    square,
    result,
    plies,
    verdict,
    reason: reason.tag,
    text: coachVoice.say(fullFacts(explanation)),
    line,
  };
}

export function answerFor(position: Position, notes: readonly string[] = []): Answer {
  const { cells } = position;
  const over = isOver(position);
  const { result, plies } = valueOf(position);
  const byMark = (find: (mark: Mark) => readonly { readonly square: Square }[]): SquaresByMark => {
    const squares = (mark: Mark): Square[] => (over ? [] : find(mark).map(({ square }) => square));
    return { X: squares("X"), O: squares("O") };
  };
  return {
    position: formatCells(cells),
    turn: over ? null : position.turn,
    over,
    result,
    plies,
    threats: byMark((mark) => threatsOf(cells, mark)),
    forks: byMark((mark) => forksOf(cells, mark)),
    failingForks: byMark((mark) => forksOf(cells, mark).filter((fork) => fork.fails)),
    best: bestMoves(position),
    notes,
    moves: legalMoves(position).map((square) => moveAnswer(position, square)),
  };
}
