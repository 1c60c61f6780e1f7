import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { finishedLines } from "@/lib/coach/overlays.ts";
import type { Cell } from "@/lib/game/board.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { Icon } from "../ui/Icon.tsx";
import styles from "./Course.module.css";

interface Props {
  readonly picture: string;
  readonly isDone: boolean;
}

function Framed({
  isDone,
  children,
}: Pick<Props, "isDone"> & { readonly children: ReactNode }): ReactElement {
  return (
    <span className={clsx(styles.picture, isDone && styles.done)}>
      {children}
      {isDone && (
        <span className={styles.tick}>
          <Icon name="tick" />
        </span>
      )}
    </span>
  );
}

/** The little board that stands for a lesson. */
export function LessonPicture({ picture, isDone }: Props): ReactElement {
  const cells = [...picture] as Cell[];
  return (
    <Framed isDone={isDone}>
      <BoardDrawing cells={cells} annotations={finishedLines(cells)} decorative />
    </Framed>
  );
}

/** The rosette at the end of the road. */
export function ProofPicture({ isDone }: Pick<Props, "isDone">): ReactElement {
  return (
    <Framed isDone={isDone}>
      <svg className={styles.rosette} viewBox="0 0 100 100" aria-hidden="true">
        <path d="M36 60L25 90L38 86L45 96L52 68ZM64 60L75 90L62 86L55 96L48 68Z" fill="var(--good)" />
        <circle cx="50" cy="40" r="31" fill="var(--star)" stroke="var(--star-edge)" strokeWidth="3" />
        <path
          d="M50 20L55.6 33L69.5 34.2L59 43.4L62 57L50 50L38 57L41 43.4L30.5 34.2L44.4 33Z"
          fill="var(--card)"
        />
      </svg>
    </Framed>
  );
}
