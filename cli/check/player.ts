import type { CheckFact } from "#messages/check";
import type { Square } from "../../lib/game/board.ts";
import { formatCells } from "../../lib/game/notation.ts";
import type { Position } from "../../lib/game/position.ts";
import type { Examination } from "../../lib/players/examiner.ts";

/** Every square that a player gave, by position key. More than one means that its answers differed. */
export type Given = Map<string, Square[]>;

/** A player that answered all that it was asked. */
export interface Examined {
  readonly examination: Examination;
  readonly given: Given;
  readonly notes: readonly CheckFact[];
}

export interface Broken {
  readonly cause: readonly CheckFact[];
  /** The positions that a table should have had. */
  readonly missing?: readonly Position[];
}

export function brokenBy(...cause: CheckFact[]): Broken {
  return { cause };
}

/** The line that a program is sent, which is also how reports name a position. */
export function questionOf({ cells, turn }: Position): string {
  return `${formatCells(cells)} ${turn}`;
}
