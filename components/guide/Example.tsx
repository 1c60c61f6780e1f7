// The first time that a learner meets a gesture, a hand makes it on a board of its own.
import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import type { Mark } from "@/lib/game/board.ts";
import { GESTURES, type Gesture } from "@/lib/guide/gestures.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { MarkPicture } from "../board/Marks.tsx";
import { useOwner } from "../progress/store.ts";
import { useWho } from "../stage/who.ts";
import { useWork } from "../storage/work.ts";
import styles from "./Example.module.css";

function Example({ gesture, mark }: { readonly gesture: Gesture; readonly mark: Mark }): ReactElement {
  const { before, after, annotations } = GESTURES[gesture];
  return (
    <span className={clsx(styles.example, styles[gesture])} aria-hidden="true" data-example={gesture}>
      <span className={styles.board}>
        <BoardDrawing cells={before} decorative />
        <BoardDrawing
          cells={after.map((cell, index) => (cell === before[index] ? cell : mark))}
          annotations={annotations}
          decorative
        />
      </span>
      {gesture === "choose" && (
        <span className={styles.choices}>
          <MarkPicture mark="X" />
          <MarkPicture mark="O" />
        </span>
      )}
      <span className={styles.hand} />
    </span>
  );
}

/** The example, until she has made its gesture herself, and what to call when she does. */
export function useExample(
  gesture: Gesture | null,
  mark: Mark = "X",
): [example: ReactNode, onMade: () => void] {
  const [made, change] = useWork(KEPT.gestures, useOwner());
  const isNew = useWho() === "learner" && gesture !== null && made?.includes(gesture) === false;
  return [
    isNew && <Example key={gesture} gesture={gesture} mark={mark} />,
    () => isNew && change((before) => [...new Set([...before, gesture])]),
  ];
}
