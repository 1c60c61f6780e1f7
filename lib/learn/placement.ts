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
const LAST_LESSON = "never-lose";

/** One go at the boards. `answers` says whether each was right first time. */
export interface Sitting {
  readonly id: string;
  /** The board on show. Past the last, she has been placed. */
  readonly index: number;
  readonly answers: readonly boolean[];
}

export function afterNext(sitting: Sitting): Sitting {
  const { index, answers } = sitting;
  return { ...sitting, index: answers[index] ? index + 1 : PLACEMENT_BOARDS.length };
}

export function lessonFor({ answers }: Sitting): string {
  return PLACEMENT_BOARDS[answers.indexOf(false)]?.lesson ?? LAST_LESSON;
}

export function formatSitting(owner: string, { id, index, answers }: Sitting): string {
  return [owner, id, index, ...answers].join(" ");
}

/** Null for text that is not a sitting of this owner's. */
export function readSitting(owner: string, text: string | null): Sitting | null {
  const [whose, id, index, ...answers] = text?.split(" ") ?? [];
  return whose === owner && id
    ? { id, index: Number(index), answers: answers.map((each) => each === "true") }
    : null;
}
