import { parsePosition } from "../game/notation.ts";
import { orThrow } from "../game/parsed.ts";
import type { Position } from "../game/position.ts";
import type { Theme } from "../puzzles/themes.ts";

interface PlacementBoard {
  readonly theme: Theme;
  readonly position: Position;
  /** Where someone who misses it starts. */
  readonly lesson: string;
}

const board = (theme: Theme, cells: string, lesson: string): PlacementBoard => ({
  theme,
  position: orThrow(parsePosition(cells, "x")),
  lesson,
});

/** One board for each idea on the main road, each with few right answers. The first miss places a learner. */
export const PLACEMENT_BOARDS: readonly PlacementBoard[] = [
  board("win", "X-O-XO---", "rules"),
  board("block", "X-O-O----", "blocks"),
  board("fork", "XOX-----O", "forks"),
  board("stop-fork", "X---O---O", "stopping-forks"),
  board("opening", "O--------", "openings"),
];

/** Where someone who misses none starts. */
export const LAST_LESSON = "never-lose";
