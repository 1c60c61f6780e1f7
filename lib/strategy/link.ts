import type { Mark, Square } from "../game/board.ts";
import { formatMoves } from "../game/notation.ts";
import type { Refusal } from "../game/parsed.ts";
import { emptyPosition } from "../game/position.ts";
import { squaresPlayed } from "../game/record.ts";
import { STANDARD_RULES } from "../game/rules.ts";
import { readMovesFrom } from "../input/link.ts";
import type { LinkParams } from "../input/query.ts";

export const SIDES = { X: "first", O: "second" } as const;

interface StrategyLink {
  readonly you: Mark;
  /** As far as it can be played. */
  readonly game: readonly Square[];
  readonly problems: readonly Refusal[];
}

export function readStrategyLink(params: URLSearchParams): StrategyLink {
  const text = params.get("side")?.trim() || SIDES.X;
  const side = text.toLowerCase();
  const known: readonly string[] = Object.values(SIDES);
  const { moves, problem } = readMovesFrom(STANDARD_RULES, emptyPosition(), params.get("moves"));
  const stranger: Refusal = { code: "unreadable", fact: { tag: "game.no-such-side", text, known } };
  return {
    you: side === SIDES.O ? "O" : "X",
    game: squaresPlayed(moves),
    problems: [...(known.includes(side) ? [] : [stranger]), ...(problem ? [problem] : [])],
  };
}

export function strategyParams(you: Mark, moves: readonly Square[]): LinkParams {
  return { side: SIDES[you], moves: formatMoves(moves) || null };
}
