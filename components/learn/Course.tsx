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
import { Coach } from "../coach/Coach.tsx";
import { LessonSticker } from "../stickers/LessonSticker.tsx";
import { Sticker } from "../stickers/Sticker.tsx";
import { WALL_DRAWINGS } from "../stickers/wallDrawings.ts";
import { WayOnLink } from "../ui/WayOn.tsx";
import { useLearner } from "../progress/store.ts";
import { ButtonLink } from "../ui/Button.tsx";
import { Link } from "../ui/Link.tsx";
import { Page } from "../ui/Panels.tsx";
import { LessonPicture } from "./LessonPicture.tsx";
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
  const state = record.certificate ? "done" : record.lessons.length > 0 ? "begun" : "new";
  if (useHash() === PLACEMENT_HASH) return <Placement lessons={lessons} />;

  const link = (lesson: LessonSummary, className: string | undefined, words: ReactNode): ReactElement => (
    <Link href={lessonHref(lesson.slug)} className={clsx(className, lesson === upNext && styles.upNext)}>
      {isDone(lesson) ? (
        <span className={styles.sticker}>
          <LessonSticker lesson={lesson} isEarned />
        </span>
      ) : (
        <LessonPicture picture={lesson.picture} />
      )}
      {words}
      {isDone(lesson) && <span className="visually-hidden">{t("done")}</span>}
      {lesson === upNext && (
        <span className={styles.flag}>{t(record.lessons.length > 0 ? "up-next" : "start-here")}</span>
      )}
    </Link>
  );

  return (
    <Page title={t("title")}>
      <div className={styles.greeting}>
        <Coach
          message={{
            tone: "neutral",
            title: t("greeting", { state }),
            text: t(state === "done" ? "afterwards" : "lead"),
          }}
        />
        <div>
          <WayOnLink href={upNext ? lessonHref(upNext.slug) : proofHref(record)}>
            {upNext ? t("placement.go", upNext) : t(record.certificate ? "proof.passed" : "proof.to-do")}
          </WayOnLink>
          <ButtonLink look="quiet" icon="last" href={PLACEMENT_HASH}>
            {t("placement.invite")}
          </ButtonLink>
        </div>
      </div>
      <ol className={styles.road} aria-label={t("road")}>
        {mainRoad(lessons).map((lesson) => (
          <li key={lesson.slug} className={clsx(isDone(lesson) && styles.walked)}>
            {link(lesson, styles.stop, <strong>{lesson.title}</strong>)}
          </li>
        ))}
        <li>
          <Link href={proofHref(record)} className={clsx(styles.stop, isProofDue && styles.upNext)}>
            <span className={styles.sticker}>
              <Sticker drawing={WALL_DRAWINGS.whole} isEarned={record.certificate !== undefined} />
            </span>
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
