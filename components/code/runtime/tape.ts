import type { Doubt } from "../../../lib/code/protocol.ts";

/** Past this many draws in one answer, there are too many ways to follow. */
const MOST_DRAWS = 40;
/** A fraction has too many values to follow, but its ends find any blunder that hangs on a threshold. */
const FRACTIONS = [0, 0.5, 1 - 2 ** -53];
const trueFraction = Math.random;

/** The choices of one run, as in chance.py. `advance` turns it on to the next run, like a mileometer. */
export class Tape {
  readonly widths: number[] = [];
  private readonly choices: number[] = [];
  at = 0;
  hasDrawn = false;
  doubt: Doubt | null = null;

  constructor(
    public isSampling: boolean,
    private readonly ownLine: () => number | null,
  ) {}

  noteDoubt(kind: Doubt["kind"]): void {
    this.doubt ??= { kind, line: this.ownLine() };
  }

  pick(width: number): number {
    if (width === 0 || width === 1) return 0;
    if (!Number.isInteger(width) || width < 0) return Math.floor(this.fraction() * width);
    const at = this.at++;
    this.hasDrawn = true;
    if (at === MOST_DRAWS) this.noteDoubt("many");
    if (this.isSampling || at >= MOST_DRAWS) return Math.floor(trueFraction() * width);
    if ((this.widths[at] ??= width) !== width) this.noteDoubt("memory");
    return (this.choices[at] ??= 0) % width;
  }

  fraction(): number {
    this.noteDoubt("fraction");
    const isFollowed = !this.isSampling && this.at < MOST_DRAWS;
    const end = FRACTIONS[this.pick(FRACTIONS.length)] ?? 0;
    return isFollowed ? end : trueFraction();
  }

  /** False once every way has been run. */
  advance(): boolean {
    const { choices, widths } = this;
    // The same choices must lead to the same draws, unless the program kept something from the last run.
    if (this.at < choices.length) {
      this.noteDoubt("memory");
      return false;
    }
    const last = choices.findLastIndex((choice, at) => choice + 1 !== widths[at]);
    choices.length = widths.length = last + 1;
    if (last >= 0) choices[last] = (choices[last] ?? 0) + 1;
    return last >= 0;
  }
}
