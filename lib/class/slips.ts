// Why answers were wrong, for one pupil and for the class.
import { explainMove } from "../coach/explain.ts";
import { columnOf, other, rowOf } from "../game/board.ts";
import { grouped } from "../game/grouped.ts";
import type { Line } from "../game/lines.ts";
import { legalMoves } from "../game/position.ts";
import { remembered } from "../game/remembered.ts";
import { linesOf, squaresOf, threatsOf } from "../game/tactics.ts";
import { parseBoard } from "../puzzles/boards.ts";
import type { Entry } from "./log.ts";
import type { Cause, Commonest } from "./tiles.ts";

type Direction = NonNullable<Cause["direction"]>;

interface Slip {
  readonly kind: Cause["kind"];
  readonly board: string | null;
  readonly square: number;
  /** Of the lines that she overlooked. */
  readonly directions: readonly Direction[];
}

/** This many misses, with no two first-time right answers in a row since, and she is stuck. */
const MISSES_WHEN_STUCK = 3;

function directionOf({ squares: [first = 1, second = 1] }: Line): Direction {
  return rowOf(first) === rowOf(second)
    ? "rows"
    : columnOf(first) === columnOf(second)
      ? "columns"
      : "diagonals";
}

/** Null for a best move. That was a good start, and the miss that followed it has an entry of its own. */
export const slipOn = remembered(
  (board: string | null, square: number) => `${board} ${square}`,
  (board, square): Slip | null => {
    const read = board === null ? null : parseBoard(board);
    if (!read?.ok || !legalMoves(read.value.position).includes(square))
      return { kind: "other", board: null, square, directions: [] };
    const { position } = read.value;
    const { verdict, reason } = explainMove(position, square);
    if (verdict === "best") return null;
    const wins = threatsOf(position.cells, position.turn);
    const urgent = wins.length > 0 ? wins : threatsOf(position.cells, other(position.turn));
    if (urgent.length > 0 && !squaresOf(urgent).includes(square))
      return {
        kind: wins.length > 0 ? "win" : "block",
        board,
        square,
        directions: linesOf(urgent).map(directionOf),
      };
    const isForked = reason.tag === "allows-fork" || reason.tag === "forces-fork";
    const kind = reason.tag === "missed-fork" ? "fork" : isForked ? "forked" : "other";
    return { kind, board, square, directions: [] };
  },
);

function slipsIn(entries: readonly Entry[]): Slip[] {
  return entries.flatMap(
    ({ outcome, board, given: [square = 0] }) => (outcome === "missed" && slipOn(board, square)) || [],
  );
}

/** The largest of the groups, or the earliest of those that tie. */
function largest<T>(groups: Map<string, T[]>, sizeOf = (group: T[]): number => group.length): T[] {
  return [...groups.values()].reduce((most, group) => (sizeOf(group) > sizeOf(most) ? group : most), []);
}

/** What she keeps getting wrong in one activity, or null if she is getting on. */
export function causeIn(entries: readonly Entry[]): Cause | null {
  const tried = new Set<string>();
  let [from, run] = [0, 0];
  entries.forEach(({ outcome, question, board, attempt }, index) => {
    const asked = `${question ?? attempt} ${board}`;
    if (outcome === "missed") run = 0;
    else if (["right", "win", "draw"].includes(outcome) && !tried.has(asked)) run += 1;
    if (run >= 2) from = index + 1;
    tried.add(asked);
  });
  const slips = slipsIn(entries.slice(from));
  if (slips.length < MISSES_WHEN_STUCK) return null;

  const alike = largest(grouped(slips, ({ kind }) => kind));
  const [first] = alike;
  if (!first || first.kind === "other" || alike.length < 2)
    return { kind: "other", count: slips.length, direction: null, isOneBoard: false };
  const [direction = null, ...rest] = new Set(alike.flatMap(({ directions }) => directions));
  return {
    kind: first.kind,
    count: alike.length,
    direction: rest.length > 0 ? null : direction,
    isOneBoard: alike.every(({ board }) => board === first.board),
  };
}

/** The kind of mistake that most pupils have made, and the board on which most of them made it. */
export function commonestIn(everyone: readonly (readonly Entry[])[]): Commonest | null {
  const slips = everyone.flatMap((entries, pupil) =>
    slipsIn(entries).flatMap((slip) => (slip.board ? { ...slip, board: slip.board, pupil } : [])),
  );
  const pupilsIn = (group: typeof slips): number => new Set(group.map(({ pupil }) => pupil)).size;
  const alike = largest(
    grouped(slips, ({ kind }) => kind),
    pupilsIn,
  );
  const onBoard = largest(
    grouped(alike, ({ board }) => board),
    pupilsIn,
  );
  const [first] = onBoard;
  if (!first) return null;
  const firstOfEach = onBoard.filter((slip) => slip === onBoard.find(({ pupil }) => pupil === slip.pupil));
  return {
    kind: first.kind,
    pupils: pupilsIn(alike),
    board: first.board,
    squares: firstOfEach.map(({ square }) => square),
  };
}
