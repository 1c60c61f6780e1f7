// What the proof needs to know of one board. It is always the learner's move.
import { isSquare, other, type Cell, type Square } from "../../game/board.ts";
import { isOver, legalMoves, play, positionKey, type Position } from "../../game/position.ts";
import { remembered } from "../../game/remembered.ts";
import { SYMMETRIES, transform } from "../../game/symmetry.ts";
import { squaresOf, threatsOf } from "../../game/tactics.ts";
import { patternOf, withMover } from "../../puzzles/puzzle.ts";
import { outlookOf } from "../../solver/solver.ts";

export interface ProofAnswer {
  readonly position: Position;
  readonly square: Square;
}

/** As it is stored: `X---O---Xo2`. */
export function answerText({ position, square }: ProofAnswer): string {
  return `${positionKey(position)}${square}`;
}

/** Null unless it is a legal move in a position that a game can reach. */
export function readAnswer(text: string): ProofAnswer | null {
  if (!/^[XO-]{9}[xo]\d$/.test(text)) return null;
  const cells = [...text.slice(0, 9)] as Cell[];
  const position: Position = { cells, turn: text[9] === "x" ? "X" : "O" };
  const square = Number(text[10]);
  const count = (cell: Cell): number => cells.filter((each) => each === cell).length;
  const lead = count(other(position.turn)) - count(position.turn);
  const isLegal = (lead === 0 || lead === 1) && isSquare(square) && legalMoves(position).includes(square);
  return isLegal ? { position, square } : null;
}

/** The same for a position however it is turned or mirrored, and whichever mark is to move. */
export const patternKey = remembered(positionKey, patternOf);

/** The square that an answer comes to on another board of the same pattern. */
export function squareOn(position: Position, answer: ProofAnswer): Square {
  const [from, to] = [withMover(answer.position, "X").cells, withMover(position, "X").cells.join("")];
  const symmetry = SYMMETRIES.find((each) => transform(from, each).join("") === to);
  if (!symmetry) throw new Error(`${answerText(answer)} does not answer ${positionKey(position)}`);
  return symmetry.indexOf(answer.square) + 1;
}

export function winningSquares({ cells, turn }: Position): Square[] {
  return squaresOf(threatsOf(cells, turn));
}

/** The wins at once or, failing those, the blocks. A quiet position has none. */
export const forcedSquares = remembered(positionKey, (position) => {
  const wins = winningSquares(position);
  return wins.length > 0 ? wins : squaresOf(threatsOf(position.cells, other(position.turn)));
});

export function isQuiet(position: Position): boolean {
  return forcedSquares(position).length === 0;
}

/** All that someone who wins and blocks might play. */
export function squaresInPlay(position: Position): Square[] {
  return isQuiet(position) ? legalMoves(position) : forcedSquares(position);
}

export function isLosing({ position, square }: ProofAnswer): boolean {
  return outlookOf(play(position, square)) === "win";
}

/** It loses, or passes over a win at once. */
export function isMiss(answer: ProofAnswer): boolean {
  const wins = winningSquares(answer.position);
  return wins.length > 0 ? !wins.includes(answer.square) : isLosing(answer);
}

/** Where each of the opponent's moves leaves her, unless it ends the game. */
export function repliesTo(position: Position): Position[] {
  return legalMoves(position)
    .map((square) => play(position, square))
    .filter((next) => !isOver(next));
}

/** Whether someone who wins and blocks, and otherwise plays anywhere, could still lose from here. */
export const canGoWrong: (position: Position) => boolean = remembered(patternKey, (position) =>
  squaresInPlay(position).some(
    (square) => isLosing({ position, square }) || repliesTo(play(position, square)).some(canGoWrong),
  ),
);
