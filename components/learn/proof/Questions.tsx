import { useMemo, useRef, type ReactElement } from "react";
import coach from "#messages/coach";
import t from "#messages/proof";
import { finishedLines } from "@/lib/coach/overlays.ts";
import { refusalRemark } from "@/lib/coach/tap.ts";
import type { Square } from "@/lib/game/board.ts";
import { isOver, legalMoves, playAll } from "@/lib/game/position.ts";
import { answerText, isMiss } from "@/lib/learn/proof/boards.ts";
import { answerRemark, ideaOfMiss, MENDED, playOutOf, questionRemark } from "@/lib/learn/proof/remarks.ts";
import { answersIn } from "@/lib/learn/proof/run.ts";
import { GAP_LESSONS, gapIn } from "@/lib/learn/proof/samples.ts";
import { strategyTree } from "@/lib/learn/proof/strategy.ts";
import { CERTIFICATE_HASH, lessonHref, type CourseLesson } from "@/lib/progress/course.ts";
import { MAX_PROOF_ANSWERS } from "@/lib/progress/format.ts";
import { describeBoard } from "@/lib/text/board.ts";
import { speaker, type Message } from "@/lib/text/catalogue.ts";
import { focusBoardIn } from "../../board/focus.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { useDelay } from "../../browser/useDelay.ts";
import { useKeyedState } from "../../browser/useKeyedState.ts";
import { Coach } from "../../coach/Coach.tsx";
import { useClassMove, useClicker } from "../../present/clicker.ts";
import { SoundSwitch } from "../../progress/cues.tsx";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { Face, type Mood } from "../../ui/Face.tsx";
import { Link } from "../../ui/Link.tsx";
import { Fold } from "../../ui/Panels.tsx";
import { StrategyKey, StrategyTree, StrategyWords } from "./StrategyTree.tsx";
import type { ProofControls } from "./useProof.ts";
import styles from "./Proof.module.css";

const { tell } = speaker(t, coach);
const PLAY_OUT_MS = 1100;

interface Props {
  readonly proof: ProofControls;
  readonly lessons: readonly Pick<CourseLesson, "slug" | "title">[];
}

export function Questions({ proof, lessons }: Props): ReactElement {
  const { run, stage, answer, isRepair, pass, tap, goOn } = proof;
  const frame = useRef<HTMLDivElement>(null);
  const isMended = !answer && stage.kind === "mended";
  const roots = useMemo(
    () => strategyTree(answersIn(run).filter((each) => !isMended || !isMiss(each))),
    [run, isMended],
  );
  const miss = "miss" in stage ? stage.miss : null;
  const asked = answer?.position ?? ("position" in stage ? stage.position : miss?.position);
  const line = answer ? playOutOf(answer) : [];
  const moment = `${run.seed}:${run.answers.length}:${run.repaired}:${answer && answerText(answer)}`;
  const [shown, setShown] = useKeyedState(moment, 1);
  const [refusal, setRefusal] = useKeyedState<Message | null>(moment, null);
  useDelay(shown < line.length ? `${moment}:${shown}` : null, PLAY_OUT_MS, () => setShown(shown + 1));
  if (!asked) throw new Error("A finished run has no board to show");

  const position = playAll(asked, line.slice(0, shown));
  const isMissed = answer !== null && isMiss(answer);
  const state = isMissed ? "missed" : answer || isMended ? "waiting" : "asking";
  const remark = answer
    ? answerRemark(answer, isRepair)
    : isMended
      ? MENDED
      : questionRemark(run, stage, asked);
  const highlights = isMissed ? ideaOfMiss(answer).highlights : [];
  const mood: Mood = isMissed
    ? isOver(position)
      ? "won"
      : "thinking"
    : state === "waiting"
      ? "lost"
      : "ready";
  const next = isMended ? t("mended.next") : isMissed && t(isRepair ? "repair.again" : "mend");
  const lesson = miss && lessons.find(({ slug }) => slug === GAP_LESSONS[gapIn(miss.position)]);

  useClassMove(state === "asking" ? legalMoves(asked) : next ? null : []);
  useClicker({ onNext: next ? goOn : undefined });

  const onChoose = (square: Square): void => {
    if (state !== "asking") return;
    const refused = refusalRemark(asked, square);
    if (refused) setRefusal(tell(refused));
    else tap(square);
  };

  return (
    <div ref={frame} className={styles.proof} data-proof={state} data-turn={asked.turn}>
      <header>
        <Face who="perfect" mood={mood} />
        <h1>{t("title")}</h1>
        <SoundSwitch isCompact />
      </header>
      <div className={styles.board}>
        <PlayableBoard
          cells={position.cells}
          annotations={{ ...finishedLines(position.cells), highlights }}
          onChoose={onChoose}
        />
      </div>
      <div className={styles.words}>
        <Coach
          message={refusal ?? tell(remark)}
          detail={state === "asking" && <p className="visually-hidden">{describeBoard(asked.cells)}</p>}
        />
        <div className={styles.actions}>
          {next && (
            <Button
              look="primary"
              data-next
              onClick={() => {
                focusBoardIn(frame.current);
                goOn();
              }}
            >
              {next}
            </Button>
          )}
          {lesson && <Link href={lessonHref(lesson.slug)}>{t("lesson", { title: lesson.title })}</Link>}
        </div>
      </div>
      <section className={styles.wall} aria-labelledby="wall-title">
        <h2 id="wall-title">{t("tree.title")}</h2>
        <StrategyTree roots={roots} />
        <StrategyKey roots={roots} />
      </section>
      <div className={`${styles.notes} not-presented`}>
        <Fold summary={t("how.title")}>
          <p>{t("how.every")}</p>
          <p>{t("how.rules", { most: MAX_PROOF_ANSWERS })}</p>
        </Fold>
        <StrategyWords roots={roots} />
        {pass && <ButtonLink href={CERTIFICATE_HASH}>{t("passed.see")}</ButtonLink>}
      </div>
    </div>
  );
}
