"use client";

import { useEffect, useState, type ReactElement } from "react";
import t from "#messages/class";
import { activityAt } from "@/lib/class/activity.ts";
import { isOver, type Sitting } from "@/lib/class/sitting.ts";
import type { CourseLesson } from "@/lib/progress/course.ts";
import { newSeed } from "@/lib/puzzles/link.ts";
import { NotReady } from "../../address/Ready.tsx";
import { setParams, useHash, useParams } from "../../address/url.ts";
import { useStorageValue } from "../../storage/areas.ts";
import { probeDevice } from "../../storage/slots.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Alert, Page } from "../../ui/Panels.tsx";
import { NoRelay } from "../NoRelay.tsx";
import { useHasRelay } from "../relay.ts";
import { PHONE_LINK, PhoneWall } from "./Pairing.tsx";
import { Register } from "./Register.tsx";
import { Running } from "./Running.tsx";
import { sitting, startClass, steer } from "./store.ts";
import { useHost } from "./useHost.ts";
import { activityTitle } from "./words.ts";
import styles from "./Start.module.css";

interface Props {
  readonly course: readonly CourseLesson[];
}

function OwnClass({ course, last }: Props & { readonly last: Sitting | null }): ReactElement {
  const hosting = useHost(last?.key ?? null);
  const running = useStorageValue(() => (last && !isOver(last, Date.now()) ? last : null));
  const link = useParams()?.get("activity");
  const [seed] = useState(() => newSeed(Math.random));
  const slugs = course.map(({ slug }) => slug);
  const activity = link ? activityAt(link, slugs, seed) : null;

  const isRunning = Boolean(running);
  useEffect(() => {
    if (!isRunning || !activity) return;
    steer({ to: "send", activity });
    // A reload must not call the class back from whatever she sends next.
    setParams({ activity: null }, { replace: true });
  }, [isRunning, activity]);

  const badLink = link && !activity && (
    <Alert title={t("bad-link.title")}>{t("bad-link.text", { text: link })}</Alert>
  );
  if (running)
    return (
      <Running sitting={running} hosting={hosting} course={course}>
        {badLink}
      </Running>
    );
  return (
    <Page title={t("title")} lead={t("lead")}>
      {badLink}
      {activity && <p className={styles.coming}>{t("coming", { title: activityTitle(activity, course) })}</p>}
      <Register action={t("start")} onSaved={() => startClass(activity)}>
        {last && (
          <ButtonLink icon="tick" href="/teach/results/">
            {t("results")}
          </ButtonLink>
        )}
      </Register>
      <p className={styles.small}>{t("private")}</p>
    </Page>
  );
}

export function ClassPage({ course }: Props): ReactElement {
  const hasRelay = useHasRelay();
  const last = useStorageValue(sitting.read);
  const [, room, pass] = PHONE_LINK.exec(useHash()) ?? [];
  useEffect(probeDevice, []);
  if (hasRelay === false) return <NoRelay title={t("title")} />;
  if (room && pass) return <PhoneWall room={room} pass={pass} course={course} />;
  if (hasRelay && last !== undefined) return <OwnClass course={course} last={last} />;
  return (
    <Page title={t("title")}>
      <NotReady />
    </Page>
  );
}
