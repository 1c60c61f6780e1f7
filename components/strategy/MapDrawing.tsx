import clsx from "clsx";
import { memo, type ReactElement } from "react";
import type { Square } from "@/lib/game/board.ts";
import { cornerIn, MARGIN, SHRINK } from "@/lib/strategy/frames.ts";
import type { MapBoard } from "@/lib/strategy/map.ts";
import { pictureOf } from "@/lib/views/picture.ts";
import { CELL, centreOf } from "../board/geometry.ts";
import { miniPaths } from "../views/MiniBoard.tsx";
import styles from "./MapDrawing.module.css";

/** The side of a board with its margin, in drawing units. */
export const SIDE: number = (3 * CELL) / (1 - 2 * MARGIN);
const INSET = SIDE * MARGIN;

/** Boards more levels than this below the focus are specks. Those round it are seen only in passing. */
const LEVELS = { inFocus: 3, around: 2 };

export function Crown({ transform }: { readonly transform?: string }): ReactElement {
  return (
    <g className={styles.crown} transform={transform}>
      <circle r={27} />
      <path d="M-13 12L-17-9L-7-1L0-15L7-1L17-9L13 12Z" />
    </g>
  );
}

export function Highlighter({ x, y }: { readonly x: number; readonly y: number }): ReactElement {
  return <rect className={styles.answer} x={x - 43} y={y - 43} width={86} height={86} rx={14} />;
}

function placeIn(square: Square): string {
  const { x, y } = cornerIn(square);
  return `translate(${(x * SIDE).toFixed(3)} ${(y * SIDE).toFixed(3)}) scale(${SHRINK})`;
}

interface Props {
  readonly board: MapBoard;
  /** The boards that lead from this one to the focus, if that is within it. */
  readonly way?: readonly MapBoard[];
  /** How many levels to draw within it otherwise. */
  readonly levels?: number;
  /** The opponent's move to this board threw the game away. */
  readonly isSlip?: boolean;
}

/** A board of the map and those within it, in a square of side `SIDE`. */
export const MapDrawing = memo(function Board({
  board,
  way,
  levels = Infinity,
  isSlip,
}: Props): ReactElement {
  const { position, reply, answer, outcome, inside } = board;
  const paths = miniPaths(pictureOf(position, null));
  const [next, ...onward] = way ?? [];
  const depth = way ? LEVELS[next ? "around" : "inFocus"] : levels;
  return (
    <g
      className={styles.board}
      transform={reply ? placeIn(reply) : undefined}
      data-map={position.cells.join("")}
    >
      {reply && (
        <rect
          className={clsx(styles.card, styles[outcome])}
          x={-4}
          y={-4}
          width={SIDE + 8}
          height={SIDE + 8}
          rx={13}
        />
      )}
      <g transform={`translate(${INSET.toFixed(3)} ${INSET.toFixed(3)})`}>
        {answer && <Highlighter {...centreOf(answer, 3)} />}
        {(["grid", "X", "O", "struck"] as const).map(
          (ink) => paths[ink] && <path key={ink} className={styles[ink]} d={paths[ink]} />,
        )}
      </g>
      {depth > 0 &&
        inside.map((each) => (
          <MapDrawing
            key={each.reply}
            board={each}
            way={each === next ? onward : undefined}
            levels={depth - 1}
            isSlip={each.outcome === "win" && outcome !== "win"}
          />
        ))}
      {isSlip && (!way || next) && <Crown transform={`translate(${(SIDE - 9).toFixed()} 9)`} />}
    </g>
  );
});
