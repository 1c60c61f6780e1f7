import { other, squaresHolding } from "../game/board.ts";
import type { Rules } from "../game/rules.ts";
import { winIn, type Solver } from "./score.ts";

/** A set of squares, one bit each. */
type Bits = number;

export function bitsOf(squares: readonly number[]): Bits {
  return squares.reduce((bits, square) => bits | (1 << (square - 1)), 0);
}

function sizeOf(bits: Bits): number {
  let size = 0;
  for (let rest = bits; rest; rest &= rest - 1) size += 1;
  return size;
}

/**
 * Solves a game of up to 16 squares in which marks stay put and a line wins, by alpha-beta search.
 *
 * Within it a win is worth the number of squares that were free before the winning mark, so that
 * quicker is better and a position's worth does not depend on the way to it.
 */
export function searchSolver(rules: Rules): Solver {
  const lines = rules.lines.map(({ squares }) => bitsOf(squares));
  const squareCount = rules.side ** 2;
  const wholeLine = 2 ** sizeOf(lines[0] ?? 0);
  const known = new Map<number, { least: number; most: number }>();

  /** The empty squares that would finish a line for `mine`. */
  function threats(mine: Bits, theirs: Bits): Bits {
    let squares = 0;
    for (const line of lines) {
      const missing = line & ~mine;
      if (!(line & theirs) && !(missing & (missing - 1))) squares |= missing;
    }
    return squares;
  }

  /** The lines through `squares` that are still open to `mine`. Each mark on a line doubles its weight. */
  function weight(mine: Bits, theirs: Bits, squares: Bits): number {
    let sum = 0;
    for (const line of lines) if (line & squares && !(line & theirs)) sum += 1 << sizeOf(line & mine);
    return sum;
  }

  /** The squares of `choices`, those on the heaviest lines first. */
  function inOrder(mine: Bits, theirs: Bits, choices: Bits): Bits[] {
    const ranked: number[] = [];
    for (let rest = choices; rest; rest &= rest - 1) {
      const square = rest & -rest;
      ranked.push(((weight(mine, theirs, square) + weight(theirs, mine, square)) << 16) | square);
    }
    return ranked.sort((first, second) => second - first).map((each) => each & 0xffff);
  }

  /** Exact if it lies between `alpha` and `beta`, and otherwise a bound on that side. */
  function worth(mine: Bits, theirs: Bits, free: number, alpha: number, beta: number): number {
    if (free === 0) return 0;
    if (threats(mine, theirs)) return free;
    const blocks = threats(theirs, mine);
    if (blocks & (blocks - 1)) return 1 - free;

    // Erdős and Selfridge: the side to move can block for ever if the other's open lines weigh less
    // than one whole line. This ends most searches for a draw within a move or two.
    const cannotLose = free <= 3 || weight(theirs, mine, -1) < wholeLine;
    if (cannotLose && beta <= 0) return 0;
    const key = mine | (theirs << 16);
    const bounds = known.get(key) ?? { least: cannotLose ? 0 : 3 - free, most: Math.max(free - 2, 0) };
    if (bounds.least >= beta || bounds.least === bounds.most) return bounds.least;
    if (bounds.most <= alpha) return bounds.most;

    const [floor, ceiling] = [Math.max(alpha, bounds.least), Math.min(beta, bounds.most)];
    let best = -squareCount;
    for (const square of inOrder(mine, theirs, blocks || ~(mine | theirs) & ((1 << squareCount) - 1))) {
      best = Math.max(best, -worth(theirs, mine | square, free - 1, -ceiling, -Math.max(floor, best)));
      if (best >= ceiling) break;
    }
    if (best > floor) bounds.least = best;
    if (best < ceiling) bounds.most = best;
    known.set(key, bounds);
    return best;
  }

  return (state) => {
    const mine = bitsOf(squaresHolding(state.cells, state.turn));
    const theirs = bitsOf(squaresHolding(state.cells, other(state.turn)));
    const free = squareCount - sizeOf(mine | theirs);
    return rules.legalMoves(state).map((move) => {
      const square = bitsOf([Number(move)]);
      if (threats(mine, theirs) & square) return winIn(1);
      const value = -worth(theirs, mine | square, free - 1, -squareCount, squareCount);
      return value === 0 ? 0 : Math.sign(value) * winIn(free - Math.abs(value) + 1);
    });
  };
}
