"use client";

import type { ReactElement, ReactNode } from "react";
import names from "#messages/names";
import t from "#messages/stickers";
import { KEPT } from "@/lib/kept/kinds.ts";
import { lessonHref, mainRoad, proofHref, type LessonSummary } from "@/lib/progress/course.ts";
import { NO_RECORD } from "@/lib/progress/format.ts";
import { lessonStickers, opponentStickers, type Slot } from "@/lib/progress/stickers.ts";
import { wallStickers } from "@/lib/proof/stickers.ts";
import { Coach } from "../coach/Coach.tsx";
import { NextStep } from "../progress/NextStep.tsx";
import { useLearner } from "../progress/store.ts";
import { LessonSticker } from "../stickers/LessonSticker.tsx";
import { OpponentSticker, Sticker } from "../stickers/Sticker.tsx";
import { WALL_DRAWINGS } from "../stickers/wallDrawings.ts";
import { useWork } from "../storage/work.ts";
import { Link } from "../ui/Link.tsx";
import styles from "./StickerPage.module.css";

interface Place extends Slot<unknown> {
  readonly name: string;
  /** Where it is earned. */
  readonly href: string;
  readonly sticker: ReactNode;
}

function Shelf({
  title,
  places,
}: {
  readonly title: string;
  readonly places: readonly Place[];
}): ReactElement {
  return (
    <section className={styles.shelf}>
      <h2>{title}</h2>
      <ul>
        {places.map(({ name, href, sticker, isEarned }) => (
          <li key={name} data-sticker={isEarned ? "earned" : "waiting"}>
            <Link href={href}>
              {sticker}
              {name}
              <span className="visually-hidden">{t("state", { isEarned })}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What Progress opens on: a sticker for each lesson, opponent and part of the wall. */
export function StickerPage({ course }: { readonly course: readonly LessonSummary[] }): ReactElement {
  const learner = useLearner();
  const record = learner ?? NO_RECORD;
  const [wall = null] = useWork(KEPT.wall, learner?.id);
  const lessons = (some: readonly LessonSummary[]): Place[] =>
    lessonStickers(record, some).map((slot) => ({
      ...slot,
      name: slot.subject.title,
      href: lessonHref(slot.subject.slug),
      sticker: <LessonSticker lesson={slot.subject} isEarned={slot.isEarned} />,
    }));
  const shelves = {
    road: lessons(mainRoad(course)),
    opponents: opponentStickers(record).map((slot) => ({
      ...slot,
      name: names("opponent", { id: slot.subject }),
      href: `/play/?opponent=${slot.subject}`,
      sticker: <OpponentSticker id={slot.subject} isEarned={slot.isEarned} />,
    })),
    wall: wallStickers(record, wall).map((slot) => ({
      ...slot,
      name: t("part", { part: slot.subject }),
      href: proofHref(record),
      sticker: <Sticker drawing={WALL_DRAWINGS[slot.subject]} isEarned={slot.isEarned} />,
    })),
    side: lessons(course.filter(({ isSidePath }) => isSidePath)),
  };
  const count = Object.values(shelves).flatMap((places) => places.filter(({ isEarned }) => isEarned)).length;
  return (
    <>
      <div className={styles.greeting}>
        <Coach
          message={{ tone: count > 0 ? "good" : "neutral", title: t("count", { count }), text: t("how") }}
        />
        <NextStep course={course} />
      </div>
      <div className={styles.page}>
        {(["road", "opponents", "wall", "side"] as const).map((shelf) => (
          <Shelf key={shelf} title={t(`shelf.${shelf}`)} places={shelves[shelf]} />
        ))}
      </div>
    </>
  );
}
