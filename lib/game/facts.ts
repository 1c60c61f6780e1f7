/**
 * One thing that can be said: a tag and plain arguments, such as marks, squares and lines. The tag
 * names a message, so each catalogue's type of facts is made from its messages.
 */
export interface Fact {
  readonly tag: string;
}

export type Tone = "neutral" | "good" | "fair" | "bad";

/** One thing that the coach has to say, before it is put into words. */
export interface Remark<F extends Fact> {
  readonly tone: Tone;
  readonly title: F;
  readonly text: readonly F[];
  /** The full reason, for whoever asks for it. */
  readonly more?: readonly F[];
}

/** The facts whose conditions hold, as in `factsOf(always, isLost && sometimes)`. */
export function factsOf<F extends Fact>(...facts: readonly (F | false | null | undefined)[]): F[] {
  return facts.filter((fact): fact is F => Boolean(fact));
}

/** A passage for a learner: its first sentence, with the whole of it kept for whoever asks. */
export function firstIdeaOf<F extends Fact>(facts: readonly F[]): Pick<Remark<F>, "text" | "more"> {
  return facts.length > 1 ? { text: facts.slice(0, 1), more: facts } : { text: facts };
}
