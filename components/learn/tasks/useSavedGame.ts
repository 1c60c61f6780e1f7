import type { Square } from "@/lib/game/board.ts";
import { playAll, ruleBrokenBy, type Position } from "@/lib/game/position.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { useOwner } from "../../progress/store.ts";
import { newId } from "../../storage/newId.ts";
import { useWork } from "../../storage/work.ts";
import { useStepName } from "../useReport.ts";

interface SavedGame {
  readonly id: string;
  readonly moves: readonly Square[];
  readonly setMoves: (moves: readonly Square[]) => void;
}

const NO_GAME = KEPT.stepGame.empty.value;

/** This step's game, as the learner's work in hand. */
export function useSavedGame(start: Position): SavedGame {
  const [kept = NO_GAME, change] = useWork(KEPT.stepGame, useOwner(), useStepName());
  // The step may have had another board when it was saved.
  const isLegal = kept.moves.every(
    (square, index) => !ruleBrokenBy(playAll(start, kept.moves.slice(0, index)), square),
  );
  const game = isLegal ? kept : NO_GAME;

  function setMoves(moves: readonly Square[]): void {
    const next = moves.length === 0 ? NO_GAME : { id: game.id || newId(), moves };
    change(() => next);
  }
  return { ...game, setMoves };
}
