import { other, squaresHolding } from "../../lib/game/board.ts";
import type { Rules } from "../../lib/game/rules.ts";
import { bitsOf } from "../../lib/solver/negamax.ts";
import { winIn, type Score, type Solver } from "../../lib/solver/score.ts";

/**
 * Memoised minimax for 4×4, with no pruning: the oracle for the real solver's answers.
 */
export function plainMinimax(rules: Rules): Solver {
  const lines = rules.lines.map(({ squares }) => bitsOf(squares));
  const full = 2 ** (rules.side ** 2) - 1;
  const memo = new Map<number, Score>();

  function scoreOf(mine: number, theirs: number, square: number): Score {
    const marked = mine | square;
    if (lines.some((line) => (marked & line) === line)) return winIn(1);
    if ((marked | theirs) === full) return 0;
    const reply = bestScore(theirs, marked);
    return Math.sign(reply) - reply;
  }

  function bestScore(mine: number, theirs: number): Score {
    const key = mine | (theirs << 16);
    let best = memo.get(key);
    if (best !== undefined) return best;
    best = -winIn(0);
    for (let square = 1; square < full; square <<= 1) {
      if (!((mine | theirs) & square)) best = Math.max(best, scoreOf(mine, theirs, square));
    }
    memo.set(key, best);
    return best;
  }

  return (state) => {
    const held = [state.turn, other(state.turn)].map((mark) => bitsOf(squaresHolding(state.cells, mark)));
    const [mine = 0, theirs = 0] = held;
    return rules.legalMoves(state).map((move) => scoreOf(mine, theirs, bitsOf([Number(move)])));
  };
}
