import { other, type Cell, type Mark } from "../game/board.ts";
import { parsePosition } from "../game/notation.ts";
import { positionKey, type Position } from "../game/position.ts";
import { pick, type Random } from "../game/random.ts";
import { shapeOf, SYMMETRIES, transform } from "../game/symmetry.ts";
import { isQuiz, moveThemeOf, QUIZ_THEMES, type Theme } from "./themes.ts";

export interface Puzzle {
  readonly theme: Theme;
  readonly position: Position;
}

/** The same position with the marks swapped, if need be, so that `turn` is to move. */
export function withMover(position: Position, turn: Mark): Position {
  if (position.turn === turn) return position;
  return { cells: position.cells.map((cell): Cell => (cell === "-" ? cell : other(cell))), turn };
}

/** Position text that is the same however the board is turned or mirrored, and whichever mark moves. */
export function patternOf(position: Position): string {
  return shapeOf(withMover(position, "X").cells);
}

/** A random turn or mirror image, for a random mark, so that the pattern is learnt and not the picture. */
export function disguised({ cells, turn }: Position, random: Random): Position {
  const turned = { cells: transform(cells, pick(SYMMETRIES, random)), turn };
  return withMover(turned, random() < 0.5 ? "X" : "O");
}

/** The kind of question and the pattern, such as `move:----O--XX`. Saved progress is keyed by this. */
export function puzzleId({ theme, position }: Puzzle): string {
  return `${isQuiz(theme) ? theme : "move"}:${patternOf(position)}`;
}

export function puzzleWithId(id: string): Puzzle | null {
  const [kind, pattern = ""] = id.split(":");
  const position = parsePosition(pattern, "x");
  if (!position.ok) return null;
  const theme = kind === "move" ? moveThemeOf(position.value) : QUIZ_THEMES.find((each) => each === kind);
  return theme ? { theme, position: position.value } : null;
}

/** Names the very question on the screen, with no turning or mirroring. For a move it is the position's key. */
export function questionKey({ theme, position }: Puzzle): string {
  return isQuiz(theme) ? `${theme}:${positionKey(position)}` : positionKey(position);
}
