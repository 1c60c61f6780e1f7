// Which wins and blocks to ask. Her games hold hundreds, so a few are chosen that no simple bad habit gets through.
import { other, SQUARES, type Square } from "../../game/board.ts";
import { LINES } from "../../game/lines.ts";
import { remembered } from "../../game/remembered.ts";
import { linesOf, threatsOf } from "../../game/tactics.ts";
import { CARD_IDS } from "../../players/cards.ts";
import { answerText, keyOf, repliesTo, type Answer, type Board } from "./boards.ts";
import { boardsAlong, gamesOf, squaresGiven, type Games } from "./games.ts";
import { favouritesOn, habitsBehind, squaresBy, UNKNOWN_HABIT, type Habit } from "./habits.ts";

/** One way in which she might be going wrong, as the boards that would show it. Any one of them settles it. */
type Doubt = readonly Board[];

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
  const groups = new Map<string, Board[]>();
  for (const board of boards) {
    const name = `${board.kind} ${trait(board)}`;
    groups.set(name, [...(groups.get(name) ?? []), board]);
  }
  return [...groups.values()];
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

/** She may put any one rule, such as "fork" or "corner", before winning or blocking. */
function temptationDoubts(boards: readonly Board[], habit: Habit): Doubt[] {
  return CARD_IDS.map((id) => boards.filter((board) => misleads(squaresBy(board)[id], board, habit)));
}

function doubtsAbout(games: Games, habits: readonly Habit[]): Doubt[] {
  const boards = [...games.keys()].filter(isTelling);
  const suspects = [UNKNOWN_HABIT, ...habits];
  return [
    // To doubt every gap of every win, whatever her habit, would take about ten more boards.
    ...groupsBy(boards, (board) => [lineOf(board), board.right]).flatMap((sameGap) =>
      (sameGap[0]?.kind === "block" ? suspects : habits).flatMap((habit) => blindSpotDoubts(sameGap, habit)),
    ),
    ...groupsBy(boards, ({ position }) => position.turn).flatMap((sameMark) =>
      suspects.flatMap((habit) => temptationDoubts(sameMark, habit)),
    ),
    ...groupsBy(boards, lineOf),
    ...groupsBy(boards, (board) => games.get(board)?.part),
  ].filter((doubt) => doubt.length > 0);
}

/** Few boards that settle them all. A doubt that few can settle weighs more, as the others are settled along the way. */
function settling(doubts: readonly Doubt[]): Board[] {
  if (doubts.length === 0) return [];
  const worth = new Map<Board, number>();
  for (const doubt of doubts)
    for (const board of doubt) worth.set(board, (worth.get(board) ?? 0) + 1 / doubt.length);
  const [best] = [...worth].reduce((most, each) => (each[1] > most[1] ? each : most));
  return [best, ...settling(doubts.filter((doubt) => !doubt.includes(best)))];
}

/** Each doubt that these choices leave, once. It is the same for most of a wall, and slow to work out. */
const doubtsBehind = remembered(
  (choices) => choices.map(answerText).sort().join(),
  (choices: readonly Answer[]): { doubts: Doubt[]; nextTowards: (board: Board) => Board } => {
    const habits = habitsBehind(choices, [...gamesOf(choices, (board) => board.right).keys()]);
    // She has not been asked where every square is safe, but a habit says how such a game would go on.
    const likely = gamesOf(choices, (board) => favouritesOn(board, habits));
    const certain = gamesOf(choices);
    const doubts = doubtsAbout(likely, habits).map((doubt) =>
      doubt.some((board) => certain.has(board)) ? doubt.filter((board) => certain.has(board)) : doubt,
    );
    return {
      doubts: [...new Map(doubts.map((doubt) => [doubt.map(keyOf).join(), doubt])).values()],
      // Only her own games are asked, so she first says whether she would go that way.
      nextTowards: (board) =>
        certain.has(board)
          ? board
          : (boardsAlong(likely.get(board)?.moves ?? []).findLast((each) => certain.has(each)) ?? board),
    };
  },
);

/** What is left to ask, once these right answers include every choice that matters. */
export function checksAfter(answers: readonly Answer[]): Board[] {
  const answered = squaresGiven(answers);
  const { doubts, nextTowards } = doubtsBehind(answers.filter(({ board }) => board.kind === "quiet"));
  const open = doubts.filter((doubt) => !doubt.some((board) => answered.has(board)));
  return [...new Set(settling(open).map(nextTowards))];
}
