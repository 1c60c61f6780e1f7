// Explore's record: a tree of moves, and a place in it.
import { other } from "../game/board.ts";
import { squaresPlayed, type GameRecord } from "../game/record.ts";
import type { Move, Rules, State } from "../game/rules.ts";
import { checkSetup } from "../game/setup.ts";
import { imageOf, transform, type Symmetry } from "../game/symmetry.ts";

export type MoveLine = readonly Move[];

/** A move and the replies tried. Among siblings the first carries the line on, and the rest are variations. */
export interface Branch {
  readonly move: Move;
  readonly replies: readonly Branch[];
}

export interface AnalysisBoard {
  readonly start: State;
  readonly branches: readonly Branch[];
  /** The line being followed, from the start to its end. */
  readonly line: MoveLine;
  /** How many of its moves are on the board. */
  readonly cursor: number;
}

export function sharedLength(first: MoveLine, second: MoveLine): number {
  const parting = first.findIndex((move, index) => move !== second[index]);
  return parting < 0 ? first.length : parting;
}

export function beginsWith(line: MoveLine, moves: MoveLine): boolean {
  return sharedLength(moves, line) === moves.length;
}

function grafted(branches: readonly Branch[], line: MoveLine, depth = 0): readonly Branch[] {
  const move = line[depth];
  if (move === undefined) return branches;
  const old = branches.find((each) => each.move === move);
  const branch = { move, replies: grafted(old?.replies ?? [], line, depth + 1) };
  return old ? branches.map((each) => (each === old ? branch : each)) : [...branches, branch];
}

/** Every line from the start to its end. The main line is first, and each variation follows the line that it leaves. */
export function linesOf(branches: readonly Branch[]): MoveLine[] {
  return branches.flatMap(({ move, replies }) =>
    replies.length > 0 ? linesOf(replies).map((rest) => [move, ...rest]) : [[move]],
  );
}

/** The tree of these lines, which rank in the order given, following `line` as far as `cursor`. */
export function analysisOf(
  start: State,
  lines: readonly MoveLine[],
  line: MoveLine,
  cursor = line.length,
): AnalysisBoard {
  const branches = [...lines, line].reduce<readonly Branch[]>((tree, each) => grafted(tree, each), []);
  return { start, branches, line: linesOf(branches).find((each) => beginsWith(each, line)) ?? [], cursor };
}

export function recordOnBoard({ start, line, cursor }: AnalysisBoard): GameRecord<Move> {
  return { start, moves: line.slice(0, cursor) };
}

/** Goes to the position after these legal moves. A new move carries a line on or begins a variation: nothing is lost. */
export function goneTo(analysis: AnalysisBoard, moves: MoveLine): AnalysisBoard {
  const { start, branches, line } = analysis;
  return beginsWith(line, moves)
    ? { ...analysis, cursor: moves.length }
    : analysisOf(start, linesOf(branches), moves);
}

export function isOnMainLine({ branches, line }: AnalysisBoard): boolean {
  return beginsWith(linesOf(branches)[0] ?? [], line);
}

/** Makes the line being followed the main line. */
export function promoted({ start, branches, line, cursor }: AnalysisBoard): AnalysisBoard {
  return analysisOf(start, [line, ...linesOf(branches)], line, cursor);
}

/** Deletes the moves that only the line being followed has. The cursor goes back to where it left the others. */
export function withoutLine({ start, branches, line, cursor }: AnalysisBoard): AnalysisBoard {
  const others = linesOf(branches).filter((each) => !beginsWith(each, line));
  const kept = Math.max(0, ...others.map((each) => sharedLength(each, line)));
  return analysisOf(start, others, line.slice(0, kept), Math.min(cursor, kept));
}

/** The standard game, turned or mirrored with all its lines. */
export function transformed(
  { start, branches, line, cursor }: AnalysisBoard,
  symmetry: Symmetry,
): AnalysisBoard {
  const moved = (moves: MoveLine): MoveLine =>
    squaresPlayed(moves).map((square) => imageOf(square, symmetry));
  const cells = transform(start.cells, symmetry);
  return analysisOf({ ...start, cells }, linesOf(branches).map(moved), moved(line), cursor);
}

/** A set-up keeps its marks if either side could move in it. Otherwise X and O change places, and every line is kept. */
export function withOtherStarter(analysis: AnalysisBoard, rules: Rules): AnalysisBoard {
  const { cells } = analysis.start;
  const turn = other(analysis.start.turn);
  if (cells.some((cell) => cell !== "-") && checkSetup(cells, turn, rules).ok)
    return analysisOf({ cells, turn }, [], []);
  return { ...analysis, start: { cells: cells.map((cell) => (cell === "-" ? cell : other(cell))), turn } };
}
