import { slidesOnShow, type Annotations } from "@/lib/game/annotations.ts";
import type { Cells } from "@/lib/game/board.ts";
import type { Rules } from "@/lib/game/rules.ts";
import type { BoardProps } from "./BoardDrawing.tsx";
import { Coordinates, Tracks, tracksPath } from "./Grounds.tsx";
import { Slides } from "./Slides.tsx";
import styles from "./Layers.module.css";

/** Props for the one board drawing, with the layers that this game adds to it. */
export function boardOf(rules: Rules, cells: Cells, annotations: Annotations): BoardProps {
  const { picked = null } = annotations;
  if (!rules.pieces)
    return {
      cells,
      annotations,
      ...(rules.side > 3 && { ground: <Coordinates side={rules.side} />, numbered: false }),
    };
  return {
    cells,
    annotations,
    ground: <Tracks rules={rules} cells={cells} picked={picked} />,
    numbered: false,
    markScale: 0.58,
    children: <Slides side={rules.side} slides={slidesOnShow(annotations)} isPicked={picked !== null} />,
  };
}

/** The same board, without what would be too small to see in the list of moves. */
export function thumbnailOf(rules: Rules, cells: Cells, annotations?: Annotations): BoardProps {
  return {
    cells,
    annotations,
    ground: rules.pieces ? <path className={styles.tracks} d={tracksPath(rules)} /> : undefined,
  };
}
