import { MARKS } from "../game/board.ts";
import type { Result } from "../game/position.ts";

export const FORMATS = ["single", "best-of-3", "best-of-5", "tally"] as const;
export type Format = (typeof FORMATS)[number];

export type SeriesScore = Readonly<Record<Result, number>>;

/**
 * How many wins take a series, and how many draws stop it. Without the second, two players who
 * never go wrong would have to play for ever.
 */
export const LIMITS: Readonly<Record<Format, { readonly wins: number; readonly draws: number }>> = {
  single: { wins: 1, draws: 1 },
  "best-of-3": { wins: 2, draws: 3 },
  "best-of-5": { wins: 3, draws: 5 },
  tally: { wins: Infinity, draws: Infinity },
};

export function scoreOf(results: readonly Result[], before?: SeriesScore): SeriesScore {
  const count = (result: Result): number =>
    (before?.[result] ?? 0) + results.filter((each) => each === result).length;
  return { X: count("X"), O: count("O"), draw: count("draw") };
}

/** Who has taken the series, "draw" if it ended level, or null while it goes on. */
export function seriesResult(format: Format, score: SeriesScore): Result | null {
  const { wins, draws } = LIMITS[format];
  if (score.draw < draws) return MARKS.find((mark) => score[mark] >= wins) ?? null;
  return score.X === score.O ? "draw" : score.X > score.O ? "X" : "O";
}
