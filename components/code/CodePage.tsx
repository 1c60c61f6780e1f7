"use client";

import { useEffect, useRef, useState, type ReactElement } from "react";
import t from "#messages/code";
import { CODE_LESSON, type Language } from "@/lib/code/programs.ts";
import { RUNGS } from "@/lib/code/rungs.ts";
import { EXTENSIONS, fileOf, starterFor } from "@/lib/code/starters.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { lessonHref } from "@/lib/progress/course.ts";
import { Confirm } from "../progress/Confirm.tsx";
import { askToPersist, useLearner } from "../progress/store.ts";
import { download } from "../share/download.ts";
import { useHeadway } from "../stage/seat.ts";
import { useWork } from "../storage/work.ts";
import { Button, Row } from "../ui/Button.tsx";
import { Link } from "../ui/Link.tsx";
import { Alert } from "../ui/Panels.tsx";
import { rich } from "../ui/rich.ts";
import { Editor, LanguageChoice } from "./Editor.tsx";
import { Findings, summaryOf } from "./Findings.tsx";
import { VerdictBadge } from "./Ladder.tsx";
import { PlayProgram } from "./PlayProgram.tsx";
import { isTooOld } from "./sandbox.ts";
import { startAhead } from "./tester.ts";
import { useTest, type Test } from "./useTest.ts";
import { Fetching, Working } from "./Working.tsx";
import styles from "./Code.module.css";

interface StatusProps {
  readonly test: Test;
  readonly language: Language;
  readonly isStale: boolean;
}

function Status({ test: { state, tested, headway }, language, isStale }: StatusProps): ReactElement {
  const mishap = isTooOld(language) ? "too-old" : state;
  if (mishap === "running") return <Working part={language} headway={headway} />;
  if (mishap !== "idle" && mishap !== "stopped")
    return <Alert title={t("mishap.title")}>{t(`mishap.${mishap}`)}</Alert>;
  if (!tested || isStale || state === "stopped")
    return (
      <>
        <p className={styles.aside}>{t(state === "stopped" ? "stopped" : tested ? "stale" : "untested")}</p>
        <Fetching part={language} />
      </>
    );
  const { report } = tested;
  return (
    <p data-verdict={report.verdict}>
      <VerdictBadge verdict={report.verdict} /> {summaryOf(report)}
    </p>
  );
}

interface BenchProps {
  readonly owner: string;
  readonly nickname: string;
  readonly language: Language;
}

/** One learner's program in one language, beside what its test found. */
function Bench({ owner, nickname, language }: BenchProps): ReactElement {
  const [kept, change] = useWork(KEPT.program, owner, language);
  const starter = starterFor(language, [t("starter.board"), t("starter.me")]);
  const source = kept?.source ?? starter;
  const height = kept?.height ?? null;
  const test = useTest();
  const { tested } = test;
  const [isPlaying, setPlaying] = useState(false);
  const [line, setLine] = useState<number | null>(null);
  const results = useRef<HTMLElement>(null);
  const isStale = tested?.source !== source;
  const isRunning = test.state === "running";
  const player = isPlaying && !isRunning && tested?.player;
  useHeadway(height ?? 0, height === null ? 0 : RUNGS.length, height === RUNGS.length);
  useEffect(() => startAhead(language), [language]);

  async function run(thenPlay: boolean): Promise<void> {
    setPlaying(thenPlay);
    if (!thenPlay || isStale) {
      const result = await test.run({ language, source, exercise: "ours" });
      if (!result) return;
      change((before) => ({ ...before, height: result.report.height }));
    }
    // On a phone the result lies below the editor.
    const top = results.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight / 2) results.current?.scrollIntoView();
  }

  function write(text: string): void {
    change((before) => ({ ...before, source: text }));
    askToPersist();
  }

  function save(): void {
    const file = new Blob([fileOf(language, source, t("starter.for-check"))], {
      type: "application/octet-stream",
    });
    download(file, `${nickname || t("file")}.${EXTENSIONS[language]}`);
  }

  return (
    <>
      <div className={styles.writing}>
        <Editor
          language={language}
          label={t("editor")}
          text={source}
          markedLine={isStale || isRunning ? null : line}
          onChange={write}
          onRun={() => run(false)}
        />
        <Row className={styles.tools}>
          <Button look="primary" icon="tick" data-next disabled={isRunning} onClick={() => run(false)}>
            {t("test")}
          </Button>
          {isRunning ? (
            <Button icon="stop" data-once onClick={test.stop}>
              {t("stop")}
            </Button>
          ) : (
            <Button
              icon={player ? "back" : "play"}
              data-once
              disabled={!isStale && !tested?.player}
              onClick={() => (player ? setPlaying(false) : run(true))}
            >
              {t(player ? "back-to-test" : "play")}
            </Button>
          )}
        </Row>
      </div>
      <section ref={results} className={styles.results} aria-label={t("results")}>
        <div className={styles.status} aria-live={isRunning ? "off" : "polite"}>
          <Status test={test} language={language} isStale={isStale} />
        </div>
        {tested && player ? (
          <PlayProgram player={player} source={tested.source} onLine={setLine} />
        ) : (
          <Findings report={tested?.report ?? null} source={tested?.source ?? ""} onLine={setLine} />
        )}
      </section>
      <Row className={styles.more}>
        <Button look="quiet" icon="save" data-once onClick={save}>
          {t("download")}
        </Button>
        <Confirm
          icon="restart"
          label={t("restart.label")}
          disabled={source === starter}
          question={t("restart.question")}
          yes={t("restart.yes")}
          onConfirm={() => change(() => KEPT.program.empty.value)}
        />
        <p className={styles.aside}>
          {rich(t.parts("lesson", { lesson: (text) => <Link href={lessonHref(CODE_LESSON)}>{text}</Link> }))}
        </p>
      </Row>
    </>
  );
}

export function CodePage(): ReactElement {
  const learner = useLearner();
  const [language, setLanguage] = useWork(KEPT.programLanguage, learner?.id);
  return (
    <div className={styles.page}>
      <header>
        <h1>{t("title")}</h1>
        <LanguageChoice value={language ?? "python"} onChange={(value) => setLanguage(() => value)} />
      </header>
      {learner && language && (
        <Bench key={language} owner={learner.id} nickname={learner.nickname} language={language} />
      )}
    </div>
  );
}
