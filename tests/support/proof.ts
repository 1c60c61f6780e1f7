// The proof's oracle, on top of naive.ts. The learner is X, and it is her move on every board.
import { empties, flip, hasLine, put, solved, winningSquares } from "./naive.ts";

export const FIRST_BOARDS = ["---------", "O--------", "-O-------", "----O----"];
const TURNS = ["123456789", "741852963", "987654321", "369258147"];
const VIEWS = [...TURNS, ...TURNS.map((turn) => turn.replace(/(.)(.)(.)/g, "$3$2$1"))];
const remembered = (compute) => {
  const known = new Map();
  return (board) => known.get(board) ?? known.set(board, compute(board)).get(board);
};

export const asX = (board, turn) => (turn === "X" ? board : board.replace(/[XO]/g, flip));
const viewsOf = (board) => VIEWS.map((view) => [...view].map((s) => board[s - 1]).join(""));
export const shape = remembered((board) => viewsOf(board).sort()[0]);
export const forced = (board) => winningSquares(board, "X")[0] ?? winningSquares(board, "O")[0];
export const loses = (board, square) => solved(put(board, square, "X"), "O").result === "O";
export const safeSquares = (board) => empties(board).filter((square) => !loses(board, square));

/** The quiet boards that she can meet next, after a move and any wins and blocks. */
export function quietAfter(board, square) {
  const after = put(board, square, "X");
  if (hasLine(after, "X")) return [];
  return empties(after)
    .map((reply) => put(after, reply, "O"))
    .filter((next) => !hasLine(next, "O") && empties(next).length > 0)
    .flatMap((next) => (forced(next) ? quietAfter(next, forced(next)) : [shape(next)]));
}

export const canGoWrong = remembered((board) =>
  empties(board).some((square) => loses(board, square) || quietAfter(board, square).some(canGoWrong)),
);

/** A learner who wins, blocks, and otherwise keeps to what `choose` picks for a board's shape. */
export function learner(choose) {
  const chosen = remembered(choose);
  return (shown, turn) => {
    const board = asX(shown, turn);
    if (forced(board)) return forced(board);
    const wanted = shape(put(shape(board), chosen(shape(board)), "X"));
    return empties(board).find((square) => shape(put(board, square, "X")) === wanted);
  };
}

/** Every quiet shape that a learner's own answers lead to. */
export function reachedBy(player) {
  const reached = new Set(FIRST_BOARDS.map(shape));
  for (const board of reached) for (const next of quietAfter(board, player(board, "X"))) reached.add(next);
  return [...reached];
}

/** Tries every sound strategy, and returns the answers of one that meets the most boards that can go wrong. */
export function longestStrategy() {
  const ways = remembered((board) =>
    safeSquares(board).map((square) => [square, quietAfter(board, square).filter(canGoWrong)]),
  );
  // Boards are taken fewest marks first, so none comes back, and those still waiting are the whole state.
  const inOrder = (boards) =>
    [...new Set(boards)].sort((a, b) => empties(b).length - empties(a).length || (a < b ? -1 : 1)).join();
  const longest = remembered((waiting) => {
    if (!waiting) return [];
    const [board, ...rest] = waiting.split(",");
    return ways(board)
      .map(([square, next]) => [[board, square], ...longest(inOrder([...rest, ...next]))])
      .reduce((best, each) => (each.length > best.length ? each : best));
  });
  const [empty, ...openings] = FIRST_BOARDS.map(shape);
  return new Map([...longest(empty), ...longest(inOrder(openings))]);
}
