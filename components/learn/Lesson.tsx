"use client";

import clsx from "clsx";
import { useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/learn";
import type { PageHeading } from "@/lib/learn/parse.ts";
import { placeIn, roadThrough, stepId, type StepOutline } from "@/lib/learn/steps.ts";
import { PROOF_HREF, type LessonSummary } from "@/lib/progress/course.ts";
import { NO_RECORD } from "@/lib/progress/format.ts";
import { HasOwnControl } from "../audio/SoundControl.tsx";
import { setHash, useHash, useParams } from "../address/url.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Presenter } from "../present/Presenter.tsx";
import type { PresenterSteps } from "../present/PresenterBar.tsx";
import { cue } from "../progress/cues.ts";
import { countEvent } from "../progress/counting.ts";
import { useLearner, useOwner } from "../progress/store.ts";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { LessonContext, type Offer } from "./context.ts";
import { LessonEnd } from "./LessonEnd.tsx";
import { LessonBar, WholeLessonHeader } from "./LessonFrame.tsx";
import { LessonMenu } from "./LessonMenu.tsx";
import { EndWayOn, StepWayOn } from "./LessonWayOn.tsx";
import { WayOn } from "../ui/WayOn.tsx";
import { usePlace } from "./usePlace.ts";
import { useHeadway } from "../stage/seat.ts";
import { useWho } from "../stage/who.ts";
import styles from "./Lesson.module.css";

function clickerAt(index: number, count: number, go: (index: number) => void, first = 0): PresenterSteps {
  return {
    place: index < count ? t("step.place", { number: index + 1, count }) : "",
    onPrevious: index > first ? () => go(index - 1) : undefined,
    onNext: index < count - 1 ? () => go(index + 1) : undefined,
  };
}

interface LessonProps {
  readonly lesson: LessonSummary;
  readonly course: readonly LessonSummary[];
  readonly steps: readonly StepOutline[];
  /** Copies a link to what she has made in the lesson's lab. */
  readonly labLink?: ReactElement;
  readonly children: ReactNode;
}

export function Lesson({ lesson, course, steps, labLink, children }: LessonProps): ReactElement {
  const { slug } = lesson;
  const owner = useOwner();
  const presenting = useWho() === "class";
  const learner = useLearner();
  const record = learner && !presenting ? learner : NO_RECORD;
  const [place, go] = usePlace(slug, steps.length);
  const params = useParams();
  // A plan may join a lesson part of the way through.
  const firstPresented = (Number(params?.get("from")) || 1) - 1;
  const isFromProof = params?.get("then") === "prove";
  const [offer, setOffer] = useState<Offer | null>(null);
  const [wasSentBack, setSentBack] = useState(false);
  const [notes, setNotes] = useState<ReactNode>(null);
  const [isFinished, setFinished] = useKeyedState(place, false);

  const done = steps.flatMap((_, index) => (record.steps?.[slug]?.includes(stepId(index)) ? index : []));
  const checks = steps.flatMap(({ isCheck }, index) => (isCheck ? index : []));
  const checksLeft = record.lessons.includes(slug) ? [] : checks.filter((index) => !done.includes(index));
  const isPlayer = !presenting && place !== "all";
  const at = typeof place === "number" ? place : steps.length;
  const road = roadThrough(steps, record.slips?.[slug], [at, ...done]);
  const isDone = checksLeft.length === 0 && (place === "end" || (at === road.at(-1) && done.includes(at)));
  useHeadway(done.length, road.length, isDone);

  function finish(index: number, cheers: boolean): void {
    const step = stepId(index);
    const deed = { kind: "step", activity: `lesson:${slug}`, lesson: slug, step } as const;
    if (owner) countEvent(owner, `${slug}#${step}`, { ...deed, checks: checks.map(stepId) });
    setFinished(true);
    if (cheers && !done.includes(index)) cue("right");
  }

  function goOnFrom(index: number): void {
    const next = road.find((each) => each > index);
    // Someone who was sent back for a check need not walk the rest again.
    const isThrough = next === undefined || (wasSentBack && checksLeft.length === 0);
    setSentBack(false);
    go(isThrough ? "end" : next);
    if (isThrough && checksLeft.length === 0) cue("finished");
  }

  function wayOn(): ReactNode {
    const [checkLeft] = checksLeft;
    if (typeof place === "number") {
      const state = { offer, isFinished, isTicked: done.includes(place) };
      return <StepWayOn index={place} {...state} onNext={() => goOnFrom(place)} />;
    }
    if (checkLeft === undefined) return <EndWayOn {...{ lesson, course, record, isFromProof }} />;
    const goBack = (): void => {
      setSentBack(true);
      go(checkLeft);
    };
    return (
      <WayOn className={styles.next} onClick={goBack}>
        {t("end.finish")}
      </WayOn>
    );
  }

  const menu = <LessonMenu {...{ lesson, steps, notes, labLink, place, go }} />;
  const shared = { slug, steps, place, done, finish, isGuided: !lesson.isSidePath };
  return (
    <article className={clsx(styles.lesson, isPlayer && styles.player)}>
      {presenting && <h1 className="visually-hidden">{lesson.title}</h1>}
      {isPlayer && (
        <LessonBar
          title={lesson.title}
          road={road}
          at={at}
          done={done}
          home={isFromProof ? PROOF_HREF : "/learn/"}
        />
      )}
      {place === "all" && (
        <WholeLessonHeader lesson={lesson} onLeave={() => go(0)}>
          {menu}
        </WholeLessonHeader>
      )}
      <HasOwnControl value={!presenting}>
        <LessonContext value={{ ...shared, ...(isPlayer && { setOffer, setNotes }) }}>
          {children}
        </LessonContext>
        {typeof place !== "number" && (
          <LessonEnd
            lesson={lesson}
            course={presenting ? null : course}
            finished={record.lessons}
            checksLeft={presenting ? 0 : checksLeft.length}
          />
        )}
      </HasOwnControl>
      {!presenting && (
        <div className={clsx(styles.foot, isPlayer && (isFinished || place === "end") && styles.pinned)}>
          {isPlayer && (
            <Button
              look="quiet"
              icon="back"
              aria-label={t("step.back")}
              disabled={at === 0}
              onClick={() => go(road.findLast((each) => each < at) ?? 0)}
            />
          )}
          {typeof place === "number" && menu}
          {wayOn()}
        </div>
      )}
      <Presenter
        {...clickerAt(at, steps.length, go, firstPresented)}
        onEnd={place === "end" ? undefined : () => go("end")}
      />
    </article>
  );
}

interface ReferenceProps extends PageHeading {
  readonly steps: readonly StepOutline[];
  readonly children: ReactNode;
}

/** A page to look things up in. It may have steps, like a lesson, but nothing to finish. */
export function Reference({ title, summary, steps, children }: ReferenceProps): ReactElement {
  const presenting = useWho() === "class";
  const asked = placeIn(useHash(), steps.length);
  const at = typeof asked === "number" ? asked : 0;
  const clicker = clickerAt(at, steps.length, (index) => setHash(`#${stepId(index)}`));
  return (
    <article className={styles.lesson}>
      <header className={presenting ? "visually-hidden" : styles.header}>
        <h1>{title}</h1>
        <p>{summary}</p>
      </header>
      <div className={steps.length === 0 ? styles.entries : undefined}>
        <LessonContext
          value={{
            slug: "",
            steps,
            place: presenting ? at : "all",
            done: [],
            finish: () => {},
          }}
        >
          <HasOwnControl value>{children}</HasOwnControl>
        </LessonContext>
      </div>
      <ButtonLink className="not-presented" icon="back" href="/learn/">
        {t("all-lessons")}
      </ButtonLink>
      <Presenter {...(steps.length > 0 && clicker)} />
    </article>
  );
}
