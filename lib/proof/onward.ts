// Which board the proof asks next.
import { marksPlaced, type Position } from "../game/position.ts";
import { seeded } from "../game/random.ts";
import { withMover } from "../puzzles/puzzle.ts";
import { answerText, boardOf, isMiss, keyOf, readAnswers, type Board } from "./boards.ts";
import { deal, spacer } from "./deal.ts";
import type { PatternRun } from "./patterns.ts";
import { answersIn, isOwed, MOST_STRIKES, NEW_WALL, partOf, stageOf, withMiss, type Wall } from "./wall.ts";

/** Puts the next question at the front of the hand. A debt that is due comes first. */
function withQuestion(wall: Wall): Wall {
  const due = wall.debts.find((debt) => debt.due <= wall.taps);
  if (due) return { ...wall, hand: [due.board, ...wall.hand.filter((key) => key !== due.board)] };
  if (wall.hand.length > 0) return wall;
  const table = {
    answers: answersIn(wall),
    part: partOf(wall),
    isOwed: (board: Board) => isOwed(wall, board),
  };
  // Two tabs that go on from one moment deal the same.
  const random = seeded(wall.at + wall.taps);
  const { hand, undealt } = deal(table, random);
  const boards = hand.length === 0 && wall.debts.length > 0 ? [spacer(table, random)] : hand;
  return { ...wall, hand: boards.map(keyOf), undealt };
}

/** On from an answer, from the offer of a lesson, or from a part that is built. */
export function afterNext(wall: Wall): Wall {
  const { shown, parts } = wall;
  if (!shown) return stageOf(wall).kind === "built" ? withQuestion({ ...wall, parts: [...parts, []] }) : wall;
  if (wall.strikes < MOST_STRIKES) return withQuestion({ ...wall, shown: null });
  // Only this part comes down, and her debts stay.
  const undealt = wall.undealt + wall.hand.length + (parts.at(-1)?.length ?? 0);
  return {
    ...wall,
    parts: [...parts.slice(0, -1), []],
    strikes: 0,
    hand: [],
    undealt,
    shown: { ...shown, hasReopened: true },
  };
}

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
