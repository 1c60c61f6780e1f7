import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import t from "#messages/learn";
import type { LessonPlace, StepOutline } from "@/lib/learn/steps.ts";
import type { LessonSummary } from "@/lib/progress/course.ts";
import { LanguageSwitch } from "../language/LanguageSwitch.tsx";
import { ReadAloud } from "../audio/ReadAloud.tsx";
import { PresentButton } from "../present/Presenter.tsx";
import { SoundSwitch } from "../progress/cues.tsx";
import { WhoseTurn } from "../progress/WhoseTurn.tsx";
import { Button, ButtonLink, Row } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { HandInButton } from "./HandInButton.tsx";
import styles from "./Lesson.module.css";

interface BarProps {
  readonly title: string;
  readonly count: number;
  readonly at: number;
  readonly done: readonly number[];
  /** Where leaving leads. */
  readonly home: string;
}

/** On a phone this stands in for the site's header, so it has the way out and whose turn it is. */
export function LessonBar({ title, count, at, done, home }: BarProps): ReactElement {
  const number = Math.min(at + 1, count);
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
        {Array.from({ length: count }, (_, index) => (
          <span
            key={index}
            className={clsx(done.includes(index) && styles.ticked, index === at && styles.here)}
          />
        ))}
      </div>
      <PresentButton />
      <ReadAloud />
      <SoundSwitch isCompact />
      <div className={styles.turn}>
        <WhoseTurn />
      </div>
    </header>
  );
}

interface MoreProps {
  readonly lesson: LessonSummary;
  readonly steps: readonly StepOutline[];
  readonly at: number;
  readonly go: (place: LessonPlace) => void;
  readonly onClose: () => void;
  /** The step's own text for adults. */
  readonly children: ReactNode;
}

export function MoreSheet({ lesson, steps, at, go, onClose, children }: MoreProps): ReactElement {
  return (
    <Sheet label={t("more.open")} className={styles.sheet} onClose={onClose}>
      <header>
        <h2>{lesson.title}</h2>
        <Button look="quiet" icon="close" aria-label={t("more.close")} onClick={onClose} />
      </header>
      {children ?? <p>{lesson.summary}</p>}
      <Row className="not-in-class">
        <HandInButton slug={lesson.slug} />
        <Button onClick={() => go("all")}>{t("more.whole")}</Button>
        {lesson.themes.length > 0 && (
          <ButtonLink href={`/puzzles/?theme=${lesson.themes.join(",")}`}>{t("more.practise")}</ButtonLink>
        )}
        <LanguageSwitch place="aside" />
      </Row>
      <nav aria-label={t("more.steps")}>
        <ol>
          {steps.map(({ title }, index) => (
            <li key={title}>
              <Button
                look="quiet"
                aria-current={index === at ? "step" : undefined}
                onClick={() => (index === at ? onClose() : go(index))}
              >
                {title}
              </Button>
            </li>
          ))}
        </ol>
      </nav>
    </Sheet>
  );
}

interface WholeProps {
  readonly lesson: LessonSummary;
  readonly onLeave: () => void;
}

export function WholeLessonHeader({ lesson, onLeave }: WholeProps): ReactElement {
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
        <PresentButton />
        <LanguageSwitch place="aside" />
        <div className={styles.turn}>
          <WhoseTurn />
        </div>
      </Row>
    </header>
  );
}
