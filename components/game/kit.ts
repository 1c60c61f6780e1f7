import coach from "#messages/coach";
import games from "#messages/games";
import reasons from "#messages/reasons";
import type { Annotations } from "@/lib/game/annotations.ts";
import type { Cells } from "@/lib/game/board.ts";
import { GAME_IDS, type Game, type GameId } from "@/lib/games/game.ts";
import { GAMES } from "@/lib/games/games.ts";
import { rateFromTable } from "@/lib/solver/solver.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import type { BoardProps } from "../board/BoardDrawing.tsx";
import { boardOf, thumbnailOf } from "../board/boardOf.tsx";
import { solverClient, type Knowledge, type SolverClient } from "./solverClient.ts";

/** Words what the coach says in any game. */
export const gameVoice = speaker(coach, games, reasons);

/** A game with what a page needs to show it. */
export interface GameKit extends Game {
  /** The board with whatever ground and layers the game has. */
  readonly board: (cells: Cells, annotations: Annotations) => BoardProps;
  /** The same, without what would be too small to see in a list of moves. */
  readonly thumbnail: (cells: Cells, annotations?: Annotations) => BoardProps;
  readonly openSolver: () => SolverClient;
}

const FROM_TABLE: Knowledge = { rate: rateFromTable, hasFailed: false };
const idle = (): void => {};
const TABLE: SolverClient = {
  knowledge: () => FROM_TABLE,
  subscribe: () => idle,
  focusOn: idle,
  retry: idle,
};

function startWorker(): Worker {
  return new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
}

function kitFor(id: GameId): GameKit {
  const { rules } = GAMES[id];
  return {
    ...GAMES[id],
    board: (cells, annotations) => boardOf(rules, cells, annotations),
    thumbnail: (cells, annotations) => thumbnailOf(rules, cells, annotations),
    openSolver: () => (id === "standard" ? TABLE : solverClient(id, rules, startWorker)),
  };
}

export const KITS = Object.fromEntries(GAME_IDS.map((id) => [id, kitFor(id)])) as Readonly<
  Record<GameId, GameKit>
>;
