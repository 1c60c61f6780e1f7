import type { Annotations, Highlight } from "../game/annotations.ts";
import { MARKS, type Cells } from "../game/board.ts";
import { completedLines } from "../game/lines.ts";
import type { Position } from "../game/position.ts";
import { endsOf, STANDARD_RULES, type Move, type Rules, type State } from "../game/rules.ts";
import { forksOf, threatsOf, type Fork } from "../game/tactics.ts";
import type { Rate } from "../solver/score.ts";
import { rateFromTable } from "../solver/solver.ts";

export const OVERLAYS = ["threats", "forks", "best", "values"] as const;
export type Overlay = (typeof OVERLAYS)[number];

export function finishedLines(cells: Cells, { lines }: Rules = STANDARD_RULES): Annotations {
  return { struck: MARKS.flatMap((mark) => completedLines(cells, mark, lines)) };
}

/** Two pieces may fork on the same square, which is tagged once: as failing only if both do. */
function onePerSquare(forks: readonly Fork[]): Fork[] {
  return forks.filter((fork) => {
    const rivals = forks.filter(({ square }) => square === fork.square);
    return fork === (rivals.findLast(({ fails }) => !fails) ?? rivals.at(-1));
  });
}

/** The overlays asked for, and any finished line. Best moves and values wait until `rate` knows them. */
export function overlaysOn(
  rules: Rules,
  rate: Rate,
  state: State,
  show: readonly Overlay[] = [],
): Annotations {
  const { cells } = state;
  if (rules.endingOf(state)) return finishedLines(cells, rules);
  const scored = show.includes("best") || show.includes("values") ? rate(state) : null;
  const moves = rules.legalMoves(state).map((move) => {
    const value = scored?.find((each) => each.move === move);
    return {
      ...endsOf(move),
      isBest: show.includes("best") && value?.verdict === "best",
      value: show.includes("values") && value ? { outcome: value.outcome, moves: value.moves } : null,
    };
  });
  const marks = moves.filter(({ from }) => from === null);
  return {
    threats: show.includes("threats") ? MARKS.flatMap((mark) => threatsOf(cells, mark, rules)) : [],
    forks: show.includes("forks") ? MARKS.flatMap((mark) => onePerSquare(forksOf(cells, mark, rules))) : [],
    best: marks.filter(({ isBest }) => isBest).map(({ to }) => to),
    values: marks.flatMap(({ to, value }) => (value ? [{ ...value, square: to }] : [])),
    slides: moves.flatMap(({ from, ...rest }) => (from === null ? [] : [{ from, ...rest }])),
  };
}

/** The same, for the standard game. */
export function annotate(position: Position, show: readonly Overlay[] = []): Annotations {
  return overlaysOn(STANDARD_RULES, rateFromTable, position, show);
}

export function highlightMove(move: Move): Highlight {
  const { from, to } = endsOf(move);
  return { squares: from === null ? [to] : [from, to] };
}
