import { isLoss, type Match, type MatchStatus } from "@/lib/play/match.ts";
import { goalAgainst } from "@/lib/players/ladder.ts";
import type { Sound } from "../audio/sound.ts";

/** How to mark the move just made. A draw is celebrated only where nobody could do better. */
export function cueAfter(match: Match, status: MatchStatus): Sound {
  const { ending, rung, series } = status;
  if (!ending) return "mark";
  if (ending === "draw") return rung && goalAgainst(rung) === "draw" ? "right" : "mark";
  if (isLoss(match, status)) return "not-yet";
  return series === ending && match.format !== "single" ? "finished" : "right";
}
