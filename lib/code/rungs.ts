/** Lowest first. `check --json` spells these out, so they never change. */
export const RUNGS = ["legal", "wins", "blocks", "forks", "unbeatable"] as const;
export type Rung = (typeof RUNGS)[number];

/** The highest of so many rungs climbed. */
export function rungAt(height: number): Rung | "none" {
  return RUNGS[height - 1] ?? "none";
}
