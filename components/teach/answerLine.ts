import t from "#messages/answer-line";
import { answersOf } from "@/lib/puzzles/answers.ts";
import type { Puzzle } from "@/lib/puzzles/puzzle.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";

/** Every right answer to a puzzle, in a line for the teacher. */
export function answerLine(puzzle: Puzzle): string {
  const answers = answersOf(puzzle);
  const choice = answers.find(({ square }) => square === null);
  if (choice) return t("choice", { choice: puzzleVoice.say(choice.label) });
  return t("squares", { squares: answers.flatMap(({ square }) => square ?? []) });
}
