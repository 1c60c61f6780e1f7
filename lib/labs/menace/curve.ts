import type { Outcome } from "../../game/annotations.ts";

export const OUTCOMES: readonly Outcome[] = ["win", "draw", "loss"];

const MOST_STRETCHES = 20;
const FEWEST_GAMES = 10;

/** A run of games, numbered from 1, and how many ended each way. */
export interface Stretch extends Readonly<Record<Outcome, number>> {
  readonly first: number;
  readonly last: number;
}

export function stretchOf(outcomes: readonly Outcome[], first: number, last: number): Stretch {
  const counts = { win: 0, draw: 0, loss: 0 };
  for (const outcome of outcomes.slice(first - 1, last)) counts[outcome] += 1;
  return { first, last, ...counts };
}

export function shareOf(stretch: Stretch, outcome: Outcome): number {
  return stretch[outcome] / (stretch.last - stretch.first + 1);
}

/** All the games, in stretches of about equal length, so that no point rests on just a game or two. */
export function curveOf(outcomes: readonly Outcome[]): Stretch[] {
  const games = outcomes.length;
  const count = Math.min(games, MOST_STRETCHES, Math.max(1, Math.floor(games / FEWEST_GAMES)));
  const edge = (index: number): number => Math.floor((index * games) / count);
  return Array.from({ length: count }, (_, index) => stretchOf(outcomes, edge(index) + 1, edge(index + 1)));
}
