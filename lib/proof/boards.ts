// What the proof needs to know of one board. It is always the learner's move.
import { other, type Cell, type Square } from "../game/board.ts";
import { isOver, legalMoves, marksPlaced, play, positionKey, type Position } from "../game/position.ts";
import { remembered } from "../game/remembered.ts";
import { checkSetup } from "../game/setup.ts";
import { squaresOf, threatsOf } from "../game/tactics.ts";
import { outlookOf } from "../solver/solver.ts";

/** There is one for each position, so two are compared with `===`. */
export interface Board {
  /** As it is stored: `X---O---Xo`. */
  readonly key: string;
  readonly position: Position;
  readonly kind: "win" | "block" | "quiet";
  /** The wins at once or, failing those, every square that does not lose. */
  readonly right: readonly Square[];
}

export interface Answer {
  readonly board: Board;
  readonly square: Square;
}

export const keyOf = ({ key }: Board): string => key;

function loses(position: Position, square: Square): boolean {
  return outlookOf(play(position, square)) === "win";
}

export const boardOf = remembered(positionKey, (position): Board => {
  const { cells, turn } = position;
  const wins = squaresOf(threatsOf(cells, turn));
  const kind = wins.length > 0 ? "win" : threatsOf(cells, other(turn)).length > 0 ? "block" : "quiet";
  const right = kind === "win" ? wins : legalMoves(position).filter((square) => !loses(position, square));
  return { key: positionKey(position), position, kind, right };
});

/** Null unless a game can reach it, with a move left to make. */
export function readBoard(key: string): Board | null {
  if (!/^[XO-]{9}[xo]$/.test(key)) return null;
  const setup = checkSetup([...key.slice(0, 9)] as Cell[], key.endsWith("x") ? "X" : "O");
  return setup.ok && !isOver(setup.value) ? boardOf(setup.value) : null;
}

/** As it is stored: `X---O---Xo2`. */
export function answerText({ board, square }: Answer): string {
  return `${board.key}${square}`;
}

export const readAnswer = remembered(String, (text: string): Answer | null => {
  const [board, square] = [readBoard(text.slice(0, -1)), Number(text.slice(-1))];
  return board && legalMoves(board.position).includes(square) ? { board, square } : null;
});

export function readAnswers(texts: readonly string[]): Answer[] {
  return texts.flatMap((text) => readAnswer(text) ?? []);
}

/** It loses, or passes over a win at once. */
export function isMiss({ board, square }: Answer): boolean {
  return !board.right.includes(square);
}

/** Each of the opponent's replies that does not end the game, and where it leaves her. */
export const repliesTo = remembered(answerText, ({ board, square }): { reply: Square; board: Board }[] => {
  const after = play(board.position, square);
  return legalMoves(after)
    .filter((reply) => !isOver(play(after, reply)))
    .map((reply) => ({ reply, board: boardOf(play(after, reply)) }));
});

/** Whether someone who wins and blocks, and otherwise plays anywhere, could still lose from here. */
const canGoWrong: (board: Board) => boolean = remembered(
  keyOf,
  (board) =>
    (board.kind === "quiet" && board.right.length < legalMoves(board.position).length) ||
    board.right.some((square) => repliesTo({ board, square }).some((next) => canGoWrong(next.board))),
);

/** A board on which her choice matters, so that the proof must ask it. */
export function isChoice(board: Board): boolean {
  return board.kind === "quiet" && canGoWrong(board);
}

export type Gap = "win" | "block" | "opening" | "fork";

export const GAP_LESSONS: Readonly<Record<Gap, string>> = {
  win: "take-the-win",
  block: "blocks",
  opening: "openings",
  fork: "stopping-forks",
};

/** The idea that a miss on this board lacked. */
export function gapIn({ kind, position }: Board): Gap {
  if (kind !== "quiet") return kind;
  return marksPlaced(position) <= 2 ? "opening" : "fork";
}
