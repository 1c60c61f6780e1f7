import type { PuzzlesFact } from "#messages/puzzles";
import { explainMove } from "../coach/explain.ts";
import { reasonFacts } from "../coach/facts.ts";
import type { Annotations } from "../game/annotations.ts";
import type { Square } from "../game/board.ts";
import { bestMoves } from "../solver/solver.ts";
import type { Puzzle } from "./puzzle.ts";
import { choiceFact, CHOICES, rightChoice, whyRight, type PuzzleSaid } from "./quiz.ts";
import { isQuiz } from "./themes.ts";

interface Question {
  /** "X to move", or null where the turn does not matter. */
  readonly turn: PuzzlesFact | null;
  readonly prompt: PuzzlesFact;
  /** What to choose between. It is empty when the answer is a square. */
  readonly choices: readonly PuzzlesFact[];
}

/** Among `mixed` themes, the prompt does not say what kind of move to look for. */
export function questionOf({ theme, position }: Puzzle, mixed: boolean): Question {
  return {
    turn: theme === "spot-the-line" ? null : { tag: "puzzles.turn", turn: position.turn },
    prompt: { tag: `puzzles.prompt.${mixed && !isQuiz(theme) ? "mixed" : theme}` },
    choices: isQuiz(theme) ? CHOICES.map((choice) => choiceFact(theme, choice)) : [],
  };
}

interface Answer {
  /** "Top right", or "O has won". */
  readonly label: PuzzlesFact;
  readonly square: Square | null;
  readonly reason: readonly PuzzleSaid[];
}

/** Every right answer, with its reason. */
export function answersOf({ theme, position }: Puzzle): Answer[] {
  if (isQuiz(theme)) {
    const label = choiceFact(theme, rightChoice(theme, position));
    return [{ label, square: null, reason: whyRight(theme, position).text }];
  }
  return bestMoves(position).map((square) => ({
    label: { tag: "puzzles.choice.square", square },
    square,
    reason: reasonFacts(explainMove(position, square)),
  }));
}

/** The answers as they are drawn on the puzzle's board. */
export function answerAnnotations({ theme, position }: Puzzle): Annotations {
  return isQuiz(theme) ? whyRight(theme, position).annotations : { best: bestMoves(position) };
}
