// The games that her own answers lead to. She is X when she starts and O when she goes second, and no board stands for another.
import type { Square } from "../game/board.ts";
import { emptyPosition, playAll } from "../game/position.ts";
import { boardOf, repliesTo, type Answer, type Board } from "./boards.ts";

/** The parts of the wall, in the order of building. */
export const PARTS = ["start", "centre", "corner", "edge"] as const;
export type Part = (typeof PARTS)[number];

/** What has been played before her first move. */
export const OPENINGS: Readonly<Record<Part, readonly (readonly Square[])[]>> = {
  start: [[]],
  centre: [[5]],
  corner: [[1], [3], [7], [9]],
  edge: [[2], [4], [6], [8]],
};

interface Route {
  /**
   * The part that would ask it, by its place in `PARTS`. Of those that reach it, a choice goes to the first, which
   * is not whole without it. A win or a block goes to the last, which evens out their lengths.
   */
  readonly part: number;
  /** One of that part's games, up to the board. */
  readonly moves: readonly Square[];
}

export type Games = ReadonlyMap<Board, Route>;

export function boardAfter(moves: readonly Square[]): Board {
  return boardOf(playAll(emptyPosition(), moves));
}

/** The boards on which she moved in a game that has come to her turn. */
export function boardsAlong(moves: readonly Square[]): Board[] {
  return moves.flatMap((_, count) =>
    count % 2 === moves.length % 2 ? boardAfter(moves.slice(0, count)) : [],
  );
}

export function squaresGiven(answers: readonly Answer[]): Map<Board, Square[]> {
  const given = new Map<Board, Square[]>();
  for (const { board, square } of answers) given.set(board, [...(given.get(board) ?? []), square]);
  return given;
}

/**
 * Every board that she can meet if she wins, blocks, and plays any of the squares that she has given.
 * A game is left at a quiet board where she has given none, unless `guess` has some.
 */
export function gamesOf(
  answers: readonly Answer[],
  guess: (board: Board) => readonly Square[] = () => [],
): Games {
  const given = squaresGiven(answers);
  const squaresOn = (board: Board): readonly Square[] =>
    board.kind === "quiet" ? (given.get(board) ?? guess(board)) : board.right;

  const games = new Map<Board, Route>();
  PARTS.forEach((name, part) => {
    const reached = new Map(OPENINGS[name].map((moves) => [boardAfter(moves), moves]));
    // A Map's iterator also visits entries added along the way.
    for (const [board, moves] of reached) {
      if (board.kind !== "quiet" || !games.has(board)) games.set(board, { part, moves });
      for (const square of squaresOn(board))
        for (const next of repliesTo({ board, square }))
          reached.set(next.board, [...moves, square, next.reply]);
    }
  });
  return games;
}
