// The boards that are dealt at random: the wins and blocks of a run, and the repair round after a miss.
import { MARKS, other, SQUARES, type Cell } from "../../game/board.ts";
import { LINES, type Line } from "../../game/lines.ts";
import { isOver, legalMoves, marksPlaced, type Position } from "../../game/position.ts";
import { pick, shuffled, type Random } from "../../game/random.ts";
import { linesOf, threatsOf } from "../../game/tactics.ts";
import { disguised } from "../../puzzles/puzzle.ts";
import { outlookOf } from "../../solver/solver.ts";
import { isLosing, isQuiet, patternKey, winningSquares } from "./boards.ts";

export interface Sample {
  readonly kind: "win" | "win-not-block" | "block";
  readonly line: Line;
}

/** A diagonal crosses every other line, so only a row or a column can be won beside a threat. */
const ROWS_AND_COLUMNS = LINES.slice(0, 6);

/** A win and a block on each line. Half the wins have a threat to tempt her. */
export function samplesFor(random: Random): Sample[] {
  const tempting = shuffled(ROWS_AND_COLUMNS, random).slice(0, LINES.length / 2);
  const samples = LINES.flatMap((line): Sample[] => [
    { kind: tempting.includes(line) ? "win-not-block" : "win", line },
    { kind: "block", line },
  ]);
  return shuffled(samples, random);
}

/** The rarest board that is asked for takes a few hundred. */
const MOST_TRIES = 100_000;

/** Scatters marks until they make a position that fits, is not lost already, and is like none that she has seen. */
function deal(
  counts: readonly number[],
  fits: (position: Position) => boolean,
  seen: readonly Position[],
  random: Random,
): Position {
  const patterns = new Set(seen.map(patternKey));
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const [count, turn] = [pick(counts, random), pick(MARKS, random)];
    const marks = SQUARES.map((place): Cell => (place > count ? "-" : place % 2 ? other(turn) : turn));
    const position = { cells: shuffled(marks, random), turn };
    if (isOver(position) || outlookOf(position) === "loss") continue;
    if (fits(position) && !patterns.has(patternKey(position))) return position;
  }
  throw new Error("No position fits");
}

export function dealSample({ kind, line }: Sample, seen: readonly Position[], random: Random): Position {
  function fits({ cells, turn }: Position): boolean {
    const [own, theirs] = [threatsOf(cells, turn), threatsOf(cells, other(turn))];
    const lines = linesOf(kind === "block" ? theirs : own);
    if (lines.length !== 1 || lines[0]?.squares.join() !== line.squares.join()) return false;
    if (kind === "block") return own.length === 0;
    return kind === "win" ? theirs.length === 0 : theirs.some(({ square }) => square !== own[0]?.square);
  }
  return deal([3, 4, 5, 6], fits, seen, random);
}

export type Gap = "win" | "block" | "opening" | "fork";

export const GAP_LESSONS: Readonly<Record<Gap, string>> = {
  win: "take-the-win",
  block: "blocks",
  opening: "openings",
  fork: "stopping-forks",
};

/** The idea that a miss in this position lacked. */
export function gapIn(position: Position): Gap {
  if (!isQuiet(position)) return winningSquares(position).length > 0 ? "win" : "block";
  return marksPlaced(position) <= 2 ? "opening" : "fork";
}

export const REPAIR_LENGTH = 3;

/** The board that she missed, in a new disguise, and then others on the same idea. */
export function repairRound(missed: Position, random: Random): Position[] {
  const gap = gapIn(missed);
  const fits = (position: Position): boolean =>
    gapIn(position) === gap && legalMoves(position).some((square) => isLosing({ position, square }));
  const round = [disguised(missed, random)];
  while (round.length < REPAIR_LENGTH) round.push(deal([1, 2, 3, 4, 5], fits, round, random));
  return round;
}
