"use client";

import clsx from "clsx";
import {
  use,
  useEffect,
  type ComponentProps,
  type MouseEvent,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from "react";
import t from "#messages/learn";
import type { Mark } from "@/lib/game/board.ts";
import { stepId } from "@/lib/learn/steps.ts";
import { focusBoardIn } from "../board/focus.ts";
import { usePrinting } from "../ui/usePrinting.ts";
import { Icon } from "../ui/Icon.tsx";
import { rich } from "../ui/rich.ts";
import { InstructionContext, LessonContext, StepIndexContext } from "./context.ts";
import { Button } from "../ui/Button.tsx";
import { useWho } from "../stage/who.ts";
import styles from "./Step.module.css";

interface Props {
  readonly title: string;
  readonly prose: ReactNode;
  /** The prose's height on a phone, which the board makes room for. */
  readonly lines: number;
  /** What an adult may want to read. */
  readonly more: ReactNode;
  /** Stands in for the task on paper and without scripts, where every step is shown. */
  readonly still: ReactNode;
  /** For a board that sets no task, and so may be left at any time. */
  readonly goOn: ReactNode;
  /** The task. */
  readonly children: ReactNode;
}

export function LessonStep({ title, prose, lines, more, still, goOn, children }: Props): ReactElement | null {
  const { steps, place, done, isGuided, setNotes } = use(LessonContext);
  const presenting = useWho() === "class";
  const isPrinting = usePrinting();
  const index = steps.findIndex((step) => step.title === title);
  const isOnShow = place === "all" || place === index;
  useEffect(() => void (place === index && setNotes?.(more)), [place, index, more, setNotes]);
  if (presenting && !isOnShow) return null;
  // A class, and a reader of the whole page, keep the words in sight while the guide answers.
  const isTold = isGuided && place === index && !presenting;
  const id = stepId(index);
  const isDone = done.includes(index);
  const label = (words: ReactNode): ReactNode => <span className={styles.check}>{words}</span>;

  return (
    <section
      style={{ "--lines": lines } as CSSProperties}
      id={id}
      className={clsx(
        styles.step,
        place === index && styles.alone,
        isTold && styles.told,
        still && styles.hasStill,
      )}
      hidden={!isOnShow}
      aria-labelledby={`${id}-title`}
    >
      <div className={styles.prose}>
        <header>
          <span
            className={clsx(styles.number, isDone && styles.done)}
            {...(isDone ? { role: "img", "aria-label": t("done") } : { "aria-hidden": true })}
            data-number={isDone ? undefined : index + 1}
          >
            {isDone && <Icon name="tick" />}
          </span>
          <h2 id={`${id}-title`} tabIndex={-1} data-spoken>
            {steps[index]?.isCheck ? rich(t.parts("step.check", { title, label })) : title}
          </h2>
        </header>
        <div className={styles.text} data-spoken>
          {prose}
        </div>
        {more && <div className={styles.more}>{more}</div>}
      </div>
      {isOnShow && (
        <StepIndexContext value={index}>
          <InstructionContext value={isGuided ? { words: isTold && prose } : null}>
            {children}
          </InstructionContext>
        </StepIndexContext>
      )}
      {isOnShow && goOn}
      {(!isOnShow || (isPrinting && still !== children)) && still}
    </section>
  );
}

/** Puts a task's board and its coach in their places in the step. */
export function TaskLayout({
  board,
  turn,
  isCrowded,
  children,
}: {
  readonly board: ReactNode;
  /** The side that the learner moves, where she is asked for a move. */
  readonly turn?: Mark;
  /** The coach has a row of answers or buttons under its words, which a small screen must make room for. */
  readonly isCrowded?: boolean;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <>
      <div className={clsx(styles.board, isCrowded && styles.crowded)} data-turn={turn}>
        {board}
      </div>
      <div className={styles.beside}>{children}</div>
    </>
  );
}

/** For a task that needs the whole width, such as a tree or a lab. */
export function WideLayout({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.wide}>{children}</div>;
}

/** A button that hands the turn back to the learner, and the focus back to the board. */
export function RestartButton({
  onRestart,
  ...rest
}: ComponentProps<typeof Button> & { readonly onRestart: (event: MouseEvent) => void }): ReactElement {
  function onClick(event: MouseEvent): void {
    focusBoardIn(event.currentTarget.closest("section"));
    onRestart(event);
  }
  return <Button icon="restart" data-once onClick={onClick} {...rest} />;
}
