import clsx from "clsx";
import type { ReactElement } from "react";
import t from "#messages/board";
import type { SlideNote } from "@/lib/game/annotations.ts";
import { CELL, centreOf, moveTo } from "./geometry.ts";
import { STAR } from "./SquareNotes.tsx";
import styles from "./Layers.module.css";

interface Props {
  readonly side: number;
  readonly slides: readonly SlideNote[];
  /** The slides are those of a piece in hand, so each gets an arrow. */
  readonly isPicked: boolean;
}

/** No two slides share a stretch of line, so each has its arrow, star and value there. */
export function Slides({ side, slides, isPicked }: Props): ReactElement {
  return (
    <>
      {slides.map(({ from, to, isBest, value }) => {
        const [start, end] = [centreOf(from, side), centreOf(to, side)];
        const [across, down] = [(end.x - start.x) / CELL, (end.y - start.y) / CELL];
        const length = Math.hypot(across, down) * CELL;
        const angle = (Math.atan2(down, across) * 180) / Math.PI;
        return (
          <g key={`${from}-${to}`} transform={moveTo(from, side)}>
            {(isPicked || isBest) && (
              <path
                className={styles.arrow}
                transform={`rotate(${angle})`}
                d={`M${length * 0.29} 0H${length - 11}m-7-6l7 6l-7 6`}
              />
            )}
            <g transform={`translate(${across * 52} ${down * 52})`}>
              {value && (
                <g className={clsx(styles.value, styles[value.outcome])}>
                  <rect x={-18} y={-13} width={36} height={26} rx={5} />
                  <text y={value.outcome === "draw" ? 0 : -5.5}>{t("outcome", value)}</text>
                  {value.outcome !== "draw" && <text y={5.5}>{t("distance", value)}</text>}
                </g>
              )}
              {isBest && (
                <path
                  className={styles.star}
                  d={STAR}
                  transform={value ? "translate(-20 -16) scale(0.6)" : "scale(0.85)"}
                />
              )}
            </g>
          </g>
        );
      })}
    </>
  );
}
