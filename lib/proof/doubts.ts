// The ways in which someone whose choices are all safe might still miss a win or a block.
import { other, SQUARES, type Square } from "../game/board.ts";
import { grouped } from "../game/grouped.ts";
import { LINES } from "../game/lines.ts";
import { remembered } from "../game/remembered.ts";
import { linesOf, threatsOf } from "../game/tactics.ts";
import { CARD_IDS, type CardId } from "../players/cards.ts";
import { keyOf, repliesTo, type Board } from "./boards.ts";
import type { Games } from "./games.ts";
import { squaresBy, UNKNOWN_HABIT, type Habit } from "./habits.ts";

/** One way in which she might be going wrong, as the boards that would show it. Any one of them settles it. */
export type Doubt = readonly Board[];

/** A win or a block that has one right square, and some wrong one. */
export function isTelling(board: Board): boolean {
  return board.kind !== "quiet" && board.right.length === 1 && squaresBy(board).empty.length > 1;
}

/** The line to win or block, by its place in `LINES`. */
const lineOf = remembered(keyOf, ({ kind, position: { cells, turn } }: Board) =>
  linesOf(threatsOf(cells, kind === "win" ? turn : other(turn))).map((line) => LINES.indexOf(line)),
);

/** Whether someone who blocks, but sees none of her own wins, could lose from here. */
const isAtStake: (board: Board) => boolean = remembered(keyOf, (board) => {
  const { win, block, empty } = squaresBy(board);
  return (block.length > 0 ? block : empty)
    .filter((square) => !win.includes(square))
    .some((square) => block.length > 1 || repliesTo({ board, square }).some((next) => isAtStake(next.board)));
});

/** Wins and blocks are never in one group. */
function groupsBy(boards: readonly Board[], trait: (board: Board) => unknown): Board[][] {
  return [...grouped(boards, (board) => `${board.kind} ${trait(board)}`).values()];
}

const BLOCKING: Habit = { ...UNKNOWN_HABIT, squaresOn: (board) => squaresBy(board).block };

/** Whether picking from these squares is sure to miss. */
function misleads(squares: readonly Square[], { right: [gap = 0] }: Board, { prefers }: Habit): boolean {
  return squares.some((square) => !squares.includes(gap) || prefers(square, gap));
}

/**
 * Someone who overlooks one gap in one line falls back on her habit, which may hit the gap by luck.
 * So it takes a board where the habit cannot or, failing that, one with each square that she might like better.
 */
function blindSpotDoubts(sameGap: readonly Board[], habit: Habit): Doubt[] {
  const gap = sameGap[0]?.right[0] ?? 0;
  // Having overlooked a win she still blocks, and nothing shows which of two threats she would see first.
  const habitOn = (board: Board): Habit =>
    board.kind === "win" && squaresBy(board).block.length > 0 ? BLOCKING : habit;
  const mayPrefer = (board: Board, rival: Square): boolean => {
    const { squaresOn, prefers } = habitOn(board);
    return !prefers(gap, rival) && squaresOn(board).includes(rival);
  };
  const matters = (doubt: Doubt): boolean =>
    doubt.some((board) => board.kind === "block" || isAtStake(board));

  const sure = sameGap.filter((board) => misleads(habitOn(board).squaresOn(board), board, habitOn(board)));
  if (matters(sure)) return [sure];
  return SQUARES.filter((rival) => rival !== gap)
    .map((rival) => sameGap.filter((board) => mayPrefer(board, rival)))
    .filter(matters)
    .map((doubt) => [...new Set([...sure, ...doubt])]);
}

/** The boards on which she would miss, if she put this rule before winning or blocking. */
function temptedBy(id: CardId, boards: readonly Board[], habit: Habit = UNKNOWN_HABIT): Doubt {
  return boards.filter((board) => misleads(squaresBy(board)[id], board, habit));
}

/** The usual temptations, which are tried with each mark. */
const USUAL: readonly CardId[] = ["block", "fork", "centre", "corner"];

/** The doubts that must be settled, and then two more ranks of less likely ones. */
export function doubtsAbout(games: Games, habits: readonly Habit[]): Doubt[][] {
  const boards = [...games.keys()].filter(isTelling);
  const gaps = groupsBy(boards, (board) => [lineOf(board), board.right]);
  const unknownOn = (kind: Board["kind"]): Doubt[] =>
    gaps.flatMap((sameGap) => (sameGap[0]?.kind === kind ? blindSpotDoubts(sameGap, UNKNOWN_HABIT) : []));
  const needed = [
    ...unknownOn("block"),
    ...gaps.flatMap((sameGap) => habits.flatMap((habit) => blindSpotDoubts(sameGap, habit))),
    ...groupsBy(boards, () => null).flatMap((sameKind) =>
      [UNKNOWN_HABIT, ...habits].flatMap((habit) => CARD_IDS.map((id) => temptedBy(id, sameKind, habit))),
    ),
    ...groupsBy(boards, ({ position }) => position.turn).flatMap((sameMark) =>
      USUAL.map((id) => temptedBy(id, sameMark)),
    ),
    // A win that has a threat beside it cannot be taken by luck.
    ...groupsBy(boards, lineOf).flatMap((sameLine) => [sameLine, temptedBy("block", sameLine)]),
  ];
  const blocks = boards.filter(({ kind }) => kind === "block");
  return [
    needed,
    groupsBy(blocks, (board) => [lineOf(board), board.position.turn]),
    [...groupsBy(blocks, (board) => squaresBy(board).empty.length), ...unknownOn("win")],
  ].map((rank) => rank.filter((doubt) => doubt.length > 0));
}
