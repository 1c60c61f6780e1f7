import type { ReactElement, ReactNode } from "react";
import type { Annotations } from "@/lib/game/annotations.ts";
import { sideOf, type Cells } from "@/lib/game/board.ts";
import { describeBoard } from "@/lib/text/board.ts";
import { CELL } from "./geometry.ts";
import { Highlights, HintLines, Strikes } from "./LineLayers.tsx";
import { Grid, Marks } from "./Marks.tsx";
import { SquareNotes } from "./SquareNotes.tsx";
import styles from "./Board.module.css";

export interface BoardProps {
  readonly cells: Cells;
  readonly annotations?: Annotations;
  /** Write each square's number in its corner. */
  readonly numbered?: boolean;
  /** Drawn in place of the grid, for a game with a board of its own. */
  readonly ground?: ReactNode;
  /** Below 1, it leaves room around the marks. */
  readonly markScale?: number;
  /** Drawn over the rest, in the same coordinates. */
  readonly children?: ReactNode;
}

interface Props extends BoardProps {
  /** Hide it from screen readers, where something else says the same. */
  readonly decorative?: boolean;
}

/** The one drawing of a board. It fills the width that it is given. */
export function BoardDrawing({
  cells,
  annotations = {},
  numbered = false,
  ground,
  markScale,
  decorative,
  children,
}: Props): ReactElement {
  const side = sideOf(cells);
  const { highlights = [], threats = [], forks = [], struck = [] } = annotations;
  const access = decorative
    ? { "aria-hidden": true }
    : { role: "img", "aria-label": describeBoard(cells, annotations) };
  return (
    <svg className={styles.drawing} viewBox={`0 0 ${side * CELL} ${side * CELL}`} {...access}>
      <Highlights highlights={highlights} side={side} />
      {ground ?? <Grid side={side} />}
      <HintLines hints={forks} kind="fork" side={side} />
      <HintLines hints={threats} kind="threat" side={side} />
      <Marks cells={cells} scale={markScale} />
      <Strikes lines={struck} side={side} />
      {cells.map((cell, index) => (
        <SquareNotes
          key={index}
          square={index + 1}
          side={side}
          annotations={annotations}
          numbered={numbered}
          filled={cell !== "-"}
        />
      ))}
      {children}
    </svg>
  );
}
