import type { Square } from "./board.ts";
import { endsOf, STANDARD_RULES, type Move, type Rules, type State } from "./rules.ts";

/** A game of any kind, as far as it has gone. */
export interface GameRecord<M extends Move = Square> {
  readonly start: State;
  readonly moves: readonly M[];
}

export interface PlayedMove<M extends Move = Square> {
  readonly before: State;
  readonly move: M;
  readonly after: State;
}

/** A record that may hold slides cannot be played without its rules. */
export type RulesFor<M extends Move> = [M] extends [Square] ? [rules?: Rules] : [rules: Rules];

export function endOf<M extends Move>(
  { start, moves }: GameRecord<M>,
  ...[rules = STANDARD_RULES]: RulesFor<M>
): State {
  return moves.reduce((state, move) => rules.play(state, move), start);
}

export function playedMoves<M extends Move>(
  { start, moves }: GameRecord<M>,
  ...[rules = STANDARD_RULES]: RulesFor<M>
): PlayedMove<M>[] {
  let state = start;
  return moves.map((move) => {
    const before = state;
    state = rules.play(before, move);
    return { before, move, after: state };
  });
}

/** The squares that moves go to, which in a game without slides are the moves themselves. */
export function squaresPlayed(moves: readonly Move[]): Square[] {
  return moves.map((move) => endsOf(move).to);
}

/** For the parts that only a game without slides is offered. */
export function inSquares({ start, moves }: GameRecord<Move>): GameRecord {
  return { start, moves: squaresPlayed(moves) };
}
