import type { ReactElement, ReactNode } from "react";
import t from "#messages/learn";
import { placeId, type LessonPlace, type StepOutline } from "@/lib/learn/steps.ts";
import { lessonHref, type LessonSummary } from "@/lib/progress/course.ts";
import { LanguageSwitch } from "../language/LanguageSwitch.tsx";
import { Menu } from "../menu/Menu.tsx";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { HandInButton } from "./HandInButton.tsx";
import styles from "./Lesson.module.css";

interface Props {
  readonly lesson: LessonSummary;
  readonly steps: readonly StepOutline[];
  /** The step's text for adults. */
  readonly notes: ReactNode;
  /** A lab's own way of being shared. */
  readonly labLink?: ReactElement;
  readonly place: LessonPlace;
  readonly go: (place: LessonPlace) => void;
}

export function LessonMenu({ lesson, steps, notes, labLink, place, go }: Props): ReactElement {
  const { slug, title, summary, themes } = lesson;
  const actions = (): ReactNode => (
    <>
      <HandInButton slug={slug} />
      {place !== "all" && (
        <Button look="quiet" icon="eye" onClick={() => go("all")}>
          {t("more.whole")}
        </Button>
      )}
      {themes.length > 0 && (
        <ButtonLink look="quiet" icon="hint" href={`/puzzles/?theme=${themes.join(",")}`}>
          {t("more.practise")}
        </ButtonLink>
      )}
    </>
  );
  const footer = (close: () => void): ReactNode => (
    <>
      <div className="not-in-class">
        <LanguageSwitch place="aside" />
      </div>
      <nav className={styles.steps} aria-label={t("more.steps")}>
        <ol>
          {steps.map((step, index) => (
            <li key={step.title}>
              <Button
                look="quiet"
                aria-current={index === place ? "step" : undefined}
                onClick={() => (index === place ? close() : go(index))}
              >
                {step.title}
              </Button>
            </li>
          ))}
        </ol>
      </nav>
    </>
  );
  return (
    <Menu
      key={place}
      className=""
      title={title}
      link={labLink ?? `${lessonHref(slug)}#${placeId(place === "end" ? 0 : place)}`}
      notes={(typeof place === "number" && notes) || <p>{summary}</p>}
      actions={actions}
      footer={footer}
    />
  );
}
