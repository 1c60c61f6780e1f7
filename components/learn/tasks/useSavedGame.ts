import { use } from "react";
import * as v from "valibot";
import type { Square } from "@/lib/game/board.ts";
import { playAll, ruleBrokenBy, type Position } from "@/lib/game/position.ts";
import { stepId } from "@/lib/learn/steps.ts";
import { newId, useOwner } from "../../progress/store.ts";
import { useWork } from "../../progress/work.ts";
import { LessonContext, StepIndexContext } from "../context.ts";

interface Game {
  /** Two tabs may both see the game end, and it must count once. */
  readonly id: string;
  readonly moves: readonly Square[];
}

const NO_GAME: Game = { id: "", moves: [] };
const Moves = v.array(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(9)));

/** This step's game, as the learner's work in hand. */
export function useSavedGame(start: Position): Game & { setMoves: (moves: readonly Square[]) => void } {
  const name = `game:${use(LessonContext).slug}:${stepId(use(StepIndexContext))}`;
  const isLegal = (moves: Square[]): boolean =>
    moves.every((square, index) => !ruleBrokenBy(playAll(start, moves.slice(0, index)), square));
  const schema = v.object({ id: v.string(), moves: v.pipe(Moves, v.check(isLegal)) });
  const [game = NO_GAME, change] = useWork<Game>({ name, schema, empty: NO_GAME }, useOwner());

  function setMoves(moves: readonly Square[]): void {
    const next = moves.length === 0 ? NO_GAME : { id: game.id || newId(), moves };
    change(() => next);
  }
  return { ...game, setMoves };
}
