/** Whether a URL's hostname means "this computer", so that no other device could open it. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/.test(
    hostname,
  );
}

import type { Square } from "../game/board.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { isQuiz } from "../puzzles/themes.ts";
import { rateMoves } from "../solver/solver.ts";

/** What a version 20 QR code holds. It has 97 dots a side, each 1.5 mm in print and about 3 px on a projector. */
const MOST_SCANNABLE = 666;

/** The fullest address whose QR code a camera can read, and which of her words had to go. */
export function scannable(
  whole: string,
  withoutNotes: string,
): { address: string; dropped: "notes" | "words" | null } {
  const [bare = ""] = whole.split("#");
  if (whole.length <= MOST_SCANNABLE || whole === bare) return { address: whole, dropped: null };
  return withoutNotes.length <= MOST_SCANNABLE
    ? { address: withoutNotes, dropped: "notes" }
    : { address: bare, dropped: "words" };
}

export interface NumberedPuzzle extends Puzzle {
  readonly number: number;
}

/** A page has four rows of three. Notes make the rows taller, so there are then fewer. */
function puzzlesPerPage(notes: readonly string[]): number {
  const longest = Math.max(0, ...notes.map((note) => note.trim().length));
  return longest === 0 ? 12 : longest <= 80 ? 9 : 6;
}

export function pagesOf(puzzles: readonly Puzzle[], notes: readonly string[] = []): NumberedPuzzle[][] {
  const numbered = puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1 }));
  const size = puzzlesPerPage(notes.slice(0, puzzles.length));
  return Array.from({ length: Math.ceil(puzzles.length / size) }, (_, page) =>
    numbered.slice(page * size, (page + 1) * size),
  );
}

/** Moves that win, though not soonest. Whoever marks the sheet should not call them wrong. */
export function slowerWins({ theme, position }: Puzzle): Square[] {
  if (isQuiz(theme)) return [];
  return rateMoves(position)
    .filter(({ outcome, verdict }) => outcome === "win" && verdict !== "best")
    .map(({ square }) => square);
}
