import type { ReactElement } from "react";
import { sideOf, type Mark } from "@/lib/game/board.ts";
import type { Picture } from "@/lib/views/picture.ts";
import { CELL, centreOf, pathThrough } from "../board/geometry.ts";
import { MARK_STROKES } from "../board/Marks.tsx";
import styles from "./MiniBoard.module.css";

interface Props {
  readonly picture: Picture;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** A board inside a larger SVG, with its top left corner at (x, y). */
export function MiniBoard({ picture, x, y, size }: Props): ReactElement {
  const paths = miniPaths(picture);
  return (
    <g className={styles.board} transform={`translate(${x} ${y}) scale(${size / paths.extent})`}>
      {(["last", "grid", "X", "O", "struck"] as const).map(
        (ink) => paths[ink] && <path key={ink} className={styles[ink]} d={paths[ink]} />,
      )}
    </g>
  );
}

type MiniPaths = Readonly<Record<Mark | "grid" | "last" | "struck", string>> & {
  readonly extent: number;
};

const strokesByPlace = new Map<string, string>();

function strokesAt(mark: Mark, square: number, side: number): string {
  const key = `${mark}${square}/${side}`;
  let strokes = strokesByPlace.get(key);
  if (!strokes) {
    const { x, y } = centreOf(square, side);
    let index = 0;
    strokes = MARK_STROKES[mark]
      .join("")
      .replace(/-?[\d.]+/g, (value) => ` ${Number(value) + (index++ % 2 ? y : x)}`);
    strokesByPlace.set(key, strokes);
  }
  return strokes;
}

/** The board's own pen strokes, joined into one path for each ink, since hundreds of boards are drawn at once. */
export function miniPaths({ cells, last, struck, tracks }: Picture): MiniPaths {
  const side = sideOf(cells);
  const extent = side * CELL;
  const marks = (mark: Mark): string =>
    cells.map((cell, index) => (cell === mark ? strokesAt(mark, index + 1, side) : "")).join("");
  const rules = Array.from({ length: side - 1 }, (_, index) => (index + 1) * CELL);
  const centre = last === null ? null : centreOf(last, side);
  return {
    extent,
    X: marks("X"),
    O: marks("O"),
    grid: (
      tracks?.map((squares) => pathThrough(squares, side)) ??
      rules.map((place) => `M${place} 6V${extent - 6}M6 ${place}H${extent - 6}`)
    ).join(""),
    last: centre ? `M${centre.x - CELL / 2} ${centre.y - CELL / 2}h${CELL}v${CELL}h${-CELL}z` : "",
    struck: struck.map((squares) => pathThrough(squares, side, 36)).join(""),
  };
}
