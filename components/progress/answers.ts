// Only pages that ask questions may import this, because ts-fsrs comes with it.
import type { AnswerOutcome } from "@/lib/progress/events.ts";
import { answerEvent, type Deed } from "@/lib/progress/practice/answer.ts";
import { questionKey, type Puzzle } from "@/lib/puzzles/puzzle.ts";
import { noteShown, wasShown } from "../coach/stage.ts";
import { CLASS, countEvent, isPresenting } from "./store.ts";

/**
 * Counts the first thing done about a question towards its skill, and returns how it went. What is done in front
 * of a class, what a class was shown, and what this learner has answered before, all change nothing.
 */
export function countAnswer(owner: string, attempt: string, puzzle: Puzzle, deed: Deed): AnswerOutcome {
  const isShown = wasShown(questionKey(puzzle)) || (isPresenting() && owner !== CLASS);
  if (isPresenting()) noteShown(questionKey(puzzle));
  const outcome = isShown ? "shown" : deed;
  return countEvent(owner, answerEvent(attempt, puzzle, outcome, Date.now())) ? outcome : "repeat";
}
