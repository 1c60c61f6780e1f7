"use client";

import { useEffect, type ReactElement, type ReactNode } from "react";
import t from "#messages/teach";
import type { Slide } from "@/lib/teach/stops.ts";
import { NotReady } from "../address/Ready.tsx";
import { setParams, useParams } from "../address/url.ts";
import type { Cell } from "@/lib/game/board.ts";
import { Diagram } from "../board/Diagram.tsx";
import { isClassRunning } from "../stage/seat.ts";
import { useAct } from "../stage/stage.ts";
import { useStorageValue } from "../storage/areas.ts";
import { presentPage } from "../stage/plan.ts";
import { Presenter } from "../present/Presenter.tsx";
import { sitePath } from "../ui/Link.tsx";
import { FreshStart } from "./FreshStart.tsx";
import { useWho } from "../stage/who.ts";
import styles from "./LessonPlan.module.css";

export type ShownStop = Slide | { readonly kind: "page"; readonly href: string; readonly endHref: string };

interface Props {
  readonly slug: string;
  readonly title: string;
  readonly stops: readonly ShownStop[];
  /** The plan, for the teacher to read. */
  readonly children: ReactNode;
}

/** The plan or, while presenting, the stop that the address names: a slide, or a page to be sent on to. */
export function PlanShow({ slug, title, stops, children }: Props): ReactNode {
  const params = useParams();
  const presenting = useWho() === "class";
  const asked = Math.trunc(Number(params?.get("stop"))) || 0;
  const number = Math.max(0, Math.min(asked, stops.length + 1));
  const stop = presenting ? stops[number - 1] : undefined;
  const onward = stop?.kind === "page" ? (params?.has("back") ? stop.endHref : stop.href) : null;

  useEffect(() => {
    if (onward) presentPage(sitePath(onward));
  }, [onward]);

  // A slide for the tablets is passed over when there are none.
  const handOut = stop?.kind === "slide" ? stop.handOut : undefined;
  const isSkipped = useStorageValue(() => handOut !== undefined && !isClassRunning());
  useAct(handOut ? { handOut: handOut.href } : null);
  const isBack = params?.has("back");
  useEffect(() => {
    if (isSkipped) setParams({ stop: String(number + (isBack ? -1 : 1)) }, { replace: true });
  }, [isSkipped, isBack, number]);

  if (!presenting) return children;
  if (onward || isSkipped) return <NotReady />;

  function turn(by: 1 | -1): void {
    setParams({ stop: String(number + by), back: by < 0 ? "1" : null }, { replace: true });
  }
  const home = sitePath(`/teach/plans/${slug}/`);
  const isEnd = number > stops.length;
  const parts = Math.max(...stops.map((each) => (each.kind === "slide" ? each.part : 0)));
  const slide: ReactElement =
    stop?.kind === "slide" ? (
      <>
        {stop.position && <Diagram cells={[...stop.position] as Cell[]} />}
        <div>
          <h1>{stop.title}</h1>
          {stop.questions.map((question) => (
            <p key={question}>{question}</p>
          ))}
          {handOut && <p>{t("plans.on-tablets", handOut)}</p>}
        </div>
      </>
    ) : (
      <h1>{isEnd ? t("plans.end") : title}</h1>
    );
  return (
    <>
      <div className={styles.slide} aria-live="polite">
        {slide}
      </div>
      {number === 0 && !params?.has("back") && <FreshStart isNewClass />}
      <Presenter
        home={home}
        place={
          stop?.kind === "slide"
            ? t("plans.part", { number: stop.part, count: parts })
            : t(isEnd ? "plans.finish" : "plans.begin")
        }
        onPrevious={number > 0 ? () => turn(-1) : undefined}
        onNext={isEnd ? () => location.replace(home) : () => turn(1)}
      />
    </>
  );
}
