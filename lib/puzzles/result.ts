// What a result code says, and how that is packed into one number. Codes are kept, so no version ever changes.
import type { Cell } from "../game/board.ts";
import { seedNumber } from "../game/random.ts";
import { checkSetup } from "../game/setup.ts";
import type { OwnBoard } from "./boards.ts";
import { MAX_COUNT } from "./link.ts";
import type { SetSpec } from "./set.ts";
import { THEMES } from "./themes.ts";

/** By version. A `wall` is a proof that is not finished. */
const KINDS = [
  ["seeded", "boards", "proof"],
  ["lesson", "wall"],
] as const;
export const CODE_VERSION = KINDS.length;
const OUTCOMES = ["right", "missed", "hinted", "shown", "repeat", "skipped"] as const;
const CELLS: readonly Cell[] = ["-", "X", "O"];
const QUIZZES = [null, "spot-the-line", "who-wins"] as const;
const THEME_BITS = 16;
const LENGTHS = 1024;
export const SITTINGS = 4096;

export interface FirstAnswer {
  readonly outcome: (typeof OUTCOMES)[number];
  /** A square or, in a quiz, a place in `CHOICES` counting from 1. It is 0 if she gave none. */
  readonly choice: number;
}

export type ResultSource =
  | { readonly kind: "seeded"; readonly spec: SetSpec }
  | { readonly kind: "lesson"; readonly slug: string }
  | { readonly kind: "boards" | "proof" | "wall"; readonly boards: readonly OwnBoard[] };

export interface PupilResult {
  readonly name: string;
  /** Below `SITTINGS`. It tells two pupils with one name and the same answers from one code sent twice. */
  readonly sitting: number;
  readonly source: ResultSource;
  readonly answers: readonly FirstAnswer[];
}

export function sittingOf(id: string): number {
  return (seedNumber(id) >>> 0) % SITTINGS;
}

/** The earliest that can hold it, so that a teacher with an earlier release can read all that she could. */
export function versionOf({ kind }: ResultSource): number {
  return KINDS.findIndex((kinds) => kinds.some((each) => each === kind)) + 1;
}

/** Everything but the name, as the digits of a number whose base changes from digit to digit. */
export function packResult({ sitting, source, answers }: PupilResult): bigint {
  let [number, scale] = [0n, 1n];
  function put(digit: number, base: number): void {
    if (!(digit >= 0 && digit < base)) throw new Error(`${digit} does not fit below ${base}`);
    number += BigInt(digit) * scale;
    scale *= BigInt(base);
  }
  const putOne = <T>(item: T, among: readonly T[]): void => put(among.indexOf(item), among.length);

  function putText(text: string): void {
    const bytes = new TextEncoder().encode(text);
    put(bytes.length, 256);
    for (const byte of bytes) put(byte, 256);
  }

  putOne<string>(source.kind, KINDS[versionOf(source) - 1] ?? []);
  put(sitting, SITTINGS);
  put(answers.length, LENGTHS);
  for (const { outcome, choice } of answers) {
    putOne(outcome, OUTCOMES);
    put(choice, 10);
  }
  if (source.kind === "seeded") {
    const { themes, count, seed } = source.spec;
    put(
      themes.reduce((bits, theme) => bits | (1 << THEMES.indexOf(theme)), 0),
      2 ** THEME_BITS,
    );
    put(count, 128);
    putText(seed);
  } else if (source.kind === "lesson") {
    putText(source.slug);
  } else {
    for (const { position } of source.boards) {
      for (const cell of position.cells) putOne(cell, CELLS);
      put(position.turn === "X" ? 0 : 1, 2);
    }
    // These come last, where their usual zeros take no room.
    for (const { quiz } of source.boards) putOne(quiz, QUIZZES);
  }
  return number;
}

/** Null if the number is not one that `packResult` could give. */
export function unpackResult(name: string, packed: bigint, version: number): PupilResult | null {
  const kinds = KINDS[version - 1];
  if (!kinds) return null;
  let rest = packed;
  function take(base: number): number {
    const digit = Number(rest % BigInt(base));
    rest /= BigInt(base);
    return digit;
  }
  const takeOne = <T>(among: readonly T[]): T => among[take(among.length)] as T;
  const times = <T>(length: number, make: () => T): T[] => Array.from({ length }, make);
  const takeText = (): string => new TextDecoder().decode(Uint8Array.from(times(take(256), () => take(256))));

  function takeSpec(): ResultSource | null {
    const [bits, count] = [take(2 ** THEME_BITS), take(128)];
    const themes = THEMES.filter((_, index) => bits & (1 << index));
    const seed = takeText();
    const isSound = bits > 0 && bits < 2 ** THEMES.length && count >= 1 && count <= MAX_COUNT;
    return isSound ? { kind: "seeded", spec: { themes, count, seed } } : null;
  }

  function takeBoards(kind: "boards" | "proof" | "wall", length: number): ResultSource | null {
    const boards = times(length, () =>
      checkSetup(
        times(9, () => takeOne(CELLS)),
        take(2) === 0 ? "X" : "O",
      ),
    ).flatMap((setup) => (setup.ok ? [{ position: setup.value, quiz: takeOne(QUIZZES) }] : []));
    return boards.length === length ? { kind, boards } : null;
  }

  const [kind, sitting] = [takeOne<ResultSource["kind"]>(kinds), take(SITTINGS)];
  const answers = times(take(LENGTHS), () => ({ outcome: takeOne(OUTCOMES), choice: take(10) }));
  const source =
    kind === "lesson"
      ? { kind, slug: takeText() }
      : kind === "seeded"
        ? takeSpec()
        : takeBoards(kind, answers.length);
  return source && answers.length > 0 && rest === 0n ? { name, sitting, source, answers } : null;
}
