// What the tree and the map both say of a position.
import t from "#messages/nodes";
import { totalGames, type GameCounts } from "@/lib/solver/counts.ts";
import type { Arrival, Outlook } from "@/lib/views/picture.ts";

/** "X top left", or "Start". */
export function arrivalName(arrival: Arrival | null, side = 3): string {
  return arrival ? t("move", { ...arrival, side }) : t("start");
}

/** A label is short enough to go under a mini-board. A phrase follows the name of a move. */
export function outlookWords(outlook: Outlook, form: "label" | "phrase"): string {
  const { result, over, winsIn } = outlook;
  if (result === "draw") return t(`outlook.${over ? "drawn" : "draw"}.${form}`);
  // In misère the winner may have no move left to make.
  return t(`outlook.${over ? "won" : winsIn > 0 ? "wins-in" : "will-win"}.${form}`, outlook);
}

export function countsText(counts: GameCounts): string {
  return t("counts", { ...counts, games: totalGames(counts) });
}

export function formatCount(count: number): string {
  return t("count", { count });
}
