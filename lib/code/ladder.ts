// Five rungs, each judged over every game that a player's answers allow.
import type { Square } from "../game/board.ts";
import { emptyPosition, isOver, play, playAll, type Position } from "../game/position.ts";
import { CARDS } from "../players/cards.ts";
import { losingMoveOf, type Examination, type LostGame } from "../players/examiner.ts";
import { bestMoves, outlookOf, rateMove } from "../solver/solver.ts";
import { squaresGiven, type Given } from "./answers.ts";
import type { Rung } from "./rungs.ts";

/** A shortest game that shows a rung being missed. */
export interface Miss extends LostGame {
  readonly rung: Rung;
  /** The move at fault, counted from 1 over both sides'. If it was not legal, the game stops just before it. */
  readonly move: number;
}

/** Once a game is lost, the fault lies with an earlier move. */
function throwsAwayIn(plies: number, position: Position, square: Square): boolean {
  const rated = rateMove(position, square);
  return rated.outcome === "loss" && rated.plies === plies && outlookOf(position) !== "loss";
}

function passesOver(squares: readonly Square[], square: Square): boolean {
  return squares.length > 0 && !squares.includes(square);
}

const FAULTS: readonly (readonly [Rung, (position: Position, square: Square) => boolean])[] = [
  ["wins", (position, square) => passesOver(CARDS.win(position), square)],
  [
    "blocks",
    (position, square) => throwsAwayIn(2, position, square) && passesOver(CARDS.block(position), square),
  ],
  ["forks", (position, square) => throwsAwayIn(4, position, square)],
];

/** The opponent's quickest win, against the player's own answers. */
function punishment(position: Position, given: Given, isPlayersTurn = false): Square[] {
  const [square] = isOver(position)
    ? []
    : isPlayersTurn
      ? squaresGiven(given, position)
      : bestMoves(position);
  return square ? [square, ...punishment(play(position, square), given, !isPlayersTurn)] : [];
}

/** The rungs above the first that are missed, lowest first. */
export function missesOf(examination: Examination, given: Given): Miss[] {
  const misses = FAULTS.flatMap(([rung, isFault]): Miss | [] => {
    for (const [position, { starter, player, moves }] of examination.routes) {
      const square = squaresGiven(given, position).find((each) => isFault(position, each));
      if (square === undefined) continue;
      const ending = rung === "wins" ? [] : punishment(play(position, square), given);
      return { rung, starter, player, moves: [...moves, square, ...ending], move: moves.length + 1 };
    }
    return [];
  });
  if (examination.verdict !== "beatable") return misses;
  return [...misses, { rung: "unbeatable", ...examination.game, move: losingMoveOf(examination.game).move }];
}

/** The board that the player went wrong on. */
export function boardOfMiss({ starter, moves, move }: Miss): Position {
  return playAll(emptyPosition(starter), moves.slice(0, move - 1));
}
