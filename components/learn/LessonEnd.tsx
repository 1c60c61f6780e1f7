import type { ReactElement } from "react";
import t from "#messages/learn";
import { mainRoad, type LessonSummary } from "@/lib/progress/course.ts";
import { SafariNote } from "../progress/SafariNote.tsx";
import { LessonPicture } from "./LessonPicture.tsx";
import styles from "./LessonEnd.module.css";

interface Props {
  readonly lesson: LessonSummary;
  readonly course: readonly LessonSummary[];
  /** The slugs of the lessons that this learner has done. */
  readonly finished: readonly string[];
  readonly checksLeft: number;
}

export function LessonEnd({ lesson, course, finished, checksLeft }: Props): ReactElement {
  const isDone = checksLeft === 0;
  const road = mainRoad(course);
  const count = road.filter(({ slug }) => finished.includes(slug)).length;
  const praise = lesson.isSidePath
    ? lesson.title
    : t(count === road.length ? "end.road-done" : "end.road", { count });
  return (
    <section className={styles.end} aria-labelledby="end-title">
      <div className={styles.prize}>
        <LessonPicture picture={lesson.picture} isDone={isDone} />
      </div>
      <div data-spoken>
        <h2 id="end-title" tabIndex={-1}>
          {t(isDone ? "end.done" : "end.nearly")}
        </h2>
        <p>{isDone ? praise : t("end.to-do", { count: checksLeft })}</p>
      </div>
      {isDone && !lesson.isSidePath && (
        <div className={styles.road} aria-hidden="true">
          {road.map(({ slug, picture }) => (
            <span key={slug} className={finished.includes(slug) ? undefined : styles.ahead}>
              <LessonPicture picture={picture} isDone={finished.includes(slug)} />
            </span>
          ))}
        </div>
      )}
      {isDone && <SafariNote />}
    </section>
  );
}
