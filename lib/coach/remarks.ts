// What the coach says in every game: verdicts, whose turn it is and who will win.
import type { CoachFact } from "#messages/coach";
import type { Outcome } from "../game/annotations.ts";
import { other, sideOf } from "../game/board.ts";
import type { Remark, Tone } from "../game/facts.ts";
import { completedLines } from "../game/lines.ts";
import { positionKey, type Position } from "../game/position.ts";
import type { PlayedMove } from "../game/record.ts";
import { endsOf, STANDARD_RULES, type Move, type Rules, type State } from "../game/rules.ts";
import { bestOf, type ScoredMove, type Verdict } from "../solver/score.ts";
import { rateFromTable } from "../solver/solver.ts";
import { explainMove } from "./explain.ts";
import { fullFacts } from "./facts.ts";
import { modelMove } from "./model-move.ts";

interface Graded {
  readonly verdict: Verdict;
  readonly outcome: Outcome;
}

export function toneOf({ verdict, outcome }: Graded): Tone {
  if (verdict === "mistake") return "bad";
  return verdict === "best" && outcome !== "loss" ? "good" : "fair";
}

export function gradeOf({ verdict, outcome }: Graded): "mistake" | "slower" | "quicker" | "try" | "best" {
  if (verdict === "inaccuracy") return outcome === "win" ? "slower" : "quicker";
  return verdict === "best" && outcome === "loss" ? "try" : verdict;
}

/** "Best move", "Slower win". */
export function verdictFact(graded: Graded): CoachFact {
  return { tag: "coach.verdict", grade: gradeOf(graded) };
}

/** "X took top left: best move". */
export function judgedFact({ cells, turn: me }: Position, move: Move, graded: Graded): CoachFact {
  return { tag: "coach.judged", me, move, grade: gradeOf(graded), side: sideOf(cells) };
}

/** "The best move for X is top left". */
export function adviceFact(
  { cells, turn: me }: Position,
  move: Move,
  graded: Graded,
  isOnly: boolean,
): CoachFact {
  return { tag: "coach.advice", me, move, grade: gradeOf(graded), isOnly, side: sideOf(cells) };
}

/** "X took top left." */
export function didFact({ before, move }: Pick<PlayedMove<Move>, "before" | "move">): CoachFact {
  return { tag: "coach.did", me: before.turn, move, side: sideOf(before.cells) };
}

/** Whose turn it is, or how the game ended. It gives no result away. */
export function stateFact(state: State, rules: Rules = STANDARD_RULES): CoachFact {
  const winner = rules.endingOf(state);
  if (!winner) return { tag: "coach.to-move", turn: state.turn };
  if (winner === "draw") return { tag: state.isThirdTime ? "coach.drawn-by-repeats" : "coach.drawn" };
  const mark = other(state.turn);
  const finished = completedLines(state.cells, mark, rules.lines);
  return winner === mark
    ? { tag: "coach.won", winner, finished }
    : { tag: "coach.won-by-default", mark, winner, finished };
}

export function repeatFact(state: State, rules: Rules): CoachFact | null {
  return !rules.endingOf(state) && state.seenTwice?.includes(positionKey(state))
    ? { tag: "coach.repeated" }
    : null;
}

/** What a player needs to be told besides the last move: the ending, a repeat, or that it is time to slide. */
export function standingFact(state: State, rules: Rules): CoachFact | null {
  if (rules.endingOf(state)) return stateFact(state, rules);
  const slides = rules.legalMoves(state).some((move) => endsOf(move).from !== null);
  return repeatFact(state, rules) ?? (slides ? { tag: "coach.must-slide", turn: state.turn } : null);
}

/** The game must not be over. */
export function outlookFact(
  position: Position,
  scored: readonly ScoredMove[] = rateFromTable(position),
): CoachFact {
  const [best] = bestOf(scored);
  if (!best || best.outcome === "draw") return { tag: "coach.outlook-draw" };
  if (best.moves === 0) return { tag: "coach.outlook-hopeless" };
  const winner = best.outcome === "win" ? position.turn : other(position.turn);
  return { tag: "coach.outlook-win", winner, moves: best.moves };
}

/** A best move for the side to move in the standard game, and why. */
export function adviceRemark(position: Position): Remark<CoachFact> {
  const explanation = explainMove(position, modelMove(position));
  const title = adviceFact(position, explanation.square, explanation, explanation.best.length === 1);
  return { tone: "neutral", title, text: fullFacts(explanation) };
}
