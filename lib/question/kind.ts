// What a kind of question is: a few pure functions over plain data.
import type { HintsFact } from "#messages/hints";
import type { LearnFactsFact } from "#messages/learn-facts";
import type { TasksFact } from "#messages/tasks";
import type { WhyFact } from "#messages/why";
import type { Frame } from "../coach/demo.ts";
import type { HintStep } from "../coach/hints.ts";
import type { Annotations } from "../game/annotations.ts";
import type { Cells, Mark, Square } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import type { Position } from "../game/position.ts";
import type { PuzzleSaid } from "../puzzles/quiz.ts";
import type { Theme } from "../puzzles/themes.ts";

export type Said = TasksFact | WhyFact | PuzzleSaid | HintsFact | LearnFactsFact;

/** An author's own words. */
export function written(value: string): Said {
  return { tag: "learn-facts.choice.as-written", value };
}

/** A square, or a choice's place in its list, counting from 1. A stroke also has the square where it began. */
export interface Input {
  readonly at: number;
  readonly from?: Square;
}

/** An answer, as it is counted. */
export interface Reply {
  /** A slower win is not accepted, but it is no miss either. */
  readonly marking: "right" | "slower" | "wrong" | "hinted";
  readonly given: readonly number[];
  readonly isSolved: boolean;
  /** The board that it is about, and the skill that it shows. */
  readonly position?: Position;
  readonly theme?: Theme | null;
  /** What to hand back as the question's `found`, if she leaves and returns. */
  readonly found?: readonly number[];
  /** She is not yet to know how it went. */
  readonly isSecret?: boolean;
}

export interface Choice {
  readonly label: Said;
  /** Stands for the label, for someone who cannot read. */
  readonly picture?: Mark | "cat" | "nobody";
  readonly state: "open" | "picked" | "wrong" | "right";
}

export interface Picture {
  readonly cells: Cells;
  readonly annotations: Annotations;
}

/** All that is on show at one moment. */
export interface Scene extends Picture {
  readonly phase: "asking" | "replying" | "missed" | "solved";
  /** Left out while the question stands. */
  readonly remark?: Remark<Said>;
  readonly footnote?: Said;
  /** Written large on squares. */
  readonly labels?: readonly { readonly square: Square; readonly text: string; readonly spoken: Said }[];
  /** It takes no answer. */
  readonly isClosed?: boolean;
  /** A move that was not accepted is on the board, and can be taken back. */
  readonly canRetry?: boolean;
  /** Where the question is "which move?", the board that it is about. */
  readonly position?: Position;
  readonly choices?: readonly Choice[];
  /** A second board, to compare with the first. */
  readonly other?: Cells;
  /** What there is to collect, in small. One with no `label` is still missing. */
  readonly gallery?: readonly (Picture & { readonly label: Said | null })[];
  /** A game that can be watched from here. */
  readonly film?: () => readonly Frame[];
}

/** Whether the next thing to do is to answer. */
export function isWaiting({ phase, isClosed, canRetry }: Scene): boolean {
  return phase !== "solved" && !isClosed && !canRetry;
}

export interface Kind<Question, State> {
  /** A `stroke` may be tapped as well as drawn. */
  gesture(question: Question): "tap" | "stroke" | "choice";
  /** The same for the same question wherever it is asked. */
  name(question: Question): string;
  prompt(question: Question): Remark<Said>;
  readonly start: State;
  /** The very same state if the input means nothing. */
  respond(question: Question, state: State, input: Input): { readonly state: State; readonly reply?: Reply };
  /** What follows the last answer, in order. The last scene stays. */
  scenes(question: Question, state: State): readonly [Scene, ...Scene[]];
  /** What a teacher's reveal shows. */
  answer(question: Question, state: State): Scene;
  retry?(state: State): State;
  hint?(question: Question, state: State, step: HintStep): Pick<Scene, "remark" | "annotations">;
  /** The conformance suite asks this one, besides those in lessons and puzzles. */
  readonly example: Question;
}

/** For a kind with choices, each of which can be tried once. */
export function choiceState(place: number, right: number, tried: readonly number[]): Choice["state"] {
  return !tried.includes(place) ? "open" : place === right ? "right" : "wrong";
}
