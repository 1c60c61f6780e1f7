import type { ReactElement } from "react";
import t from "#messages/learn";
import ui from "#messages/ui";
import { mainRoad, type LessonSummary } from "@/lib/progress/course.ts";
import { Coach } from "../coach/Coach.tsx";
import { SafariNote } from "../progress/SafariNote.tsx";
import { LessonSticker } from "../stickers/LessonSticker.tsx";
import { Link } from "../ui/Link.tsx";
import { HandInButton } from "./HandInButton.tsx";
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
  const road = course && !lesson.isSidePath ? mainRoad(course) : [lesson];
  const count = road.filter(({ slug }) => finished.includes(slug)).length;
  const praise =
    road.length === 1 ? lesson.title : t(count === road.length ? "end.road-done" : "end.road", { count });
  return (
    <section className={styles.end} aria-labelledby="end-title">
      <h2 id="end-title" tabIndex={-1} data-spoken>
        {t(isDone ? "end.done" : "end.nearly")}
      </h2>
      <div className={styles.prize}>
        <LessonSticker lesson={lesson} isEarned={isDone} isNew={isDone} />
      </div>
      <div className={styles.words}>
        <Coach
          message={
            isDone
              ? { tone: "good", title: t(course ? "end.sticker" : "end.well-done"), text: praise }
              : { tone: "neutral", title: t("end.to-do", { count: checksLeft }), text: t("end.then-sticker") }
          }
        />
      </div>
      {isDone && course && (
        <Link className={`${styles.road} not-in-class`} href="/progress/">
          {road.map((each) => (
            <span key={each.slug}>
              <LessonSticker lesson={each} isEarned={finished.includes(each.slug)} />
            </span>
          ))}
          <strong>{t("end.stickers")}</strong>
        </Link>
      )}
      {isDone && <p className="only-in-class">{ui("teacher-has-it")}</p>}
      {course && <HandInButton slug={lesson.slug} />}
      {isDone && course && <SafariNote />}
    </section>
  );
}
