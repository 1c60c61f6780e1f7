// What a pupil's player has answered, however it was asked.
import { cellAt, isSquare, type Square } from "../game/board.ts";
import { formatCells } from "../game/notation.ts";
import { marksPlaced, positionKey, type Position } from "../game/position.ts";
import { examine, type Examination, type Seat } from "../players/examiner.ts";

/** Every square that a player gave, ascending, by position key. */
export type Given = Map<string, Square[]>;

export function squaresGiven(given: Given, position: Position): Square[] {
  return given.get(positionKey(position)) ?? [];
}

/** Adds an answer, and says whether it is news. */
export function noteAnswer(given: Given, position: Position, square: Square): boolean {
  const known = squaresGiven(given, position);
  if (known.includes(square)) return false;
  given.set(positionKey(position), [...known, square].sort());
  return true;
}

export function examineGiven(given: Given, seats: readonly Seat[]): Examination {
  return examine((position) => given.get(positionKey(position)) ?? null, seats);
}

/** The line that a program is sent, which is also how reports name a position. */
export function questionOf({ cells, turn }: Position): string {
  return `${formatCells(cells)} ${turn}`;
}

export function isStartedByO(position: Position): boolean {
  return (position.turn === "O") === (marksPlaced(position) % 2 === 0);
}

export function isFree(position: Position, square: number): boolean {
  return isSquare(square) && cellAt(position.cells, square) === "-";
}

/** Whether every one of these answers would be legal if it were one higher. */
export function countsFromZero(answers: readonly (readonly [Position, number])[]): boolean {
  return answers.every(([position, number]) => isFree(position, number + 1));
}
