import type { GameFact } from "#messages/game";

export type RefusalCode =
  "mark-count" | "play-after-win" | "square-taken" | "wrong-turn" | "ambiguous" | "unreadable" | "too-long";

/** The code is for programs, and the fact for people. */
export interface Refusal<F = GameFact> {
  readonly code: RefusalCode;
  readonly fact: F;
}

export type Parsed<T, F = GameFact> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Refusal<F> };

export const MAX_TEXT_LENGTH = 10_000;

export function accept<T>(value: T): Parsed<T, never> {
  return { ok: true, value };
}

export function refuse<F = GameFact>(code: RefusalCode, fact: NoInfer<F>): Parsed<never, F> {
  return { ok: false, error: { code, fact } };
}

/** For text that the project itself supplies, where a refusal is a bug. The error's cause is the refusal. */
export function orThrow<T>(parsed: Parsed<T, unknown>): T {
  if (!parsed.ok) throw new Error(JSON.stringify(parsed.error), { cause: parsed.error });
  return parsed.value;
}
