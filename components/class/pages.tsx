"use client";

// The two pages of a live class. Each fetches the rest only from a host that can relay one.
import { Suspense, useEffect, useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/no-relay";
import { RELAY_HEADER } from "@/lib/class/header.ts";
import type { CourseLesson } from "@/lib/progress/course.ts";
import { NotReady } from "../address/Ready.tsx";
import { TOP_HOME } from "../language/languages.ts";
import { onDemand } from "../offline/orRetry.tsx";
import { Link } from "../ui/Link.tsx";
import { Alert, Page } from "../ui/Panels.tsx";
import { rich } from "../ui/rich.ts";

const Join = onDemand(async () => (await import("./pupil/Join.tsx")).Join);
const ClassPage = onDemand(async () => (await import("./teacher/ClassPage.tsx")).ClassPage);

const RETRY_MS = 3000;
const code = (text: ReactNode): ReactElement => <code translate="no">{text}</code>;
const link = (text: ReactNode): ReactElement => <Link href="/teach/results/">{text}</Link>;

function useHost(): "unknown" | "relay" | "static" | "silent" {
  const [host, setHost] = useState<ReturnType<typeof useHost>>("unknown");
  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    async function ask(): Promise<void> {
      // The offline copy answers only GET, so this reaches the host.
      const answer = await fetch(TOP_HOME, { method: "HEAD", cache: "no-store" }).catch(() => null);
      if (answer && answer.status < 500)
        return setHost(answer.headers.has(RELAY_HEADER) ? "relay" : "static");
      setHost("silent");
      retry = setTimeout(ask, RETRY_MS);
    }
    void ask();
    return () => clearTimeout(retry);
  }, []);
  return host;
}

function WithRelay({
  title,
  advice,
  children,
}: {
  readonly title: string;
  readonly advice: ReactNode;
  readonly children: ReactNode;
}): ReactElement {
  const host = useHost();
  const waiting = (
    <>
      <h1 className="visually-hidden">{title}</h1>
      <NotReady />
    </>
  );
  if (host === "unknown") return waiting;
  if (host === "relay") return <Suspense fallback={waiting}>{children}</Suspense>;
  return (
    <Page title={title}>
      <Alert title={t(`${host}.title`)}>{t(`${host}.why`)}</Alert>
      <p>{advice}</p>
      <p>{rich(t.parts("hand-in", { link }))}</p>
    </Page>
  );
}

export function PupilsPage({ title }: { readonly title: string }): ReactElement {
  return (
    <WithRelay title={title} advice={t("tell")}>
      <Join />
    </WithRelay>
  );
}

export function TeachersPage({
  title,
  course,
}: {
  readonly title: string;
  readonly course: readonly CourseLesson[];
}): ReactElement {
  return (
    <WithRelay title={title} advice={rich(t.parts("run", { code }))}>
      <ClassPage course={course} />
    </WithRelay>
  );
}
