import type { ReactElement } from "react";
import { sideOf, type Cells, type Mark } from "@/lib/game/board.ts";
import { CELL, moveTo } from "./geometry.ts";
import styles from "./Board.module.css";

/** Slightly bowed, as a pen would leave them, around the centre of a square. */
export const MARK_STROKES: Readonly<Record<Mark, readonly string[]>> = {
  X: ["M-24-25Q-2-1 25 25", "M24-26Q2 0-25 25"],
  O: ["M3-28C-14-29-27-17-27 1C-27 17-15 28 0 28C16 28 27 16 27-1C27-16 16-27-1-28"],
};

export function Grid({ side }: { readonly side: number }): ReactElement {
  const far = side * CELL - 7;
  const middle = (side * CELL) / 2;
  const strokes = Array.from({ length: side - 1 }, (_, index) => {
    const place = (index + 1) * CELL;
    const bow = index % 2 === 0 ? 1.5 : -1.5;
    return `M${place} 7Q${place + bow} ${middle} ${place} ${far}M7 ${place}Q${middle} ${place - bow} ${far} ${place}`;
  });
  return <path className={styles.grid} d={strokes.join("")} />;
}

/** A mark by itself, for someone who cannot read its name. */
export function MarkPicture({ mark }: { readonly mark: Mark }): ReactElement {
  return (
    <svg className={`${styles.markPicture} ${styles[mark]}`} viewBox="-36 -36 72 72" aria-hidden="true">
      <path d={MARK_STROKES[mark].join("")} />
    </svg>
  );
}

export function Marks({ cells, scale }: { readonly cells: Cells; readonly scale?: number }): ReactElement {
  const side = sideOf(cells);
  return (
    <g className={styles.marks}>
      {cells.map(
        (cell, index) =>
          cell !== "-" && (
            <g
              key={`${index}${cell}`}
              className={styles[cell]}
              transform={moveTo(index + 1, side) + (scale ? ` scale(${scale})` : "")}
            >
              {MARK_STROKES[cell].map((stroke) => (
                <path key={stroke} d={stroke} pathLength={1} />
              ))}
            </g>
          ),
      )}
    </g>
  );
}
