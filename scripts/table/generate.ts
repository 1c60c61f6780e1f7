import { emptyPosition, endingOf, legalMoves, play, type Position } from "../../lib/game/position.ts";
import {
  decodeValue,
  encodeValue,
  TABLE_SIZE,
  tableIndex,
  UNREACHABLE,
  type Value,
} from "../../lib/solver/encoding.ts";
import { rankFor } from "../../lib/solver/ranking.ts";

/** Solves the whole game. Only `npm run table` and the tests call this; pages look answers up. */
function generateTable(): string {
  const entries = new Array<string>(TABLE_SIZE).fill(UNREACHABLE);

  function search(position: Position): Value {
    const ending = endingOf(position);
    if (ending) return { result: ending, plies: 0 };
    const best = legalMoves(position)
      .map((square) => solve(play(position, square)))
      .reduce((a, b) => (rankFor(position.turn, b) > rankFor(position.turn, a) ? b : a));
    return { result: best.result, plies: best.plies + 1 };
  }

  function solve(position: Position): Value {
    const index = tableIndex(position);
    const known = entries[index] ?? UNREACHABLE;
    if (known !== UNREACHABLE) return decodeValue(known, position);
    const value = search(position);
    entries[index] = encodeValue(value);
    return value;
  }

  solve(emptyPosition());
  return entries.join("");
}

export function tableSource(): string {
  return [
    "// Written by `npm run table`. The format is in encoding.ts.",
    `export const TABLE: string = "${generateTable()}";`,
    "",
  ].join("\n");
}
