import type { ReactElement } from "react";
import { finishedLines } from "@/lib/coach/overlays.ts";
import type { Cell } from "@/lib/game/board.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import styles from "./Course.module.css";

/** The little board that stands for a lesson. */
export function LessonPicture({ picture }: { readonly picture: string }): ReactElement {
  const cells = [...picture] as Cell[];
  return (
    <span className={styles.picture}>
      <BoardDrawing cells={cells} annotations={finishedLines(cells)} decorative />
    </span>
  );
}
