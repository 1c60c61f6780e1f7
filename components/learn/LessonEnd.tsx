import type { ReactElement } from "react";
import t from "#messages/learn";
import ui from "#messages/ui";
import { mainRoad, type LessonSummary } from "@/lib/progress/course.ts";
import { SafariNote } from "../progress/SafariNote.tsx";
import { HandInButton } from "./HandInButton.tsx";
import { LessonPicture } from "./LessonPicture.tsx";
import styles from "./LessonEnd.module.css";

interface Props {
  readonly lesson: LessonSummary;
  /** Null for a class, which has no place in it. */
  readonly course: readonly LessonSummary[] | null;
  /** The slugs of the lessons that this learner has done. */
  readonly finished: readonly string[];
  readonly checksLeft: number;
}

export function LessonEnd({ lesson, course, finished, checksLeft }: Props): ReactElement {
  const isDone = checksLeft === 0;
  const road = course && !lesson.isSidePath ? mainRoad(course) : [];
  const count = road.filter(({ slug }) => finished.includes(slug)).length;
  const praise =
    road.length === 0 ? lesson.title : t(count === road.length ? "end.road-done" : "end.road", { count });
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
      {isDone && road.length > 0 && (
        <div className={styles.road} aria-hidden="true">
          {road.map(({ slug, picture }) => (
            <span key={slug} className={finished.includes(slug) ? undefined : styles.ahead}>
              <LessonPicture picture={picture} isDone={finished.includes(slug)} />
            </span>
          ))}
        </div>
      )}
      {isDone && <p className="only-in-class">{ui("teacher-has-it")}</p>}
      {course && <HandInButton slug={lesson.slug} />}
      {isDone && course && <SafariNote />}
    </section>
  );
}
