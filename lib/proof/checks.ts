// Which wins and blocks to ask. Her games hold hundreds, so a few are chosen that no simple bad habit gets through.
import { answerText, isChoice, keyOf, type Answer, type Board } from "./boards.ts";
import { doubtsAbout, type Doubt } from "./doubts.ts";
import { boardsAlong, gamesOf, squaresGiven } from "./games.ts";
import { favouritesOn, habitsBehind } from "./habits.ts";

/** A wall should take at most 70 taps, and three of those go from part to part. */
const MOST_BOARDS = 67;
/** With more choices than this, 18 blocks and 8 wins pass 70 anyway, so no doubt is spared. */
const LONG_PLAN = 44;

/** Few boards that settle them all. A doubt that few can settle weighs more, as the others are settled along the way. */
function settling(doubts: readonly Doubt[]): Board[] {
  if (doubts.length === 0) return [];
  const worth = new Map<Board, number>();
  for (const doubt of doubts)
    for (const board of doubt) worth.set(board, (worth.get(board) ?? 0) + 1 / doubt.length);
  const [best] = [...worth].reduce((most, each) => (each[1] > most[1] ? each : most));
  return [best, ...settling(doubts.filter((doubt) => !doubt.includes(best)))];
}

interface Inquiry {
  readonly ranks: readonly (readonly Doubt[])[];
  /** Only her own games are asked. For a board that may not be in them, this is the one on which that turns. */
  readonly nextTowards: (board: Board) => Board;
}

function inquiryInto(choices: readonly Answer[]): Inquiry {
  const habits = habitsBehind(choices, [...gamesOf(choices, (board) => board.right).keys()]);
  // She has not been asked where every square is safe, but a habit says how such a game would go on.
  const likely = gamesOf(choices, (board) => favouritesOn(board, habits));
  const certain = gamesOf(choices);
  const isCertain = (board: Board): boolean => certain.has(board);
  const ranks = doubtsAbout(likely, habits).map((rank) => {
    const doubts = rank.map((doubt) => (doubt.some(isCertain) ? doubt.filter(isCertain) : doubt));
    return [...new Map(doubts.map((doubt) => [doubt.map(keyOf).join(), doubt])).values()];
  });
  const wayTo = (board: Board): Board[] => [...boardsAlong(likely.get(board)?.moves ?? []), board];
  return { ranks, nextTowards: (board) => wayTo(board).findLast(isCertain) ?? board };
}

/** An inquiry is slow to make and large to keep, and the next deal usually needs the same one. */
let latest: { readonly key: string; readonly inquiry: Inquiry } | undefined;

function latestInquiry(choices: readonly Answer[]): Inquiry {
  const key = choices.map(answerText).sort().join();
  if (latest?.key !== key) latest = { key, inquiry: inquiryInto(choices) };
  return latest.inquiry;
}

/** What is left to ask, once these right answers include every choice that matters. */
export function checksAfter(answers: readonly Answer[]): Board[] {
  const answered = squaresGiven(answers);
  const { ranks, nextTowards } = latestInquiry(answers.filter(({ board }) => board.kind === "quiet"));
  const isOpen = (doubt: Doubt): boolean => !doubt.some((board) => answered.has(board));
  const isLong = [...answered.keys()].filter(isChoice).length > LONG_PLAN;
  // As many ranks as there is room for, and always the first.
  for (let count = ranks.length; ; count -= 1) {
    const boards = settling(ranks.slice(0, count).flat().filter(isOpen));
    if (isLong || count === 1 || answered.size + boards.length <= MOST_BOARDS)
      return [...new Set(boards.map(nextTowards))];
  }
}
