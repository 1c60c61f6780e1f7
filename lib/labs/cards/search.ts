import { MARKS, type Mark, type Square } from "../../game/board.ts";
import { emptyPosition, isOver, legalMoves, play, positionKey, type Position } from "../../game/position.ts";
import { remembered } from "../../game/remembered.ts";
import { choicesOf, type Choices } from "../../players/cards.ts";
import { examine, losingMoveOf, type LosingMove, type LostGame } from "../../players/examiner.ts";
import { rateMove } from "../../solver/solver.ts";
import type { CardList } from "./list.ts";

/** The first move that gave up the draw, with the card that fired and all that it allowed. */
export type Blame = LosingMove & Choices;

export interface Defeat {
  readonly moves: readonly Square[];
  readonly blame: Blame;
}

/** How a list of rules fares as one mark. X starts. */
export interface SeatReport {
  readonly mark: Mark;
  /** Every game it can play: each square its cards allow, against each possible reply. */
  readonly games: number;
  readonly losses: number;
  /** The games again, by the square that X opens in. */
  readonly openings: readonly { readonly square: Square; readonly games: number }[];
  /** One of the lost games, or null, which proves that there are none. */
  readonly defeat: Defeat | null;
}

/** The loss to show is one that the opponent earns by good play, and then the shortest. */
function isSlip(position: Position, square: Square): boolean {
  return rateMove(position, square).verdict !== "best";
}

function defeatIn(game: LostGame, rules: CardList): Defeat {
  const losing = losingMoveOf(game);
  return { moves: game.moves, blame: { ...losing, ...choicesOf(rules, losing.before) } };
}

export function searchAs(rules: CardList, mark: Mark): SeatReport {
  const answers = remembered(positionKey, (position) => choicesOf(rules, position).squares);
  const movesIn = (position: Position): readonly Square[] =>
    position.turn === mark && !isOver(position) ? answers(position) : legalMoves(position);
  const gamesFrom: (position: Position) => number = remembered(
    positionKey,
    (position) => movesIn(position).reduce((sum, square) => sum + gamesFrom(play(position, square)), 0) || 1,
  );

  const found = examine(answers, [{ starter: "X", player: mark }], isSlip);
  const start = emptyPosition();
  const openings = movesIn(start).map((square) => ({ square, games: gamesFrom(play(start, square)) }));
  const defeat = found.verdict === "beatable" ? defeatIn(found.game, rules) : null;
  return { mark, games: found.games, losses: found.losses, openings, defeat };
}

/** As starter, then as second player. */
export function searchBothWays(rules: CardList): SeatReport[] {
  return MARKS.map((mark) => searchAs(rules, mark));
}

export function canBeBeaten(reports: readonly SeatReport[]): boolean {
  return reports.some(({ defeat }) => defeat !== null);
}
