/** The computer opponents, easiest first. Links and saved progress spell these out, so they never change. */
export const OPPONENT_IDS = ["random", "finisher", "blocker", "forker", "perfect", "trickster"] as const;
export type OpponentId = (typeof OPPONENT_IDS)[number];

/** The best that can be done against an opponent. */
export function goalAgainst(id: OpponentId): "win" | "draw" {
  return id === "perfect" || id === "trickster" ? "draw" : "win";
}
