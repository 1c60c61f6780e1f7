import { boardOfPuzzle } from "../../puzzles/boards.ts";
import { sittingOf, type PupilResult } from "../../puzzles/result.ts";
import { puzzleOf, type PuzzleRound } from "./round.ts";
import { specOf } from "./start.ts";

/** What a set's card sends back to the teacher. */
export function resultOfRound(round: PuzzleRound): PupilResult {
  const { id, steps } = round.firstGo ?? round;
  const spec = specOf(round);
  return {
    name: round.name,
    sitting: sittingOf(id),
    source: spec
      ? { kind: "seeded", spec }
      : { kind: "boards", boards: steps.map(puzzleOf).map(boardOfPuzzle) },
    answers: steps.map(({ outcome, first }) => ({ outcome: outcome ?? "skipped", choice: first ?? 0 })),
  };
}
