import { endsOf, type Move, type Rules, type State } from "../game/rules.ts";

/** A move as a step's game stores it: its square or, for a slide from 1 to 4, 104. */
export function numberOf(move: Move): number {
  const { from, to } = endsOf(move);
  return (from ?? 0) * 100 + to;
}

/** Null unless they can all be played from `start`. */
export function movesNumbered(rules: Rules, start: State, numbers: readonly number[]): Move[] | null {
  const moves: Move[] = [];
  let state = start;
  for (const number of numbers) {
    const move = rules.legalMoves(state).find((each) => numberOf(each) === number);
    if (move === undefined) return null;
    moves.push(move);
    state = rules.play(state, move);
  }
  return moves;
}
