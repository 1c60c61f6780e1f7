import { choice } from "./choice.ts";
import { find } from "./find.ts";
import { guess } from "./guess.ts";
import type { Kind } from "./kind.ts";
import { lines } from "./lines.ts";
import { move } from "./move.ts";
import { safe } from "./safe.ts";
import { why } from "./why.ts";
import { winner } from "./winner.ts";

/** Every kind of question. Each is then drawn, counted, presented and tested with no more said. */
export const KINDS = { choice, find, guess, lines, move, safe, why, winner };

export type Question = (typeof KINDS)[keyof typeof KINDS]["example"];

export function kindOf({ kind }: Question): Kind<Question, unknown> {
  return KINDS[kind];
}
