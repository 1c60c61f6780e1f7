// The proof's oracle, on top of naive.ts. X starts every game, so a board says whose move it is.
import { empties, flip, hasLine, put, solved, TRIPLES, winningSquares } from "./naive.ts";

export const remembered = (compute) => {
  const known = new Map();
  return (board) => known.get(board) ?? known.set(board, compute(board)).get(board);
};

const EMPTY = "---------";
const FIRST_BOARDS = [EMPTY, ...empties(EMPTY).map((square) => put(EMPTY, square, "X"))];
export const turnOf = (board) => (empties(board).length % 2 ? "X" : "O");
const winsOn = remembered((board) => winningSquares(board, turnOf(board)));
export const threatsOn = remembered((board) => winningSquares(board, flip(turnOf(board))));
export const kindOf = (board) => (winsOn(board)[0] ? "win" : threatsOn(board)[0] ? "block" : "quiet");
export const loses = (board, square) =>
  solved(put(board, square, turnOf(board)), flip(turnOf(board))).result === flip(turnOf(board));
/** On a board that is lost already, no square is worse than another. */
export const rightSquares = remembered((board) =>
  [winsOn(board), empties(board).filter((square) => !loses(board, square)), empties(board)].find(
    (squares) => squares.length > 0,
  ),
);
export const wrongSquares = (board) =>
  empties(board).filter((square) => !rightSquares(board).includes(square));

/** Each line that lacks one of this mark, with the square that it lacks, as in `{ line: "159", gap: 9 }`. */
export const gapsOn = (board, mark) =>
  TRIPLES.filter((line) => line.filter((square) => board[square - 1] === mark).length === 2).flatMap((line) =>
    line.filter((square) => board[square - 1] === "-").map((gap) => ({ line: line.join(""), gap })),
  );

const repliesTo = remembered((after) => {
  const them = turnOf(after);
  if (hasLine(after, flip(them))) return [];
  return empties(after)
    .map((reply) => put(after, reply, them))
    .filter((next) => !hasLine(next, them) && empties(next).length > 0);
});
const boardsAfter = (board, square) => repliesTo(put(board, square, turnOf(board)));

const canGoWrong = remembered(
  (board) =>
    (kindOf(board) === "quiet" && wrongSquares(board).length > 0) ||
    rightSquares(board).some((square) => boardsAfter(board, square).some(canGoWrong)),
);
export const matters = (board) => kindOf(board) === "quiet" && canGoWrong(board);

/** Every board that someone can meet, who may play any of the squares that `squaresOn` gives. */
export function reachedBy(squaresOn) {
  const reached = new Set(FIRST_BOARDS);
  for (const board of reached)
    for (const square of [squaresOn(board)].flat())
      for (const next of boardsAfter(board, square)) reached.add(next);
  return [...reached];
}

export const TIDY = [5, 1, 3, 7, 9, 2, 4, 6, 8];
/** A sound learner, who takes the first right square in her order of liking. */
export const soundBy = (order) => (board) => order.find((square) => rightSquares(board).includes(square));
export const tidy = soundBy(TIDY);
