// A board in words: what is written on it, and what a screen reader hears.
import t from "#messages/board";
import { slidesOnShow, type Annotations, type Hint } from "../game/annotations.ts";
import { cellAt, MARKS, sideOf, squaresHolding, type Cells, type Square } from "../game/board.ts";
import { labelsOf, moveName, worthName } from "./forms.ts";

export type TacticTag = Hint & { readonly text: string };

/** The threats and forks on a square, as they are both written there and spoken. */
export function tacticsOn(square: Square, { threats = [], forks = [] }: Annotations): TacticTag[] {
  const here = (hint: Hint): boolean => hint.square === square;
  return [
    ...threats.filter(here).map((each) => ({ ...each, text: t(each.isDanger ? "danger" : "threat", each) })),
    ...forks.filter(here).map((each) => ({ ...each, text: t(each.fails ? "failing-fork" : "fork", each) })),
  ];
}

/** Slides are spoken on their pieces or, once one is picked up, on the squares that it can reach. */
function slidesOn(square: Square, side: number, annotations: Annotations): string[] {
  const { picked = null } = annotations;
  if (square === picked) return [t("picked-up")];
  return slidesOnShow(annotations)
    .filter(({ from, to }) => square === (picked === null ? from : to))
    .map(({ to, isBest, value }) =>
      labelsOf(
        picked === null ? t("slide-to", { square: to, side }) : t("slide-here"),
        isBest && t("best"),
        value && worthName(value),
      ),
    );
}

function drawnOn(square: Square, side: number, annotations: Annotations): string {
  const { best = [], values = [], labels = [] } = annotations;
  return labelsOf(
    ...tacticsOn(square, annotations).map((tag) => tag.text),
    best.includes(square) && t("best"),
    ...values.filter((value) => value.square === square).map(worthName),
    ...labels.filter((label) => label.square === square).map((label) => label.spoken),
    ...slidesOn(square, side, annotations),
  );
}

/** "top right, empty, X threat, best move, draws". */
export function describeSquare(cells: Cells, square: Square, annotations: Annotations = {}): string {
  const [cell, side] = [cellAt(cells, square), sideOf(cells)];
  return labelsOf(
    moveName(square, side),
    cell === "-" ? t("empty") : cell,
    drawnOn(square, side, annotations),
  );
}

/** A whole board in a sentence or two, for a picture that cannot be explored square by square. */
export function describeBoard(cells: Cells, annotations: Annotations = {}): string {
  const side = sideOf(cells);
  const marks = MARKS.flatMap((mark) => {
    const squares = squaresHolding(cells, mark);
    return squares.length > 0 ? [t("marks", { mark, squares, side })] : [];
  });
  const drawn = cells.flatMap((_, index) => {
    const labels = drawnOn(index + 1, side, annotations);
    return labels ? [t("drawn-on", { square: index + 1, labels, side })] : [];
  });
  return [...(marks.length > 0 ? marks : [t("empty-board")]), ...drawn].join(" ");
}
