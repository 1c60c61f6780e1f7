"use client";

import { useEffect, type ReactElement, type ReactNode } from "react";
import t from "#messages/teach";
import type { Slide } from "@/lib/teach/stops.ts";
import { NotReady } from "../address/Ready.tsx";
import { setParams, useParams } from "../address/url.ts";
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

  if (!presenting) return children;
  if (onward) return <NotReady />;

  function turn(by: 1 | -1): void {
    setParams({ stop: String(number + by), back: by < 0 ? "1" : null }, { replace: true });
  }
  const home = sitePath(`/teach/plans/${slug}/`);
  const isEnd = number > stops.length;
  const parts = stops.filter(({ kind }) => kind === "slide");
  const slide: ReactElement =
    stop?.kind === "slide" ? (
      <>
        <h1>{stop.title}</h1>
        {stop.questions.map((question) => (
          <p key={question}>{question}</p>
        ))}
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
          stop
            ? t("plans.part", { number: parts.indexOf(stop) + 1, count: parts.length })
            : t(isEnd ? "plans.finish" : "plans.begin")
        }
        onPrevious={number > 0 ? () => turn(-1) : undefined}
        onNext={isEnd ? () => location.replace(home) : () => turn(1)}
      />
    </>
  );
}
