import type { PuzzlesFact } from "#messages/puzzles";
import { other } from "../game/board.ts";
import { winnerOf } from "../game/position.ts";
import { seeded, seedNumber, shuffled, type Random } from "../game/random.ts";
import { shapeOf } from "../game/symmetry.ts";
import { outlookOf } from "../solver/solver.ts";
import { easiestFirst, poolOf } from "./pools.ts";
import { disguised, withMover, type Puzzle } from "./puzzle.ts";
import { THEMES, type Theme } from "./themes.ts";

// A set's link gives the same puzzles in every release. Nothing here may change what is dealt.

export interface SetSpec {
  readonly themes: readonly Theme[];
  readonly count: number;
  readonly seed: string;
}

export interface PuzzleSet {
  /** Easiest first. No two are alike, however they are turned, mirrored or have their marks swapped. */
  readonly puzzles: readonly Puzzle[];
  /** Says so when there are fewer puzzles than were asked for. */
  readonly shortfall: PuzzlesFact | null;
}

/** Takes the first of each list, then the second of each, and so on. */
function inTurns<T>(lists: readonly (readonly T[])[]): T[] {
  const longest = Math.max(...lists.map((list) => list.length));
  return Array.from({ length: longest }, (_, index) => lists.flatMap((list) => list[index] ?? [])).flat();
}

function kindOfAnswer({ theme, position }: Puzzle): string {
  if (theme === "spot-the-line") return winnerOf(position.cells) ? "won" : "unwon";
  return theme === "who-wins" ? outlookOf(position) : "move";
}

/** A shuffled pool in which a quiz's kinds of answer take turns, so that no guess pays. */
function deckOf(theme: Theme, random: Random): Puzzle[] {
  const pool = shuffled(poolOf(theme), random);
  const kinds = [...new Set(pool.map(kindOfAnswer))];
  return inTurns(kinds.map((kind) => pool.filter((puzzle) => kindOfAnswer(puzzle) === kind)));
}

/** Each theme in turn gives its next puzzle whose pattern has not been dealt. */
function deal(decks: readonly Puzzle[][], count: number): Puzzle[] {
  const dealt = new Map<string, Puzzle>();
  const pattern = ({ position }: Puzzle): string => position.cells.join("");
  for (let round = 0; round < count; round++) {
    for (const deck of decks) {
      const puzzle = dealt.size < count && deck.find((each) => !dealt.has(pattern(each)));
      if (puzzle) dealt.set(pattern(puzzle), puzzle);
    }
  }
  return [...dealt.values()];
}

export function puzzleSet({ themes, count, seed }: SetSpec): PuzzleSet {
  const random = seeded(seedNumber(seed));
  const decks = THEMES.filter((theme) => themes.includes(theme)).map((theme) => deckOf(theme, random));
  const pictures = new Set<string>();
  const puzzles = easiestFirst(deal(decks, count)).map(({ theme, position: pattern }) => {
    const shown = disguised(pattern, random);
    // Two patterns can share a picture and differ only in whose turn it is.
    const position = pictures.has(shapeOf(shown.cells)) ? withMover(shown, other(shown.turn)) : shown;
    pictures.add(shapeOf(position.cells));
    return { theme, position };
  });
  return { puzzles, shortfall: shortfallFact({ themes, count, seed }, puzzles.length) };
}

export function shortfallFact({ themes, count }: SetSpec, dealt: number): PuzzlesFact | null {
  return dealt < count ? { tag: "puzzles.shortfall", dealt, count, themes: themes.length } : null;
}
