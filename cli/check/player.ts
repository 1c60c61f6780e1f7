import type { CheckFact } from "#messages/check";
import type { VerdictFact } from "#messages/verdict";
import type { Given } from "../../lib/code/answers.ts";
import type { Position } from "../../lib/game/position.ts";
import type { Examination } from "../../lib/players/examiner.ts";

export type Finding = CheckFact | VerdictFact;

/** A player that answered all that it was asked. */
export interface Answered {
  readonly examination: Examination;
  readonly given: Given;
  /** How often a program was asked the position that it was asked least. */
  readonly timesAsked?: number;
  readonly notes: readonly Finding[];
}

export interface Broken {
  readonly cause: readonly Finding[];
  /** The positions that a table should have had. */
  readonly missing?: readonly Position[];
}

export function brokenBy(...cause: Finding[]): Broken {
  return { cause };
}
