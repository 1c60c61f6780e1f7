import type { Mark } from "./board.ts";

export type Outcome = "win" | "draw" | "loss";

/** What a move is worth to its maker. */
export interface Worth {
  readonly outcome: Outcome;
  /** The winner's own moves to the end. */
  readonly moves: number;
}

/** Squares in a straight line, from one end to the other. */
export interface DrawnLine {
  readonly squares: readonly number[];
}

export interface Hint {
  readonly mark: Mark;
  readonly square: number;
  readonly lines: readonly DrawnLine[];
  readonly fails?: boolean;
  /** In misère the line would lose, so it is no threat to the other player. */
  readonly isDanger?: boolean;
}

export interface SquareValue extends Worth {
  readonly square: number;
}

/** A legal slide, with as much as is to be shown about it. */
export interface SlideNote {
  readonly from: number;
  readonly to: number;
  readonly isBest: boolean;
  readonly value: Worth | null;
}

/** A stroke of highlighter along a line, or on one square. It takes the colour of a mark, if given one. */
export interface Highlight extends DrawnLine {
  readonly mark?: Mark;
}

/** A short text written large on a square, such as a count. */
export interface SquareLabel {
  readonly square: number;
  readonly text: string;
  readonly spoken: string;
}

/** Everything drawn on a board besides its marks. The board knows no rules, so it is told. */
export interface Annotations {
  readonly threats?: readonly Hint[];
  readonly forks?: readonly Hint[];
  readonly best?: readonly number[];
  /** Every move is best, so none gets a star. The `trickiest` leave the opponent `traps` replies that lose. */
  readonly level?: { readonly trickiest: readonly number[]; readonly traps: number };
  readonly values?: readonly SquareValue[];
  readonly highlights?: readonly Highlight[];
  readonly labels?: readonly SquareLabel[];
  readonly slides?: readonly SlideNote[];
  /** The square of a piece that is in hand. */
  readonly picked?: number | null;
  /** Finished lines. */
  readonly struck?: readonly DrawnLine[];
}

/** With a piece picked up, its own slides. Otherwise those that have something to show. */
export function slidesOnShow({ slides = [], picked = null }: Annotations): SlideNote[] {
  return slides.filter(({ from, isBest, value }) => (picked === null ? isBest || value : from === picked));
}
