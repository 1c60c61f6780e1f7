import type { ReactElement } from "react";
import type { Cells } from "@/lib/game/board.ts";
import type { Rules } from "@/lib/game/rules.ts";
import { useWho } from "../stage/who.ts";
import { CELL, centreOf, pathThrough } from "./geometry.ts";
import { Grid } from "./Marks.tsx";
import styles from "./Layers.module.css";

/** The grid with its rows and columns numbered, since that is how the coach names its squares. */
export function Coordinates({ side }: { readonly side: number }): ReactElement {
  return (
    <>
      <Grid side={side} />
      {Array.from({ length: side }, (_, index) => (
        <g key={index} className={styles.coordinates}>
          <text x={(index + 0.5) * CELL} y={6}>
            {index + 1}
          </text>
          <text x={5} y={(index + 0.5) * CELL}>
            {index + 1}
          </text>
        </g>
      ))}
    </>
  );
}

export function tracksPath({ lines, side }: Rules): string {
  return lines.map(({ squares }) => pathThrough(squares, side)).join("");
}

interface TracksProps {
  readonly rules: Rules;
  readonly cells: Cells;
  readonly picked: number | null;
}

/** The lines that pieces slide along, with a point where they meet and a counter under each mark. */
export function Tracks({ rules, cells, picked }: TracksProps): ReactElement {
  const hasClass = useWho() === "class";
  return (
    <>
      <path className={styles.tracks} d={tracksPath(rules)} />
      {cells.map((cell, index) => {
        const { x, y } = centreOf(index + 1, rules.side);
        const size = cell === "-" ? 9 : 48;
        const look = cell === "-" ? styles.point : index + 1 === picked ? styles.picked : styles.counter;
        return (
          <g key={index}>
            <rect
              className={look}
              x={x - size / 2}
              y={y - size / 2}
              width={size}
              height={size}
              rx={size / 3}
            />
            {hasClass && (
              <text className={styles.number} x={x - size / 4 - 21} y={y + 11}>
                {index + 1}
              </text>
            )}
          </g>
        );
      })}
    </>
  );
}
