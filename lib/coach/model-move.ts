import { other, type Square } from "../game/board.ts";
import { positionKey, type Position } from "../game/position.ts";
import { forksOf, threatsMadeBy, threatsOf } from "../game/tactics.ts";
import { bestMoves, outlookOf } from "../solver/solver.ts";
import { trickiestMoves } from "./traps.ts";

/**
 * The one best move that the coach names and plays. Among equals it picks what a good player
 * would: a block even when lost, then a threat, which is easier to follow than a quiet move.
 */
export function modelMove(position: Position): Square {
  const { cells, turn } = position;
  const outlook = outlookOf(position);
  const best = outlook === "draw" ? trickiestMoves(position) : bestMoves(position);
  const preferred = [
    ...threatsOf(cells, other(turn)).map((threat) => threat.square),
    ...(outlook === "loss" ? forksOf(cells, other(turn)).map((fork) => fork.square) : []),
    ...best.filter((square) => threatsMadeBy(cells, turn, square).length > 0),
    ...best,
  ];
  const square = preferred.find((each) => best.includes(each));
  if (!square) throw new Error(`The game is over in ${positionKey(position)}`);
  return square;
}
