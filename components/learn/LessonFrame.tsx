import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import t from "#messages/learn";
import type { LessonSummary } from "@/lib/progress/course.ts";
import { LanguageSwitch } from "../language/LanguageSwitch.tsx";
import { SoundControl } from "../audio/SoundControl.tsx";
import { WhoseTurn } from "../progress/WhoseTurn.tsx";
import { Button, ButtonLink, Row } from "../ui/Button.tsx";
import styles from "./Lesson.module.css";

interface BarProps {
  readonly title: string;
  /** The steps that she is to take, by their indexes. */
  readonly road: readonly number[];
  readonly at: number;
  readonly done: readonly number[];
  /** Where leaving leads. */
  readonly home: string;
}

/** On a phone this stands in for the site's header, so it has the way out and whose turn it is. */
export function LessonBar({ title, road, at, done, home }: BarProps): ReactElement {
  const count = road.length;
  const number = road.indexOf(at) + 1 || count;
  return (
    <header className={styles.bar}>
      <ButtonLink
        className="held-in-class"
        look="quiet"
        icon="close"
        href={home}
        aria-label={t("step.leave")}
      />
      <h1>{title}</h1>
      <div
        className={styles.strip}
        role="progressbar"
        aria-label={t("step.strip")}
        aria-valuemin={0}
        aria-valuemax={count}
        aria-valuenow={number}
        aria-valuetext={t("step.where", { number, count, done: done.length })}
      >
        {road.map((index) => (
          <span
            key={index}
            className={clsx(done.includes(index) && styles.ticked, index === at && styles.here)}
          />
        ))}
      </div>
      <SoundControl />
      <div className={styles.turn}>
        <WhoseTurn />
      </div>
    </header>
  );
}

interface WholeProps {
  readonly lesson: LessonSummary;
  readonly onLeave: () => void;
  /** The menu. */
  readonly children: ReactNode;
}

export function WholeLessonHeader({ lesson, onLeave, children }: WholeProps): ReactElement {
  return (
    <header className={styles.header}>
      <h1 id="all-title" tabIndex={-1}>
        {lesson.title}
      </h1>
      <p>{lesson.summary}</p>
      <Row className={styles.tools}>
        <Button icon="back" onClick={onLeave}>
          {t("more.one-at-a-time")}
        </Button>
        <Button look="quiet" icon="print" onClick={() => print()}>
          {t("more.print")}
        </Button>
        {children}
        <LanguageSwitch place="aside" />
        <div className={styles.turn}>
          <WhoseTurn />
        </div>
      </Row>
    </header>
  );
}
