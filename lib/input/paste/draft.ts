// What the readers find, before the rules have been checked.
import type { GameFact } from "#messages/game";
import type { PasteFact } from "#messages/paste";
import type { Cells, Mark, Square } from "../../game/board.ts";
import type { Refusal, RefusalCode } from "../../game/parsed.ts";

/** A refusal may take several sentences: what is wrong, what to type instead, and what was assumed. */
export type PasteRefusal = Refusal<readonly (PasteFact | GameFact)[]>;

export interface Draft {
  readonly cells: Cells;
  /** Who moves in `cells`, if the form itself says. */
  readonly turn?: Mark;
  readonly moves?: readonly Square[];
  readonly notes: readonly PasteFact[];
  /** Why it may be offered, but not answered. */
  readonly doubt?: PasteFact;
  /** The squares as they were written, if they are bare numbers. */
  readonly numbers?: readonly string[];
  readonly link?: URLSearchParams;
}

export type Find = Draft | PasteRefusal;
/** What a reader found, and the text that it left. */
export type Finds = readonly [found: readonly Find[], rest: string];

export const isDraft = (find: Find): find is Draft => "cells" in find;
export const refusal = (code: RefusalCode, ...fact: PasteRefusal["fact"]): [PasteRefusal] => [{ code, fact }];

/** Reads each match, and takes out of the text those that hold a position. */
export function findEach(text: string, pattern: RegExp, read: (...match: string[]) => Find[]): Finds {
  const found: Find[][] = [];
  const rest = text.replace(pattern, (...match: string[]) => {
    found.push(read(...match));
    return found.at(-1)?.some(isDraft) ? "\n" : String(match[0]);
  });
  return [found.flat(), rest];
}
