import { cellAt, type Cell, type Cells, type Mark, type Square } from "./board.ts";
import { accept, refuse, type Parsed, type Refusal } from "./parsed.ts";
import { playAll, type Position } from "./position.ts";
import { squaresPlayed } from "./record.ts";
import { endsOf, slide, STANDARD_RULES, type Move, type Rules, type State } from "./rules.ts";
import { checkSetup } from "./setup.ts";

export function formatCells(cells: Cells): string {
  return cells.join("");
}

/** Reads position text: an X, O or - for each square, in either case. */
function parseCells(text: string, size = 9): Parsed<Cells> {
  const stranger = /[^xo-]/iu.exec(text)?.[0];
  if (stranger !== undefined) return refuse("unreadable", { tag: "game.strange-cell", stranger });
  const count = text.length;
  return count === size
    ? accept([...text.toUpperCase()] as Cell[])
    : refuse("unreadable", { tag: count < size ? "game.too-few-cells" : "game.too-many-cells", size, count });
}

export function parseMark(text: string): Parsed<Mark> {
  const mark = text.toUpperCase();
  return mark === "X" || mark === "O"
    ? accept(mark)
    : refuse("unreadable", { tag: "game.not-a-player", text });
}

export function parsePosition(
  text: string,
  turnText?: string,
  rules: Rules = STANDARD_RULES,
): Parsed<Position> {
  const cells = parseCells(text, rules.side ** 2);
  if (!cells.ok) return cells;
  const turn = turnText === undefined ? accept(undefined) : parseMark(turnText);
  return turn.ok ? checkSetup(cells.value, turn.value, rules) : turn;
}

export function formatMoves(moves: readonly Move[], rules: Rules = STANDARD_RULES): string {
  return moves.join(rules.separators[0]);
}

/** Reads square numbers run together, like 159. */
function parseSquares(text: string): Parsed<Square[]> {
  const stranger = /[^1-9]/u.exec(text)?.[0];
  return stranger === undefined
    ? accept([...text].map(Number))
    : refuse("unreadable", { tag: "game.not-a-square", stranger });
}

/** Reads the move with this number in its list, and says which rule it breaks, if any. */
function parseMove(rules: Rules, state: State, text: string, number: number): Parsed<Move> {
  const { cells, turn } = state;
  const squares = /^\d+(-\d+)?$/.test(text) ? text.split("-").map(Number) : [];
  const [first, second] = squares;
  if (first === undefined || squares.some((square) => square < 1 || square > cells.length))
    return refuse("unreadable", { tag: "game.not-a-move", number, text, size: cells.length });
  const move = second === undefined ? first : slide(first, second);
  const legal = rules.legalMoves(state);
  if (legal.includes(move)) return accept(move);

  const { from, to } = endsOf(move);
  const { side } = rules;
  const winner = rules.endingOf(state);
  if (winner && winner !== "draw")
    return refuse("play-after-win", { tag: "game.move-after-win", number, winner });
  if (state.isThirdTime) return refuse("play-after-win", { tag: "game.move-after-draw", number });
  if (cellAt(cells, to) !== "-")
    return refuse("square-taken", { tag: "game.move-taken", number, square: to, side });
  if (from === null) return refuse("mark-count", { tag: "game.no-piece-left", number, turn });
  if (!rules.pieces) return refuse("unreadable", { tag: "game.no-slides", number });
  if (typeof legal[0] === "number") return refuse("unreadable", { tag: "game.slide-too-soon", number, turn });
  if (cellAt(cells, from) !== turn)
    return refuse("wrong-turn", { tag: "game.no-piece-there", number, from, turn, side });
  return refuse("unreadable", { tag: "game.slide-too-far", number, from, to, side });
}

/** The moves up to the first that cannot be played, and what is wrong with the list. */
export interface MovesRead {
  readonly moves: readonly Move[];
  readonly problem: Refusal | null;
}

export function readMoves(start: State, text: string, rules: Rules = STANDARD_RULES): MovesRead {
  const { separators } = rules;
  const isDotted = !separators.includes("") || (separators.includes(".") && text.includes("."));
  // Among digits, a stray character is likelier to be the cause than the illegal move that comes before it.
  const digits = isDotted ? null : parseSquares(text);
  const stray = digits && !digits.ok ? digits.error : null;
  const moves: Move[] = [];
  let state = start;
  for (const word of isDotted ? text.split(".").filter(Boolean) : text) {
    const move = parseMove(rules, state, word, moves.length + 1);
    if (!move.ok) return { moves, problem: stray ?? move.error };
    moves.push(move.value);
    state = rules.play(state, move.value);
  }
  return { moves, problem: null };
}

/** The standard game's moves, all of them or none. */
export function parseMoves(start: Position, text: string): Parsed<Square[]> {
  const { moves, problem } = readMoves(start, text);
  return problem ? { ok: false, error: problem } : accept(squaresPlayed(moves));
}

/** Plays moves that may be illegal, and names the first one that is. */
export function checkMoves(start: Position, moves: readonly Square[]): Parsed<Position> {
  const parsed = parseMoves(start, formatMoves(moves));
  return parsed.ok ? accept(playAll(start, moves)) : parsed;
}
