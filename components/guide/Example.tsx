// The first time that a learner meets a gesture, a hand makes it on a board of its own.
import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { GESTURES, type Gesture } from "@/lib/guide/gestures.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { MarkPicture } from "../board/Marks.tsx";
import { useOwner } from "../progress/store.ts";
import { useWho } from "../stage/who.ts";
import { useWork } from "../storage/work.ts";
import styles from "./Example.module.css";

function Example({ gesture }: { readonly gesture: Gesture }): ReactElement {
  const { before, after, annotations } = GESTURES[gesture];
  return (
    <span className={clsx(styles.example, styles[gesture])} aria-hidden="true" data-example={gesture}>
      <span className={styles.board}>
        <BoardDrawing cells={before} decorative />
        <BoardDrawing cells={after} annotations={annotations} decorative />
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
export function useExample(gesture: Gesture | null): [example: ReactNode, onMade: () => void] {
  const [made, change] = useWork(KEPT.gestures, useOwner());
  const isNew = useWho() === "learner" && gesture !== null && made?.includes(gesture) === false;
  return [
    isNew && <Example key={gesture} gesture={gesture} />,
    () => isNew && change((before) => [...new Set([...before, gesture])]),
  ];
}
