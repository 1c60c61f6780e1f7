import { endingOf, legalMoves, play, positionKey, type Position, type Result } from "../game/position.ts";

export type GameCounts = Readonly<Record<Result, number>>;

const countsByPosition = new Map<string, GameCounts>();

/** How many different games from here end each way, whether well played or not. */
export function gamesFrom(position: Position): GameCounts {
  const key = positionKey(position);
  const known = countsByPosition.get(key);
  if (known) return known;

  const counts: Record<Result, number> = { X: 0, O: 0, draw: 0 };
  const ending = endingOf(position);
  if (ending) counts[ending] = 1;
  for (const square of legalMoves(position)) {
    const below = gamesFrom(play(position, square));
    counts.X += below.X;
    counts.O += below.O;
    counts.draw += below.draw;
  }
  countsByPosition.set(key, counts);
  return counts;
}

export function totalGames({ X, O, draw }: GameCounts): number {
  return X + O + draw;
}
