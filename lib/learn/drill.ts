// The boards behind a check. A miss brings the next one, so that trying each square in turn does not pass.
import { MARKS } from "../game/board.ts";
import { isOver, legalMoves, marksPlaced, winnerOf, type Position } from "../game/position.ts";
import { seeded, shuffled } from "../game/random.ts";
import { SYMMETRIES, transform } from "../game/symmetry.ts";
import { forkAt } from "../game/tactics.ts";
import { poolOf } from "../puzzles/pools.ts";
import { patternOf, withMover } from "../puzzles/puzzle.ts";
import { moveThemeOf } from "../puzzles/themes.ts";
import { bestMoves, outlookOf, rateMoves } from "../solver/solver.ts";

const BOARDS = 10;

function imagesOf({ cells, turn }: Position): Position[] {
  return SYMMETRIES.map((symmetry) => ({ cells: transform(cells, symmetry), turn }));
}

/** `start`, then whichever candidate has the least against it, again and again. */
function seriesFrom(
  start: Position,
  candidates: readonly Position[],
  faultOf: (board: Position, before: readonly Position[]) => number,
): Position[] {
  const series = [start];
  const mixed = shuffled(candidates, seeded(1));
  while (series.length < BOARDS) {
    const used = series.map(patternOf);
    const rated = mixed
      .filter(({ cells }) => cells.join() !== series.at(-1)?.cells.join())
      .map((board) => ({ board, fault: faultOf(board, series) + Number(used.includes(patternOf(board))) }));
    series.push(rated.sort((first, second) => first.fault - second.fault)[0]?.board ?? start);
  }
  return series;
}

/** Every other move plainly misses a win or a block, so it can be explained before forks are known. */
function isPlain(position: Position): boolean {
  return rateMoves(position).every(({ square, verdict, outcome, plies }) => {
    const isSimple = outcome === "draw" || (outcome === "loss" && plies === 2);
    return verdict === "best" || (isSimple && !forkAt(position.cells, position.turn, square));
  });
}

/** Boards with the same idea and the same side to move, about as full, and with the answer somewhere new. */
export function boardsLike(start: Position): Position[] {
  const theme = moveThemeOf(start);
  const kin = (theme ? poolOf(theme) : [{ position: start }])
    .map(({ position }) => withMover(position, start.turn))
    .filter((each) => moveThemeOf(each) === theme && outlookOf(each) === outlookOf(start))
    .filter((each) => isPlain(each) || !isPlain(start));
  return seriesFrom(start, kin.flatMap(imagesOf), (board, before) => {
    const [best, empty] = [bestMoves(board), legalMoves(board)];
    const isWhereItWas = bestMoves(before.at(-1) ?? start).some((square) => best.includes(square));
    return (
      5 * Number(isWhereItWas) +
      2 * Number(best[0] === empty[0]) +
      Math.abs(marksPlaced(board) - marksPlaced(start)) / 2 +
      best.length / empty.length
    );
  });
}

/** Boards to ask "Who has a line?" about, each with a different answer from the two before it. */
export function endingsLike(start: Position): Position[] {
  const boards = poolOf("spot-the-line").flatMap(({ position }) =>
    MARKS.flatMap((mark) => imagesOf(withMover(position, mark))),
  );
  return seriesFrom(start, boards.filter(isOver), (board, before) =>
    before.slice(-2).some(({ cells }) => winnerOf(cells) === winnerOf(board.cells)) ? 2 : 0,
  );
}
