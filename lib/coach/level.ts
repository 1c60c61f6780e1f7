// A position in which no move is better than another, where a star on every square would be true and no help.
import type { CoachFact } from "#messages/coach";
import type { ReasonsFact } from "#messages/reasons";
import type { Annotations } from "../game/annotations.ts";
import type { Position } from "../game/position.ts";
import { areEqual, type ScoredMove } from "../solver/score.ts";
import { grouped } from "./facts.ts";
import { outlookFact } from "./remarks.ts";
import { losingRepliesTo, trickiestMoves } from "./traps.ts";

interface Prospects {
  readonly level?: Annotations["level"];
  readonly facts: readonly (CoachFact | ReasonsFact)[];
}

const NO_TRAPS = { trickiest: [], traps: 0 };

/** Who will win, and whether every move is equal. Traps can be counted only in the standard game. */
export function prospectsOf(
  position: Position,
  scored: readonly ScoredMove[],
  countsTraps: boolean,
): Prospects {
  const [first] = scored;
  const outlook = outlookFact(position, scored);
  if (!first || !areEqual(scored)) return { facts: [outlook] };
  const equal = { tag: "reasons.all-equal", isDraw: first.outcome === "draw" } as const;
  if (!equal.isDraw) return { level: NO_TRAPS, facts: [outlook, equal] };

  const trickiest = countsTraps ? trickiestMoves(position) : [];
  const [square] = trickiest;
  if (!square || trickiest.length === scored.length) return { level: NO_TRAPS, facts: [equal] };
  const traps = losingRepliesTo(position, square);
  return {
    level: { trickiest, traps },
    facts: [
      equal,
      { tag: "reasons.most-traps", ...grouped(trickiest, 1), losing: traps, isOnly: trickiest.length === 1 },
    ],
  };
}
