import { Suspense, useEffect, useState, type ReactElement } from "react";
import t from "#messages/class";
import { activityAt } from "@/lib/class/activity.ts";
import { isOver } from "@/lib/class/sitting.ts";
import type { CourseLesson } from "@/lib/progress/course.ts";
import { newSeed } from "@/lib/puzzles/link.ts";
import { NotReady } from "../../address/Ready.tsx";
import { setParams, useHash, useParams } from "../../address/url.ts";
import { useStorageValue } from "../../storage/areas.ts";
import { probeDevice } from "../../storage/slots.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Alert, Page } from "../../ui/Panels.tsx";
import { onDemand } from "../../offline/orRetry.tsx";
import { sitting, startClass, steer } from "./store.ts";
import { useHost } from "./useHost.ts";
import { activityTitle } from "./words.ts";
import styles from "./Start.module.css";

// The start of a class needs the reader of registers, and the rest of it needs the wall.
const Register = onDemand(async () => (await import("./Register.tsx")).Register);
const Running = onDemand(async () => (await import("./Running.tsx")).Running);
const PhoneWall = onDemand(async () => (await import("./PhoneWall.tsx")).PhoneWall);

const PHONE_LINK = /^#phone=([\w-]{22})\.([\da-z]+)$/;

interface Props {
  readonly course: readonly CourseLesson[];
}

function OwnClass({ course }: Props): ReactElement {
  const last = useStorageValue(sitting.read);
  useEffect(probeDevice, []);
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
      <Suspense fallback={<NotReady />}>
        <Running sitting={running} hosting={hosting} course={course}>
          {badLink}
        </Running>
      </Suspense>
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
  const [, room, pass] = PHONE_LINK.exec(useHash()) ?? [];
  return room && pass ? <PhoneWall room={room} pass={pass} course={course} /> : <OwnClass course={course} />;
}
