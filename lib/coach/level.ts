// A position in which no move is better than another, where a star on every square would be true and no help.
import type { ReasonsFact } from "#messages/reasons";
import type { Annotations } from "../game/annotations.ts";
import type { Position } from "../game/position.ts";
import type { ScoredMove } from "../solver/score.ts";
import { grouped } from "./facts.ts";
import { losingRepliesTo, trickiestMoves } from "./traps.ts";

interface Level {
  readonly level: Annotations["level"];
  readonly facts: readonly ReasonsFact[];
}

/** Null unless there are several moves and all are best. Traps can be counted only in the standard game. */
export function levelOf(
  position: Position,
  scored: readonly ScoredMove[],
  countsTraps: boolean,
): Level | null {
  const [first] = scored;
  if (!first || scored.length < 2 || scored.some(({ verdict }) => verdict !== "best")) return null;
  const equal = { tag: "reasons.all-equal", outcome: first.outcome } as const;
  const trickiest = countsTraps && first.outcome === "draw" ? trickiestMoves(position) : [];
  const [square] = trickiest;
  if (!square || trickiest.length === scored.length)
    return { level: { trickiest: [], traps: 0 }, facts: [equal] };
  const traps = losingRepliesTo(position, square);
  return {
    level: { trickiest, traps },
    facts: [equal, { tag: "reasons.most-traps", ...grouped(trickiest, 2), traps }],
  };
}
