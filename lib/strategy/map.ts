// The strategy as boards within boards: each empty square holds the board that follows if the opponent plays there.
import { modelMove } from "../coach/model-move.ts";
import { losingRepliesTo } from "../coach/traps.ts";
import type { Outcome } from "../game/annotations.ts";
import type { Mark, Square } from "../game/board.ts";
import { emptyPosition, isOver, legalMoves, play, playAll, type Position } from "../game/position.ts";
import { remembered } from "../game/remembered.ts";
import { tricksterMoves } from "../players/trickster.ts";
import { outcomeFor } from "../solver/ranking.ts";
import { valueOf } from "../solver/solver.ts";

export interface MapBoard {
  /** X starts, so this also says who goes first. */
  readonly you: Mark;
  readonly moves: readonly Square[];
  readonly position: Position;
  /** The opponent's move that leads here, which is also the square that holds this board. */
  readonly reply: Square | null;
  /** Your move, unless the opponent's was the last or has yet to be made. */
  readonly answer: Square | null;
  /** For you, with best play from here. */
  readonly outcome: Outcome;
  readonly inside: readonly MapBoard[];
}

/** The boards from the outermost to one within it. */
export type Trail = readonly [MapBoard, ...MapBoard[]];

/** Trickster's move. Of several, it is the one with most losing replies, and then the coach's. */
export function mapMove(position: Position): Square {
  const model = modelMove(position);
  const liking = (square: Square): number => 2 * losingRepliesTo(position, square) + Number(square === model);
  return tricksterMoves(position).reduce((best, square) => (liking(square) > liking(best) ? square : best));
}

function boardAfter(you: Mark, before: readonly Square[], game: readonly Square[]): MapBoard {
  const asked = playAll(emptyPosition(), before);
  const answer = asked.turn === you && !isOver(asked) ? (game[before.length] ?? mapMove(asked)) : null;
  const moves = answer ? [...before, answer] : before;
  const position = answer ? play(asked, answer) : asked;
  return {
    you,
    moves,
    position,
    reply: before.at(-1) ?? null,
    answer,
    outcome: outcomeFor(you, valueOf(position)),
    inside: legalMoves(position).map((reply) =>
      knownBoard(you, [...moves, reply], reply === game[moves.length] ? game : []),
    ),
  };
}

/** The same board is the same object, so a dive draws again only those on its way. */
const knownBoard: typeof boardAfter = remembered((...asked) => asked.join(" "), boardAfter);

/** The whole map. Along `game` it keeps your own moves, such as another opening, whatever they are. */
export function mapFor(you: Mark, game: readonly Square[] = []): MapBoard {
  return knownBoard(you, [], game);
}

/** Follows the opponent's moves in `game` as far as they go. */
export function trailIn(board: MapBoard, game: readonly Square[]): Trail {
  const next = board.inside.find(({ reply }) => reply === game[board.moves.length]);
  return next ? [board, ...trailIn(next, game)] : [board];
}

export function endOfTrail(trail: Trail): MapBoard {
  return trail.at(-1) ?? trail[0];
}

export function losingReplies({ inside }: MapBoard): MapBoard[] {
  return inside.filter(({ outcome }) => outcome === "win");
}
