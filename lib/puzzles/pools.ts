import { EMPTY_CELLS, withCell, type Cell } from "../game/board.ts";
import { formatCells } from "../game/notation.ts";
import { legalMoves, marksPlaced, type Position } from "../game/position.ts";
import { SYMMETRIES, transform } from "../game/symmetry.ts";
import { outlookOf, rateMoves, valueOf } from "../solver/solver.ts";
import { withMover, type Puzzle } from "./puzzle.ts";
import { fitsTheme, type Theme } from "./themes.ts";

/**
 * The whole part is how many moves ahead, by both sides, one must look to be sure of the answer.
 * The fraction breaks ties: for a move, the chance that a guess is not a best move; for a quiz,
 * how much there is to look at. Seeded sets are ordered by this, so it must never change.
 */
export function difficultyOf({ theme, position }: Puzzle): number {
  if (theme === "spot-the-line") return marksPlaced(position) / 10;

  const moves = rateMoves(position);
  const losses = moves.filter((move) => move.outcome === "loss").map((move) => move.plies);
  const { plies } = valueOf(position);
  // A draw is held by seeing how each other move loses or, if none does, by seeing to the end.
  const lookAhead = outlookOf(position) === "draw" && losses.length > 0 ? Math.max(...losses) : plies;
  if (theme === "who-wins") return lookAhead + moves.length / 10;
  return lookAhead + moves.filter((move) => move.verdict !== "best").length / moves.length;
}

export function easiestFirst(puzzles: readonly Puzzle[]): Puzzle[] {
  return puzzles
    .map((puzzle) => ({ puzzle, difficulty: difficultyOf(puzzle) }))
    .sort((first, second) => first.difficulty - second.difficulty)
    .map(({ puzzle }) => puzzle);
}

function positionOf(pattern: string): Position {
  return { cells: [...pattern] as Cell[], turn: "X" };
}

/** Walks the game, noting every image of each new pattern: far quicker than reducing each move to one. */
function everyPattern(): string[] {
  const patterns = [formatCells(EMPTY_CELLS)];
  const seen = new Set<string>();
  for (const pattern of patterns) {
    const position = positionOf(pattern);
    for (const square of legalMoves(position)) {
      const { cells } = withMover({ cells: withCell(position.cells, square, "X"), turn: "O" }, "X");
      if (seen.has(formatCells(cells))) continue;
      const images = SYMMETRIES.map((symmetry) => formatCells(transform(cells, symmetry)));
      for (const image of images) seen.add(image);
      patterns.push(...images.sort().slice(0, 1));
    }
  }
  return patterns.sort();
}

let positions: readonly Position[] | undefined;
const pools = new Map<Theme, readonly Puzzle[]>();

/** Every puzzle of a theme, one for each pattern, with X to move, in the order of their position text. */
export function poolOf(theme: Theme): readonly Puzzle[] {
  positions ??= everyPattern().map(positionOf);
  const pool =
    pools.get(theme) ??
    positions.filter((position) => fitsTheme(position, theme)).map((position) => ({ theme, position }));
  pools.set(theme, pool);
  return pool;
}
