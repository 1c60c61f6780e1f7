// Which boards a part asks next.
import type { Square } from "../game/board.ts";
import { pick, shuffled, type Random } from "../game/random.ts";
import { isChoice, type Answer, type Board } from "./boards.ts";
import { checksAfter } from "./checks.ts";
import { isTelling } from "./doubts.ts";
import { gamesOf, PARTS, squaresGiven } from "./games.ts";

interface Table {
  /** Her right answers so far. */
  readonly answers: readonly Answer[];
  readonly part: number;
  /** Such a board comes in its own time, and is never dealt. */
  readonly isOwed: (board: Board) => boolean;
}

/** Each answer opens more boards. Dealing again this soon mixes the wins and blocks in among the choices. */
const HAND_SIZE = 4;
const TIDY: readonly Square[] = [5, 1, 3, 7, 9, 2, 4, 6, 8];

/** Guesses a choice: the safe square that she has least often passed over for one of the others there. */
function guesser(answers: readonly Answer[]): (board: Board) => Square[] {
  const passedOver = (square: Square, rivals: readonly Square[]): number =>
    answers.filter(
      (each) => each.square !== square && rivals.includes(each.square) && each.board.right.includes(square),
    ).length;
  return (board) =>
    isChoice(board)
      ? TIDY.filter((square) => board.right.includes(square))
          .sort((a, b) => passedOver(a, board.right) - passedOver(b, board.right))
          .slice(0, 1)
      : [];
}

/**
 * The wins and blocks are chosen for the whole wall at once, since a later part may hold a more telling board.
 * So her choices to come are guessed. By the end nothing is left to guess, and the last part asks all that remains.
 */
export function deal({ answers, part, isOwed }: Table, random: Random): { hand: Board[]; undealt: number } {
  const given = squaresGiven(answers);
  const guessOn = guesser(answers);
  const [reached, expected] = [gamesOf(answers), gamesOf(answers, guessOn)];
  const choices = [...expected.keys()].filter((board) => isChoice(board) && !given.has(board));
  const guesses = choices.flatMap((board) => guessOn(board).map((square) => ({ board, square })));
  const left = [...choices, ...checksAfter([...answers, ...guesses])].filter(
    (board) => !isOwed(board) && (part === PARTS.length - 1 || expected.get(board)?.part === part),
  );
  const hand = shuffled(
    left.filter((board) => reached.has(board)),
    random,
  ).slice(0, HAND_SIZE);
  return { hand, undealt: left.length - hand.length };
}

/** One more win or block from her games, for when nothing else can come between a miss and its next try. */
export function spacer({ answers, part, isOwed }: Table, random: Random): Board {
  const given = squaresGiven(answers);
  const games = gamesOf(answers);
  const boards = [...games.keys()].filter((board) => isTelling(board) && !isOwed(board));
  const fresh = boards.filter((board) => !given.has(board));
  const inPart = fresh.filter((board) => games.get(board)?.part === part);
  return pick([inPart, fresh].find((each) => each.length > 0) ?? boards, random);
}
