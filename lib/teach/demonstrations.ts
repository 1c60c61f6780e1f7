import type { Overlay } from "../coach/overlays.ts";
import type { Annotations, Highlight } from "../game/annotations.ts";
import type { Cells } from "../game/board.ts";
import { linesThrough } from "../game/lines.ts";
import { parsePosition } from "../game/notation.ts";
import { orThrow } from "../game/parsed.ts";
import { emptyPosition, playAll, type Position } from "../game/position.ts";
import { exploreHref, showParams } from "../input/link.ts";
import { CARD_LABELS } from "../learn/fifteen.ts";
import { perfectLine } from "../solver/solver.ts";

interface Demonstration {
  readonly id: "eight-lines" | "forced-block" | "fork" | "opposite-corners" | "computer" | "draw" | "fifteen";
  readonly href: string;
  readonly picture: { readonly cells: Cells; readonly annotations: Annotations };
}

const positionOf = (cells: string): Position => orThrow(parsePosition(cells));

function pictureOf({ cells }: Position, highlights: readonly Highlight[] = []): Demonstration["picture"] {
  return { cells, annotations: { highlights } };
}

/** A game that the clicker steps through, with what a reveal shows. */
function presentedGame(cells: string, next: string, show: readonly Overlay[]): string {
  return exploreHref({ start: positionOf(cells), moves: [] }, { next, ...showParams(show), present: "1" });
}

export const DEMONSTRATIONS: readonly Demonstration[] = [
  {
    id: "eight-lines",
    href: "/learn/eight-lines/?present=1",
    picture: pictureOf(emptyPosition(), linesThrough(1)),
  },
  {
    id: "forced-block",
    href: presentedGame("XX--O----", "3746", ["threats", "best"]),
    picture: pictureOf(positionOf("XX--O----")),
  },
  {
    id: "fork",
    href: presentedGame("XO-------", "59734", ["threats", "forks"]),
    picture: pictureOf(positionOf("XO--X-X-O"), [{ squares: [1, 4, 7] }, { squares: [3, 5, 7] }]),
  },
  {
    id: "opposite-corners",
    href: presentedGame("X---O---X", "3748", ["threats", "values"]),
    picture: pictureOf(positionOf("X---O---X")),
  },
  {
    id: "computer",
    href: "/play/?opponent=blocker&present=1",
    picture: pictureOf(positionOf("--O-X----")),
  },
  {
    id: "draw",
    href: "/learn/always-a-draw/?present=1",
    picture: pictureOf(playAll(emptyPosition(), perfectLine(emptyPosition()))),
  },
  {
    id: "fifteen",
    href: "/learn/fifteen/?present=1",
    picture: { cells: emptyPosition().cells, annotations: { labels: CARD_LABELS } },
  },
];
