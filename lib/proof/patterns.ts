// What is stored of the pattern check, which asked each pattern once, turned at random and with either mark.
import * as v from "valibot";
import type { Cell } from "../game/board.ts";
import { marksPlaced, type Position } from "../game/position.ts";
import { SYMMETRIES, transform } from "../game/symmetry.ts";
import { patternOf, withMover } from "../puzzles/puzzle.ts";
import { boardOf, isMiss, answerText, readAnswers, type Answer } from "./boards.ts";
import { NEW_WALL, withMiss, withQuestion, type Wall } from "./wall.ts";

export const PatternRunSchema = v.object({
  at: v.number(),
  /** Only the last can be a miss. */
  answers: v.array(v.string()),
  misses: v.array(v.string()),
});
export type PatternRun = v.InferOutput<typeof PatternRunSchema>;

function inOrdinaryGame(position: Position): Position {
  return withMover(position, marksPlaced(position) % 2 ? "O" : "X");
}

/** Every miss is owed. A right answer stands if it was given with the mark that she has on that board in her own games. */
export function wallFromPatterns({ at, answers, misses }: PatternRun): Wall {
  const given = readAnswers([...misses, ...answers]);
  const standing = given.filter(
    (answer) => !isMiss(answer) && boardOf(inOrdinaryGame(answer.board.position)) === answer.board,
  );
  const owed = given
    .filter(isMiss)
    .map(({ board, square }) => ({ board: boardOf(inOrdinaryGame(board.position)), square }));
  const wall = { ...NEW_WALL, at, parts: [standing.map(answerText)], hand: [] };
  return withQuestion(owed.reduce<Wall>(withMiss, wall));
}

/** The same answer on its pattern's own board, where X is to move. */
export function onPattern({ board: { position }, square }: Answer): Answer {
  const [cells, pattern] = [withMover(position, "X").cells, patternOf(position)];
  const symmetry = SYMMETRIES.find((each) => transform(cells, each).join("") === pattern);
  if (!symmetry) throw new Error(`No turn of ${cells.join("")} gives its pattern`);
  return {
    board: boardOf({ cells: [...pattern] as Cell[], turn: "X" }),
    square: symmetry.indexOf(square) + 1,
  };
}
