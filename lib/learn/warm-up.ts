import { MARKS, type Square } from "../game/board.ts";
import { endingOf, legalMoves, play, type Position } from "../game/position.ts";

/** A first opponent's choices. It neither wins nor blocks while it has any other square. */
export function gentleMoves(position: Position): readonly Square[] {
  const squares = legalMoves(position);
  const harmless = squares.filter((square) =>
    MARKS.every((turn) => endingOf(play({ ...position, turn }, square)) !== turn),
  );
  return harmless.length > 0 ? harmless : squares;
}
