import { cellAt, other, type Cells, type Mark, type Square } from "./board.ts";
import { countOnLine, type Line } from "./lines.ts";
import { endsOf, moved, STANDARD_RULES, type Move, type Rules } from "./rules.ts";

/** A move that would complete one or more of a player's lines, and the square that it goes to. */
export interface Threat {
  readonly mark: Mark;
  readonly move: Move;
  readonly square: Square;
  readonly lines: readonly Line[];
}

/** A move that does not win at once but makes two or more new threats, on these lines. */
export interface Fork extends Threat {
  /** The opponent has a threat once the move is made, and so wins first. */
  readonly fails: boolean;
}

export function linesCompletedBy(
  cells: Cells,
  mark: Mark,
  move: Move,
  rules: Rules = STANDARD_RULES,
): Line[] {
  const { from, to } = endsOf(move);
  return rules.lines.filter(
    ({ squares }) =>
      squares.includes(to) &&
      squares.every((each) => each === to || (each !== from && cellAt(cells, each) === mark)),
  );
}

/** In Morris a piece must be able to get there. */
export function threatsOf(cells: Cells, mark: Mark, rules: Rules = STANDARD_RULES): Threat[] {
  return rules
    .movesOpenTo(cells, mark)
    .map((move) => ({
      mark,
      move,
      square: endsOf(move).to,
      lines: linesCompletedBy(cells, mark, move, rules),
    }))
    .filter((threat) => threat.lines.length > 0);
}

export function threatsMadeBy(cells: Cells, mark: Mark, move: Move, rules: Rules = STANDARD_RULES): Threat[] {
  const threats = threatsOf(moved({ cells, turn: mark }, move).cells, mark, rules);
  const old = threats.length > 0 ? squaresOf(threatsOf(cells, mark, rules)) : [];
  return threats.filter(({ square }) => !old.includes(square));
}

export function forkAt(cells: Cells, mark: Mark, move: Move, rules: Rules = STANDARD_RULES): Fork | null {
  if (linesCompletedBy(cells, mark, move, rules).length > 0) return null;
  const made = threatsMadeBy(cells, mark, move, rules);
  if (made.length < 2) return null;
  const fails = threatsOf(moved({ cells, turn: mark }, move).cells, other(mark), rules).length > 0;
  return { mark, move, square: endsOf(move).to, lines: linesOf(made), fails };
}

export function forksOf(cells: Cells, mark: Mark, rules: Rules = STANDARD_RULES): Fork[] {
  return rules.movesOpenTo(cells, mark).flatMap((move) => forkAt(cells, mark, move, rules) ?? []);
}

export function linesOf(tactics: readonly Threat[]): Line[] {
  return tactics.flatMap(({ lines }) => lines);
}

export function squaresOf(found: readonly { readonly square: Square }[]): Square[] {
  return found.map(({ square }) => square);
}

/** The lines with none of the other side's marks on them. */
export function openLines(cells: Cells, mark: Mark, { lines }: Rules): Line[] {
  return lines.filter((line) => countOnLine(cells, line, other(mark)) === 0);
}
