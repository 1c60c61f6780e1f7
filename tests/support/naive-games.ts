// The oracle for all five games. Like naive.ts it shares no code with lib/. A slide is written "5-2".
import { flip, put, solved } from "./naive.ts";

/** Thrown when a claim depends on a move that cannot be made. */
export class Impossible extends Error {}

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const target = (move) => (typeof move === "number" ? move : Number(move.split("-")[1]));
export const origin = (move) => (typeof move === "number" ? null : Number(move.split("-")[0]));
export const distinct = (items) => [...new Set(items)];

function straightRuns(side, length) {
  const squares = upTo(side * side);
  const column = (square) => (square - 1) % side;
  return [1, side, side + 1, side - 1]
    .flatMap((step) => squares.map((first) => upTo(length).map((nth) => first + (nth - 1) * step)))
    .filter((run) => run.at(-1) <= squares.length)
    .filter((run) =>
      run.slice(1).every((square, index) => Math.abs(column(square) - column(run[index])) < 2),
    );
}

/** A board and a side to move. `history` has every position so far, in a game where they can repeat. */
class Spot {
  known = new Map();
  constructor(game, board, turn, history?) {
    Object.assign(this, { game, board, turn, history, key: board + turn });
  }
  once(name, work) {
    if (!this.known.has(name)) this.known.set(name, work());
    return this.known.get(name);
  }
  count(line, cell) {
    return line.filter((square) => this.board[square - 1] === cell).length;
  }
  linesOf(mark) {
    return this.once(`lines${mark}`, () =>
      this.game.lines.filter((line) => line.every((square) => this.board[square - 1] === mark)),
    );
  }
  get timesSeen() {
    return this.history?.filter((key) => key === this.key).length ?? 1;
  }
  get ending() {
    const maker = ["X", "O"].find((mark) => this.linesOf(mark).length > 0);
    if (maker) return this.game.lineLoses ? flip(maker) : maker;
    return this.timesSeen > 2 || !this.board.includes("-") ? "draw" : null;
  }
  /** What `mark` could do if it were to move. */
  movesOf(mark) {
    return this.once(`moves${mark}`, () => {
      const holding = (cell) => this.game.squares.filter((square) => this.board[square - 1] === cell);
      if (holding(mark).length !== this.game.pieces) return holding("-");
      const areNeighbours = (from, to) =>
        this.game.lines.some(
          (line) => line.includes(from) && line.includes(to) && [from, to].includes(line[1]),
        );
      return holding(mark).flatMap((from) =>
        holding("-").flatMap((to) => (areNeighbours(from, to) ? `${from}-${to}` : [])),
      );
    });
  }
  get moves() {
    return this.once("moves", () => (this.ending ? [] : this.movesOf(this.turn)));
  }
  after(move, mark = this.turn) {
    return this.once(mark === this.turn ? move : mark + move, () => {
      if (!this.movesOf(mark).includes(move)) throw new Impossible();
      const board = put(origin(move) ? put(this.board, origin(move), "-") : this.board, target(move), mark);
      return this.game.at(board, flip(mark), this.history && [...this.history, board + flip(mark)]);
    });
  }
  /** The result with best play and, unless it is a draw, how many plies it takes. */
  get value() {
    return this.once("value", () =>
      this.ending ? { result: this.ending, plies: 0 } : this.game.solve(this),
    );
  }
  /** The moves with which `mark` could make a line. */
  threatsOf(mark) {
    return this.once(`threats${mark}`, () => {
      const nearly = this.game.lines.filter((line) => this.count(line, mark) === line.length - 1);
      return this.movesOf(mark).flatMap((move) => {
        const lines = nearly.filter((line) => line.includes(target(move)) && !line.includes(origin(move)));
        return lines.length > 0 ? { move, square: target(move), lines } : [];
      });
    });
  }
}

const DRAW = { result: "draw", plies: 0 };

/** Works back from the endings, a ply at a time. What is never reached is a draw, as is a third visit. */
function byWorkingBack() {
  const tables = new Map();
  function tableOf(game, drawn) {
    const spots = new Set(["X", "O"].map((turn) => game.at("---------", turn)));
    for (const spot of spots) for (const move of spot.moves) spots.add(spot.after(move));
    const values = new Map([...spots].filter((spot) => spot.ending).map((spot) => [spot, spot.value]));
    let open = [...spots]
      .filter((spot) => !spot.ending && !drawn.includes(spot.key))
      .map((spot) => ({ spot, nexts: spot.moves.map((move) => spot.after(move)) }));
    for (let plies = 1, before = -1; values.size !== before; plies++) {
      before = values.size;
      const settled = open.flatMap(({ spot, nexts }) => {
        const results = nexts.map((next) => values.get(next)?.result);
        if (results.includes(spot.turn)) return [[spot, spot.turn]];
        return results.every((result) => result === flip(spot.turn)) ? [[spot, flip(spot.turn)]] : [];
      });
      for (const [spot, result] of settled) values.set(spot, { result, plies });
      open = open.filter(({ spot }) => !values.has(spot));
    }
    return values;
  }
  return (spot) => {
    const { game, board, turn, key, history = [] } = spot;
    const twice = distinct(history.filter((each, index) => history.indexOf(each) < index));
    // A quickest win never comes back to where it started, so this position's own repeat is no obstacle.
    const drawn = twice.filter((each) => each !== key).sort();
    if (!tables.has(drawn.join())) tables.set(drawn.join(), tableOf(game, drawn));
    return tables.get(drawn.join()).get(game.at(board, turn)) ?? DRAW;
  };
}

/** Asks whether either side can force a line in one move, then in two, and so on. */
function byLookingAhead() {
  const known = new Map();
  function search(game, board, turn, mark, moves) {
    const gapsOf = (player) =>
      game.lines
        .filter((line) => !line.some((square) => board[square - 1] === flip(player)))
        .map((line) => line.filter((square) => board[square - 1] === "-"));
    const gaps = gapsOf(mark).filter((gap) => gap.length <= moves);
    // Erdős and Selfridge: below this weight of open lines, the defender can block them all.
    const weight = (some) => some.reduce((sum, gap) => sum + 2 ** -gap.length, 0);
    if (weight(gaps) < (turn === mark ? 0.5 : 1)) return false;
    const lastSquare = (player) => (player === mark ? gaps : gapsOf(player)).find((gap) => gap.length === 1);
    if (lastSquare(turn)) return turn === mark;
    const choices =
      lastSquare(flip(turn)) ??
      game.squares
        .filter((square) => board[square - 1] === "-")
        .map((square) => [square, weight(gaps.filter((gap) => gap.includes(square)))])
        .sort((first, second) => second[1] - first[1])
        .map(([square]) => square);
    const wins = (square) =>
      canWin(game, put(board, square, turn), flip(turn), mark, moves - Number(turn === mark));
    return turn === mark ? choices.some(wins) : choices.every(wins);
  }
  function canWin(game, board, turn, mark, moves) {
    const key = board + turn + mark + moves;
    if (!known.has(key)) known.set(key, search(game, board, turn, mark, moves));
    return known.get(key);
  }
  return ({ game, board, turn, moves: empty }) => {
    for (const plies of upTo(empty.length)) {
      const result = plies % 2 ? turn : flip(turn);
      if (canWin(game, board, turn, result, Math.ceil(plies / 2))) return { result, plies };
    }
    return DRAW;
  };
}

function naiveGame(side, length, solve, more = {}) {
  const spots = new Map();
  const game = { side, squares: upTo(side * side), lines: straightRuns(side, length), solve, ...more, at };
  function at(board, turn, history?) {
    if (history) return new Spot(game, board, turn, history);
    if (!spots.has(board + turn)) spots.set(board + turn, new Spot(game, board, turn));
    return spots.get(board + turn);
  }
  return game;
}

export const NAIVE_GAMES = {
  standard: naiveGame(3, 3, ({ board, turn }) => solved(board, turn)),
  misere: naiveGame(3, 3, byWorkingBack(), { lineLoses: true }),
  morris: naiveGame(3, 3, byWorkingBack(), { pieces: 3 }),
  "4x4-3": naiveGame(4, 3, byLookingAhead()),
  "4x4-4": naiveGame(4, 4, byLookingAhead()),
};

/**
 * What a fact is about: `move`, played by `me` from `before` to `after`. `now` is the position on show,
 * which is `after` unless it is given.
 */
export function sceneOf(before, move?, more = {}) {
  const after = move === undefined ? undefined : before.after(move);
  return { before, move, after, now: after ?? before, me: before.turn, them: flip(before.turn), ...more };
}

export const keyOf = (item) => String(item.squares ?? item);
/** The same squares, or the same lines, in any order. */
export const sameSet = (first, second) =>
  first.length === second.length && first.map(keyOf).sort().join(" ") === second.map(keyOf).sort().join(" ");
export const same = (first, second) => first.length > 0 && sameSet(first, second);

export const through = (spot, move) => spot.game.lines.filter((line) => line.includes(target(move)));
export const openThrough = (spot, move, mark) =>
  through(spot, move).filter((line) => spot.count(line, flip(mark)) === 0);
/** The lines that `mark` has started, and that the move would spoil. */
export const cutBy = (spot, move, mark) =>
  openThrough(spot, move, mark).filter((line) => spot.count(line, mark) > 0);
export const squaresIn = (threats) => distinct(threats.map(({ square }) => square));
export const linesIn = (threats) => threats.flatMap(({ lines }) => lines);
export const hasThreat = (spot, mark) => spot.threatsOf(mark).length > 0;
export const finishedBy = (spot, move, mark = spot.turn) =>
  linesIn(spot.threatsOf(mark).filter((threat) => threat.move === move));
export const blockedBy = (spot, move) =>
  linesIn(spot.threatsOf(flip(spot.turn)).filter(({ square }) => square === target(move)));
export const threatsMadeBy = (spot, move, mark = spot.turn) =>
  spot
    .after(move, mark)
    .threatsOf(mark)
    .filter(({ square }) => !squaresIn(spot.threatsOf(mark)).includes(square));
export const forksOf = (spot, mark) =>
  spot.once(`forks${mark}`, () =>
    spot
      .movesOf(mark)
      .filter(
        (move) =>
          finishedBy(spot, move, mark).length === 0 && squaresIn(threatsMadeBy(spot, move, mark)).length > 1,
      ),
  );

export const resultOf = (spot, move) => spot.after(move).value.result;
export const movesThat = (spot, result) => spot.moves.filter((move) => resultOf(spot, move) === result);
export const winsBy = (spot, move) => resultOf(spot, move) === spot.turn;
export const trapsIn = (spot) => movesThat(spot, flip(spot.turn)).length;
/** How many moves of its own the winner needs. */
export const winnersMoves = ({ turn, value }) =>
  (value.result === turn ? Math.ceil : Math.floor)(value.plies / 2);

export function worthOf(spot, move) {
  const next = spot.after(move);
  if (next.value.result === "draw") return { outcome: "draw", moves: 0 };
  return winsBy(spot, move)
    ? { outcome: "win", moves: winnersMoves(next) + 1 }
    : { outcome: "loss", moves: winnersMoves(next) };
}

export function gradeOf(spot, move) {
  const [{ result, plies }, next] = [spot.value, spot.after(move).value];
  if (next.result !== result) return "mistake";
  if (result === "draw") return "best";
  const isBest = next.plies + 1 === plies;
  return result === spot.turn ? (isBest ? "best" : "slower") : isBest ? "try" : "quicker";
}

export const isBest = (spot, move) => ["best", "try"].includes(gradeOf(spot, move));
export const bestOf = (spot) => spot.once("best", () => spot.moves.filter((move) => isBest(spot, move)));
