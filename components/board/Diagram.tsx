"use client";

import type { ReactElement } from "react";
import { useWho } from "../stage/who.ts";
import { BoardDrawing, type BoardProps } from "./BoardDrawing.tsx";
import styles from "./Board.module.css";

/** A board to look at. It lies flat, where one that can be played is raised. */
export function Diagram(board: BoardProps): ReactElement {
  const hasClass = useWho() === "class";
  return (
    <div className={styles.diagram} data-diagram={board.cells.join("")}>
      <BoardDrawing numbered={hasClass} {...board} />
    </div>
  );
}
