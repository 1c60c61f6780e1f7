import { cellAt, other, type Cells, type Mark, type Square } from "../game/board.ts";
import { isOver, legalMoves, marksPlaced, type Position } from "../game/position.ts";
import { forksOf, threatsOf } from "../game/tactics.ts";
import { outlookOf, rateMove, valueOf } from "../solver/solver.ts";

/** Answered by naming a player, or neither. */
export const QUIZ_THEMES = ["spot-the-line", "who-wins"] as const;

/** Answered on the board. */
export const MOVE_THEMES = [
  "win",
  "block",
  "win-or-block",
  "fork",
  "block-and-fork",
  "stop-fork",
  "opening",
  "win-in-three",
] as const;

/** Seeded sets depend on this order. A new theme goes at the end. */
export const THEMES = [...QUIZ_THEMES, ...MOVE_THEMES] as const;

export type QuizTheme = (typeof QUIZ_THEMES)[number];
type MoveTheme = (typeof MOVE_THEMES)[number];
export type Theme = QuizTheme | MoveTheme;

export function isTheme(name: string): name is Theme {
  return THEMES.includes(name as Theme);
}

export function isQuiz(theme: Theme): theme is QuizTheme {
  return QUIZ_THEMES.includes(theme as QuizTheme);
}

function hasMistake(position: Position, among: readonly Square[] = legalMoves(position)): boolean {
  return among.some((square) => rateMove(position, square).verdict === "mistake");
}

/**
 * The narrowest theme that describes what the mover has to find, or null if there is nothing to
 * find: the game is over, or lost, or drawn whatever is played.
 */
export function moveThemeOf(position: Position): MoveTheme | null {
  const { cells, turn } = position;
  const outlook = outlookOf(position);
  if (outlook === "loss" || isOver(position)) return null;
  const blocks = threatsOf(cells, other(turn)).map((threat) => threat.square);

  if (outlook === "win") {
    const { plies } = valueOf(position);
    if (plies === 1) return hasMistake(position, blocks) ? "win-or-block" : "win";
    if (blocks.length > 0) return plies === 3 ? "block-and-fork" : "block";
    return plies === 3 ? "fork" : "win-in-three";
  }
  if (!hasMistake(position)) return null;
  if (blocks.length > 0) return "block";
  return forksOf(cells, other(turn)).length > 0 ? "stop-fork" : "opening";
}

/** Two themes are special cases of wider ones, and their puzzles belong to both. */
export function isWithin(narrow: Theme | null, theme: Theme): boolean {
  return (
    narrow === theme ||
    (narrow === "win-or-block" && theme === "win") ||
    (narrow === "block-and-fork" && theme === "block")
  );
}

const CORNER_BLOCKS: readonly (readonly Square[])[] = [
  [1, 2, 4, 5],
  [2, 3, 5, 6],
  [4, 5, 7, 8],
  [5, 6, 8, 9],
];

/** Three marks that touch but turn a corner, which beginners take for a line. */
export function lShapeOf(cells: Cells, mark: Mark): Square[] | null {
  const held = CORNER_BLOCKS.map((block) => block.filter((square) => cellAt(cells, square) === mark));
  return held.find((squares) => squares.length === 3) ?? null;
}

/** Whether a position makes a worthwhile puzzle of a theme. Seeded sets depend on every answer. */
export function fitsTheme(position: Position, theme: Theme): boolean {
  if (theme === "spot-the-line") {
    return isOver(position) || lShapeOf(position.cells, other(position.turn)) !== null;
  }
  if (theme === "who-wins") return marksPlaced(position) > 0 && legalMoves(position).length > 1;
  return isWithin(moveThemeOf(position), theme) && hasMistake(position);
}
