import { other, SQUARES, withCell, type Square } from "../game/board.ts";
import type { Position } from "../game/position.ts";
import type { Value } from "../solver/encoding.ts";
import { valueOf } from "../solver/solver.ts";

/**
 * A position, joined to those that follow it. Every order of moves that reaches it shares the one
 * object, so walking 5,478 of these walks all 549,946 nodes of the tree.
 */
export interface Vertex {
  readonly position: Position;
  readonly value: Value;
  readonly edges: readonly Edge[];
  /** Games from here to the end. */
  readonly games: number;
}

export interface Edge {
  readonly square: Square;
  readonly to: Vertex;
}

const DIGITS = { "-": 0, X: 1, O: 2 } as const;
const PLACE_VALUES: readonly number[] = SQUARES.map((square) => 3 ** square);
const vertices = new Map<number, Vertex>();

/** A code has a base-3 digit for the turn and one for each square, so a child's follows without building its board. */
function build(position: Position, code: number): Vertex {
  const { cells, turn } = position;
  const value = valueOf(position);
  const next = other(turn);
  const edges: Edge[] = [];
  let games = value.plies === 0 ? 1 : 0;
  for (let index = 0; value.plies > 0 && index < cells.length; index += 1) {
    const square = SQUARES[index];
    if (!square || cells[index] !== "-") continue;
    const nextCode = code - DIGITS[turn] + DIGITS[next] + DIGITS[turn] * (PLACE_VALUES[index] ?? 0);
    const to =
      vertices.get(nextCode) ?? build({ cells: withCell(cells, square, turn), turn: next }, nextCode);
    edges.push({ square, to });
    games += to.games;
  }
  const vertex = { position, value, edges, games };
  vertices.set(code, vertex);
  return vertex;
}

export function vertexOf(position: Position): Vertex {
  const code = position.cells.reduce<number>(
    (sum, cell, index) => sum + DIGITS[cell] * (PLACE_VALUES[index] ?? 0),
    DIGITS[position.turn],
  );
  return vertices.get(code) ?? build(position, code);
}
