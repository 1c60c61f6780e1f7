"use client";

import clsx from "clsx";
import { useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/learn";
import type { PageHeading } from "@/lib/learn/parse.ts";
import { placeIn, stepId, type StepOutline } from "@/lib/learn/steps.ts";
import { endOfRoad, lessonAfter, lessonHref, PROOF_HREF, type LessonSummary } from "@/lib/progress/course.ts";
import { NO_RECORD } from "@/lib/progress/format.ts";
import { focusBoardIn } from "../board/focus.ts";
import { VoiceContext } from "../audio/ReadAloud.tsx";
import { setHash, useHash, useParams } from "../address/url.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Presenter } from "../present/Presenter.tsx";
import type { PresenterSteps } from "../present/PresenterBar.tsx";
import { cue } from "../progress/cues.tsx";
import { countEvent } from "../progress/counting.ts";
import { useLearner, useOwner } from "../progress/store.ts";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { LessonContext, type Offer } from "./context.ts";
import { LessonEnd } from "./LessonEnd.tsx";
import { LessonBar, MoreSheet, WholeLessonHeader } from "./LessonFrame.tsx";
import { usePlace } from "./usePlace.ts";
import { seatedLearner, useHeadway } from "../stage/seat.ts";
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
  readonly children: ReactNode;
}

export function Lesson({ lesson, course, steps, children }: LessonProps): ReactElement {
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
  const [isMoreOpen, setMoreOpen] = useKeyedState(place, false);

  const done = steps.flatMap((_, index) => (record.steps?.[slug]?.includes(stepId(index)) ? index : []));
  const checks = steps.flatMap(({ isCheck }, index) => (isCheck ? index : []));
  const checksLeft = record.lessons.includes(slug) ? [] : checks.filter((index) => !done.includes(index));
  const isPlayer = !presenting && place !== "all";
  const at = typeof place === "number" ? place : steps.length;
  const isDone =
    checksLeft.length === 0 && (place === "end" || (at === steps.length - 1 && done.includes(at)));
  useHeadway(done.length, steps.length, isDone);

  function finish(index: number, cheers: boolean): void {
    const step = stepId(index);
    const deed = { kind: "step", activity: `lesson:${slug}`, lesson: slug, step } as const;
    if (owner) countEvent(owner, `${slug}#${step}`, { ...deed, checks: checks.map(stepId) });
    if (cheers && !done.includes(index)) cue("right");
  }

  function goOnFrom(index: number): void {
    const isLast = index === steps.length - 1;
    // Someone who was sent back for a check need not walk the rest again.
    const isThrough = isLast || (wasSentBack && checksLeft.length === 0);
    setSentBack(false);
    go(isThrough ? "end" : index + 1);
    if (isThrough && checksLeft.length === 0) cue("finished");
  }

  const showMore = (more: ReactNode): ReactNode =>
    isMoreOpen && (
      <MoreSheet lesson={lesson} steps={steps} at={at} go={go} onClose={() => setMoreOpen(false)}>
        {more}
      </MoreSheet>
    );

  function wayOn(): ReactNode {
    const shared = { className: styles.next, "data-next": true, look: "primary", icon: "next" } as const;
    const [checkLeft] = checksLeft;
    if (typeof place === "number") {
      const take = (): void => {
        offer?.onTake();
        const step = document.getElementById(stepId(place));
        // A question with choices is read from its top. A replay has neither, and leaves the focus here.
        if (step?.querySelector("[aria-pressed]")) step.querySelector("h2")?.focus();
        else focusBoardIn(step);
      };
      return offer ? (
        <Button {...shared} icon={offer.icon} onClick={take}>
          {offer.label}
        </Button>
      ) : (
        <Button {...shared} look={done.includes(place) ? "primary" : "plain"} onClick={() => goOnFrom(place)}>
          {t("step.next")}
        </Button>
      );
    }
    if (checkLeft !== undefined) {
      return (
        <Button
          {...shared}
          onClick={() => {
            setSentBack(true);
            go(checkLeft);
          }}
        >
          {t("end.finish")}
        </Button>
      );
    }
    // In a live class it is the teacher who chooses what comes next.
    if (seatedLearner() && !isFromProof) return null;
    if (isFromProof || (lesson.slug === endOfRoad(course)?.slug && !record.certificate)) {
      return (
        <ButtonLink {...shared} href={PROOF_HREF}>
          {t(isFromProof ? "proof.back" : "proof.to-do")}
        </ButtonLink>
      );
    }
    const next = lessonAfter(record, course, lesson);
    return (
      <ButtonLink {...shared} href={next ? lessonHref(next.slug) : "/learn/"}>
        {next ? t("end.next", { title: next.title }) : t("end.back")}
      </ButtonLink>
    );
  }

  return (
    <article className={clsx(styles.lesson, isPlayer && styles.player)}>
      {presenting && <h1 className="visually-hidden">{lesson.title}</h1>}
      {isPlayer && (
        <LessonBar
          title={lesson.title}
          count={steps.length}
          at={at}
          done={done}
          home={isFromProof ? PROOF_HREF : "/learn/"}
        />
      )}
      {place === "all" && <WholeLessonHeader lesson={lesson} onLeave={() => go(0)} />}
      <LessonContext value={{ slug, steps, place, done, finish, ...(isPlayer && { setOffer, showMore }) }}>
        {presenting ? children : <VoiceContext value={null}>{children}</VoiceContext>}
      </LessonContext>
      {typeof place !== "number" && (
        <LessonEnd
          lesson={lesson}
          course={presenting ? null : course}
          finished={record.lessons}
          checksLeft={presenting ? 0 : checksLeft.length}
        />
      )}
      {!presenting && (
        <div className={clsx(styles.foot, !isPlayer && styles.loose)}>
          {isPlayer && (
            <Button
              look="quiet"
              icon="back"
              aria-label={t("step.back")}
              disabled={at === 0}
              onClick={() => go(at - 1)}
            />
          )}
          {typeof place === "number" && (
            <Button look="quiet" aria-haspopup="dialog" onClick={() => setMoreOpen(true)}>
              {t("more.open")}
            </Button>
          )}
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
          <VoiceContext value={null}>{children}</VoiceContext>
        </LessonContext>
      </div>
      <ButtonLink className="not-presented" icon="back" href="/learn/">
        {t("all-lessons")}
      </ButtonLink>
      <Presenter {...(steps.length > 0 && clicker)} />
    </article>
  );
}
