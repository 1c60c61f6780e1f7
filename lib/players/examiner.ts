import { MARKS, other, type Mark, type Square } from "../game/board.ts";
import { emptyPosition, endingOf, legalMoves, play, positionKey, type Position } from "../game/position.ts";
import { playedMoves } from "../game/record.ts";
import { rateMove } from "../solver/solver.ts";

/** Every square that a player may choose in a position, or null while that is not known. */
export type Answers = (position: Position) => readonly Square[] | null;

/** One way to sit down to a game. */
export interface Seat {
  readonly starter: Mark;
  readonly player: Mark;
}

/** As X and as O, starting and second. The games that X starts come first. */
export const EVERY_SEAT: readonly Seat[] = MARKS.flatMap((starter) =>
  [starter, other(starter)].map((player) => ({ starter, player })),
);

export const X_STARTS: readonly Seat[] = EVERY_SEAT.filter(({ starter }) => starter === "X");

export interface LostGame extends Seat {
  /** Both sides' moves, to the end. */
  readonly moves: readonly Square[];
}

interface Walk {
  /** Each position reached with the player to move, once, fewest marks first. */
  readonly met: readonly Position[];
  /** The moves of one game that reaches each of them. */
  readonly routes: ReadonlyMap<Position, LostGame>;
  /** Those of them with no answer yet. The walk stops at these. */
  readonly toAsk: readonly Position[];
  /** The finished games, and how many of them the player lost. */
  readonly games: number;
  readonly losses: number;
}

export type Examination = Walk &
  ({ readonly verdict: "ask" | "unbeatable" } | { readonly verdict: "beatable"; readonly game: LostGame });

/** Says whether one of the opponent's moves makes a lost game a poorer one to show. */
type IsSlip = (position: Position, square: Square) => boolean;

/** A position, with the number of games that reach it, and the first found of those with the fewest slips. */
interface Visit extends LostGame {
  readonly position: Position;
  readonly ways: number;
  readonly slips: number;
}

function stepFrom(visits: ReadonlyMap<Visit, readonly Square[]>, isSlip?: IsSlip): Visit[] {
  const reached = new Map<string, Visit>();
  for (const [visit, squares] of visits) {
    for (const square of squares) {
      const position = play(visit.position, square);
      const key = positionKey(position) + visit.player;
      const known = reached.get(key);
      const ways = visit.ways + (known?.ways ?? 0);
      const slips =
        visit.slips + Number(position.turn === visit.player && !!isSlip?.(visit.position, square));
      if (known && known.slips <= slips) reached.set(key, { ...known, ways });
      else {
        // Going to the back keeps the visits in the order of their moves, which settles ties.
        reached.delete(key);
        reached.set(key, { ...visit, position, moves: [...visit.moves, square], ways, slips });
      }
    }
  }
  return [...reached.values()];
}

/**
 * Walks everything that an opponent could do against these answers, a move at a time. It assumes no symmetry.
 * A loss is the verdict only once no unanswered position could hide a shorter one. With `isSlip`, the game
 * given is the shortest of those in which the opponent slips least.
 */
export function examine(answers: Answers, seats: readonly Seat[] = EVERY_SEAT, isSlip?: IsSlip): Examination {
  const routes = new Map<Position, LostGame>();
  const unanswered: Visit[] = [];
  const finished: Visit[] = [];
  let visits = seats.map((seat): Visit => ({
    ...seat,
    position: emptyPosition(seat.starter),
    moves: [],
    ways: 1,
    slips: 0,
  }));
  while (visits.length > 0) {
    const onward = new Map<Visit, readonly Square[]>();
    for (const visit of visits) {
      const legal = legalMoves(visit.position);
      if (legal.length === 0) finished.push(visit);
      else if (visit.position.turn !== visit.player) onward.set(visit, legal);
      else {
        const squares = answers(visit.position);
        if (squares?.length === 0) throw new Error(`No square is allowed in ${positionKey(visit.position)}`);
        routes.set(visit.position, visit);
        if (squares) onward.set(visit, squares);
        else unanswered.push(visit);
      }
    }
    visits = stepFrom(onward, isSlip);
  }

  const lost = finished.filter(({ position, player }) => endingOf(position) === other(player));
  const count = (ends: readonly Visit[]): number => ends.reduce((sum, { ways }) => sum + ways, 0);
  const toAsk = unanswered.map(({ position }) => position);
  const walk = { met: [...routes.keys()], routes, toAsk, games: count(finished), losses: count(lost) };
  const [shortest] = lost.sort((first, second) => first.slips - second.slips);
  // From an unanswered position, the soonest loss is two moves away.
  if (shortest && unanswered.every(({ moves }) => moves.length + 2 >= shortest.moves.length)) {
    const { starter, player, moves } = shortest;
    return { ...walk, verdict: "beatable", game: { starter, player, moves } };
  }
  return { ...walk, verdict: toAsk.length > 0 ? "ask" : "unbeatable" };
}

export interface LosingMove {
  readonly before: Position;
  readonly square: Square;
  /** Counted from 1, over both sides' moves. */
  readonly move: number;
}

/** The player's first move that gave up the draw. */
export function losingMoveOf({ starter, player, moves }: LostGame): LosingMove {
  const played = playedMoves({ start: emptyPosition(starter), moves });
  const index = played.findIndex(
    ({ before, move }) => before.turn === player && rateMove(before, move).outcome === "loss",
  );
  const slip = played[index];
  if (!slip) throw new Error("A lost game must hold a losing move");
  return { before: slip.before, square: slip.move, move: index + 1 };
}
