import type { Annotations } from "@/lib/game/annotations.ts";
import type { Cells } from "@/lib/game/board.ts";
import type { Game, Said } from "@/lib/games/game.ts";
import { STANDARD } from "@/lib/games/standard.ts";
import { rateFromTable } from "@/lib/solver/solver.ts";
import type { Speaker } from "@/lib/text/catalogue.ts";
import { coachVoice } from "@/lib/text/coach.ts";
import type { BoardProps } from "../board/BoardDrawing.tsx";
import type { Knowledge, SolverClient } from "./solverClient.ts";

/** A game with what a page needs to show it. Each brings its own, so the standard game carries nobody else's. */
export interface GameKit extends Game {
  readonly voice: Speaker<Said>;
  /** The board with whatever ground and layers the game has. */
  readonly board: (cells: Cells, annotations: Annotations) => BoardProps;
  /** The same, without what would be too small to see in a list of moves. */
  readonly thumbnail: (cells: Cells, annotations?: Annotations) => BoardProps;
  readonly openSolver: () => SolverClient;
}

const plainBoard = (cells: Cells, annotations?: Annotations): BoardProps => ({ cells, annotations });
const FROM_TABLE: Knowledge = { rate: rateFromTable, hasFailed: false };
const idle = (): void => {};

export const STANDARD_KIT: GameKit = {
  ...STANDARD,
  voice: coachVoice,
  board: plainBoard,
  thumbnail: plainBoard,
  openSolver: () => ({ knowledge: () => FROM_TABLE, subscribe: () => idle, focusOn: idle, retry: idle }),
};
