// What a clicker's three buttons do, given what is on the stage.
import type { Cells } from "../game/board.ts";
import type { Position } from "../game/position.ts";

/** A button that is left out is not on offer. */
export interface Steps {
  readonly onPrevious?: () => void;
  readonly onNext?: () => void;
  readonly onReveal?: () => void;
}

/** A question whose answer is not a move, in words, for a live class's tablets. With no choices, it asks for a square. */
export interface Ballot {
  readonly prompt: string;
  readonly boards: readonly Cells[];
  readonly choices: readonly { readonly label: string; readonly picture?: "X" | "O" | "cat" | "nobody" }[];
  /** The answer is several squares. */
  readonly isMany: boolean;
  readonly isAnswered: boolean;
}

/** What a question, a game or a replay offers to a class. Its own steps come before anything else. */
export interface Act extends Steps {
  /** A reply is on its way, and a press must not leave it behind. */
  readonly isBusy?: boolean;
  /** Takes back a wrong answer. */
  readonly onRetry?: () => void;
  /** Begins a game, or another. */
  readonly onNewGame?: () => void;
  /** Present if the question is "which square?", so that hands can be counted. */
  readonly position?: Position;
  readonly ballot?: Ballot;
  /** The link that a plan's slide offers to a live class's tablets. */
  readonly handOut?: string;
  /** An answer that `isOwed` has been neither found nor shown. */
  readonly answer?: { readonly isShown: boolean; readonly isOwed: boolean; readonly toggle: () => void };
  readonly pointer?: {
    /** The pointer starts again when this changes. */
    readonly moment: string;
    readonly over: "squares" | "choices";
    readonly targets: readonly number[];
    readonly pick: (target: number) => void;
  };
  /** It goes on only with a move, so the squares stay on offer once the answer is up. */
  readonly needsMove?: boolean;
}

/** A pointer over a row of buttons, which are numbered from 1. */
export function choicesOf<T>(moment: string, values: readonly T[], pick: (value: T) => void): Act["pointer"] {
  const targets = values.map((_, index) => index + 1);
  return {
    moment,
    over: "choices",
    targets,
    pick: (target) => pick(values[target - 1] as T),
  };
}

export type Cue = "start" | "lit" | "past" | "retry" | "owed" | "new-game";

export interface Clicker extends Steps {
  readonly lit: number | null;
  readonly cue: Cue | null;
}

/**
 * Next and Previous light each target in turn, and Reveal picks the one that is lit. Past the last, Next shows an
 * answer that is owed, and only then goes `onward`. `index` is -1 before the first target.
 */
export function clickerFor(
  act: Act,
  index: number,
  setIndex: (index: number) => void,
  onward: Steps,
): Clicker {
  const { answer, pointer, isBusy, onRetry, onNewGame, needsMove } = act;
  const isThrough = answer?.isShown && !needsMove && onward.onNext;
  const targets = isThrough || act.onNext ? [] : (pointer?.targets ?? []);
  const lit = targets[index] ?? null;
  const pointAt = (next: number, then?: () => void) => (): void => {
    setIndex(next);
    then?.();
  };

  function next(): [Cue | null, (() => void) | undefined] {
    if (act.onNext) return [null, act.onNext];
    if (isBusy) return [null, () => {}];
    if (onRetry) return ["retry", onRetry];
    if (index < targets.length - 1) return ["start", pointAt(index + 1)];
    if (answer?.isOwed) return ["owed", pointAt(targets.length, answer.toggle)];
    if (onNewGame) return onward.onNext ? [answer ? null : "new-game", onward.onNext] : [null, onNewGame];
    if (targets.length === 0) return [null, onward.onNext];
    if (!onward.onNext) return ["start", pointAt(0)];
    return lit ? [null, pointAt(targets.length)] : ["past", onward.onNext];
  }
  const [cue, onNext] = next();
  const stepBack =
    index >= 0 && targets.length > 0 ? pointAt(Math.min(index, targets.length) - 1) : undefined;
  return {
    lit,
    cue: lit ? "lit" : cue,
    onNext,
    onPrevious: stepBack ?? act.onPrevious ?? onward.onPrevious,
    onReveal: lit ? pointAt(-1, () => pointer?.pick(lit)) : (act.onReveal ?? answer?.toggle ?? onNewGame),
  };
}
