"use client";

import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import t from "#messages/learn";
import {
  isProofNext,
  lessonHref,
  lessonUpNext,
  mainRoad,
  proofHref,
  type LessonSummary,
} from "@/lib/progress/course.ts";
import { NO_RECORD } from "@/lib/progress/format.ts";
import { useHash } from "../address/url.ts";
import { useLearner } from "../progress/store.ts";
import { ButtonLink } from "../ui/Button.tsx";
import { Link } from "../ui/Link.tsx";
import { Page } from "../ui/Panels.tsx";
import { LessonPicture, ProofPicture } from "./LessonPicture.tsx";
import { Placement } from "./Placement.tsx";
import styles from "./Course.module.css";

const PLACEMENT_HASH = "#place";

interface Props {
  readonly lessons: readonly LessonSummary[];
  readonly references: readonly Pick<LessonSummary, "slug" | "title" | "summary">[];
}

export function Course({ lessons, references }: Props): ReactElement {
  const record = useLearner() ?? NO_RECORD;
  const isProofDue = isProofNext(record, lessons);
  const upNext = isProofDue ? undefined : lessonUpNext(record, lessons);
  const isDone = ({ slug }: LessonSummary): boolean => record.lessons.includes(slug);
  if (useHash() === PLACEMENT_HASH) return <Placement lessons={lessons} />;

  const link = (lesson: LessonSummary, className: string | undefined, words: ReactNode): ReactElement => (
    <Link href={lessonHref(lesson.slug)} className={clsx(className, lesson === upNext && styles.upNext)}>
      <LessonPicture picture={lesson.picture} isDone={isDone(lesson)} />
      {words}
      {isDone(lesson) && <span className="visually-hidden">{t("done")}</span>}
      {lesson === upNext && (
        <span className={styles.flag}>{t(record.lessons.length > 0 ? "up-next" : "start-here")}</span>
      )}
    </Link>
  );

  return (
    <Page title={t("title")} lead={t("lead")}>
      <ButtonLink className={styles.invite} icon="last" href={PLACEMENT_HASH}>
        {t("placement.invite")}
      </ButtonLink>
      <ol className={styles.road} aria-label={t("road")}>
        {mainRoad(lessons).map((lesson) => (
          <li key={lesson.slug} className={clsx(isDone(lesson) && styles.walked)}>
            {link(lesson, styles.stop, <strong>{lesson.title}</strong>)}
          </li>
        ))}
        <li>
          <Link href={proofHref(record)} className={clsx(styles.stop, isProofDue && styles.upNext)}>
            <ProofPicture isDone={record.certificate !== undefined} />
            <strong>{t(record.certificate ? "proof.passed" : "proof.to-do")}</strong>
            {isProofDue && <span className={styles.flag}>{t("up-next")}</span>}
          </Link>
        </li>
      </ol>
      <section className={styles.part}>
        <h2>{t("side-paths")}</h2>
        <p>{t("side-lead")}</p>
        <ul>
          {lessons
            .filter(({ isSidePath }) => isSidePath)
            .map((lesson) => (
              <li key={lesson.slug}>
                {link(
                  lesson,
                  styles.card,
                  <span>
                    <small>{lesson.part}</small> <strong>{lesson.title}</strong> {lesson.summary}
                  </span>,
                )}
              </li>
            ))}
        </ul>
      </section>
      <section className={styles.part}>
        <h2>{t("references")}</h2>
        <ul>
          {references.map(({ slug, title, summary }) => (
            <li key={slug}>
              <Link href={lessonHref(slug)} className={styles.card}>
                <span>
                  <strong>{title}</strong> {summary}
                </span>
              </Link>
            </li>
          ))}
        </ul>
      </section>
    </Page>
  );
}
