// What a finished wall leaves in her record, and the plan that it shows.
import { MARKS, type Square } from "../game/board.ts";
import { legalMoves, marksPlaced, type Position } from "../game/position.ts";
import { examine } from "../players/examiner.ts";
import { MOST_CERTIFIED, type Pass } from "../progress/fields.ts";
import { answerText, boardOf, isChoice, readAnswers, type Answer } from "./boards.ts";
import { gamesOf, PARTS, squaresGiven, type Part } from "./games.ts";
import { answersIn, type Wall } from "./wall.ts";

export function certificateOf(wall: Wall): Pass {
  // Only countless slips could pass the limit, and then it is wins and blocks that are left out.
  const answers = answersIn(wall).sort((a, b) => Number(isChoice(b.board)) - Number(isChoice(a.board)));
  return {
    at: wall.at,
    answers: answers.slice(0, MOST_CERTIFIED.answers).map(answerText),
    misses: wall.misses.slice(0, MOST_CERTIFIED.misses),
  };
}

/** Her choices in the games that they lead to, by part, the earliest boards first. */
export function planOf(answers: readonly Answer[]): { part: Part; choices: Answer[] }[] {
  const games = gamesOf(answers);
  const choices = answers
    .filter(({ board }) => isChoice(board))
    .sort(
      ({ board: a }, { board: b }) =>
        marksPlaced(a.position) - marksPlaced(b.position) || (a.key < b.key ? 1 : -1),
    );
  return PARTS.map((part, index) => ({
    part,
    choices: choices.filter(({ board }) => games.get(board)?.part === index),
  })).filter((each) => each.choices.length > 0);
}

const SEATS = MARKS.map((player) => ({ starter: "X" as const, player }));

/**
 * The certificate's claim, put to the examiner, since a pass may have come from a file. She takes any win and makes any
 * block. Elsewhere she plays what her plan shows or, where it shows nothing, any square at all.
 */
export function holdsUp(pass: Pass): boolean {
  const given = squaresGiven(planOf(readAnswers(pass.answers)).flatMap(({ choices }) => choices));
  function squaresIn(position: Position): readonly Square[] {
    const board = boardOf(position);
    const isForced = board.kind !== "quiet" && board.right.length > 0;
    return isForced ? board.right : (given.get(board) ?? legalMoves(position));
  }
  return examine(squaresIn, SEATS).verdict === "unbeatable";
}
