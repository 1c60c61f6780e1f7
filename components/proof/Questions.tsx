import clsx from "clsx";
import { useMemo, type ReactElement, type ReactNode } from "react";
import t from "#messages/proof";
import tasks from "#messages/tasks";
import { winnerOf, type Position } from "@/lib/game/position.ts";
import { GAP_LESSONS } from "@/lib/proof/boards.ts";
import { PARTS } from "@/lib/proof/games.ts";
import { commonestGap, questionOn, remarkOn } from "@/lib/proof/remarks.ts";
import { stretchesOf } from "@/lib/proof/ring.ts";
import { answersIn, isOwed, MENDS, MOST_STRIKES, partOf, stageOf, type Wall } from "@/lib/proof/wall.ts";
import { CERTIFICATE_HASH, lessonFromProofHref, type LessonSummary } from "@/lib/progress/course.ts";
import { bestMoves } from "@/lib/solver/solver.ts";
import { describeBoard } from "@/lib/text/board.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { rescueFocus } from "../board/focusRescue.ts";
import { useDelay } from "../ui/useDelay.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { useAct } from "../stage/stage.ts";
import { Sticker } from "../stickers/Sticker.tsx";
import { WALL_DRAWINGS } from "../stickers/wallDrawings.ts";
import { WayOn } from "../ui/WayOn.tsx";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { Face, type Mood } from "../ui/Face.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Link } from "../ui/Link.tsx";
import { Fold } from "../ui/Panels.tsx";
import { LessonPicture } from "../learn/LessonPicture.tsx";
import { Plan } from "./Plan.tsx";
import { Ring } from "./Ring.tsx";
import type { ProofControls } from "./useProof.ts";
import { Question } from "../question/Question.tsx";
import { useQuestion } from "../question/useQuestion.ts";
import { useWho } from "../stage/who.ts";
import { safe } from "@/lib/question/safe.ts";
import styles from "./Proof.module.css";

const { tell } = speaker(t, tasks);
/** Long enough to see the mark drawn, and for the second half of a double tap to fall on nothing. */
const RIGHT_ANSWER_MS = 750;

/** A lesson that mends one kind of gap. */
export type GapLesson = Pick<LessonSummary, "slug" | "title" | "picture">;

function Place({ wall }: { readonly wall: Wall }): ReactElement | null {
  const stretch = stretchesOf(wall)[partOf(wall)];
  if (!stretch) return null;
  const { part, laid, cracked } = stretch;
  return (
    <p className={styles.place}>
      <span>{t("wall.place", { number: partOf(wall) + 1, count: PARTS.length })}</span>{" "}
      <strong>{t("part", { part })}</strong> <span>{t("wall.bricks", { laid, cracked })}</span>
    </p>
  );
}

/** The board that she missed, with its best moves. A star is too small here to be seen without a highlight. */
function Better({ position }: { readonly position: Position }): ReactElement {
  const best = bestMoves(position);
  const highlights = best.map((square) => ({ squares: [square] }));
  return (
    <figure className={styles.better}>
      <BoardDrawing cells={position.cells} annotations={{ best, highlights }} />
      <figcaption>{t("better")}</figcaption>
    </figure>
  );
}

function Notes({ proof: { wall, certificate, patterns } }: Pick<Props, "proof">): ReactElement {
  // A board that is owed would be answered from here.
  const answers = answersIn(wall).filter(({ board }) => !isOwed(wall, board));
  return (
    <div className={`${styles.notes} not-presented`}>
      <Fold summary={t("how.title")}>
        <p>{t("how.every")}</p>
        <p>{t("how.rules", { mends: MENDS, strikes: MOST_STRIKES })}</p>
      </Fold>
      {answers.length > 0 && (
        <Fold summary={t("plan.title")}>
          <Plan answers={answers} />
        </Fold>
      )}
      {(certificate ?? patterns) && (
        <ButtonLink href={CERTIFICATE_HASH}>{t(certificate ? "certificate.see" : "patterns.see")}</ButtonLink>
      )}
    </div>
  );
}

interface Props {
  readonly proof: ProofControls;
  readonly lessons: readonly GapLesson[];
}

export function Questions({ proof, lessons }: Props): ReactElement {
  const { wall, tap, goOn } = proof;
  const stage = stageOf(wall);
  const { kind } = stage;
  const board = "board" in stage ? stage.board : null;
  // A class may try a missed board again. Only its first answer goes into the wall.
  const [retries, setRetries] = useKeyedState(`${wall.taps} ${kind}`, 0);
  const asked = useMemo(() => questionOn(wall), [wall]);
  const question = asked && retries > 0 ? { ...asked, found: undefined } : asked;
  const asking = useQuestion(question ?? safe.example, {
    key: `${wall.taps} ${kind} ${retries}`,
    isOffStage: !question,
    // Only an answer that pays off a board is cheered.
    isModest: !wall.debts.some((debt) => debt.board === board?.key && debt.owed === 1),
    onReply: ({ given: [square] }) => square && retries === 0 && tap(square),
  });
  const { scene, demo, isRevealed } = asking;
  const { film } = scene;
  const waits = kind === "missed" || kind === "reopened" || kind === "built";
  useDelay(kind === "right" ? wall.taps : null, RIGHT_ANSWER_MS, goOn);
  const isUnanswered = kind === "missed" && scene.phase !== "solved" && !isRevealed;
  useAct({
    needsMove: true,
    isBusy: kind === "right",
    onRetry: isUnanswered && scene.phase === "missed" ? () => setRetries(retries + 1) : undefined,
    onNext: waits && !isUnanswered ? goOn : undefined,
  });
  const hasClass = useWho() === "class";
  const remark = remarkOn(wall);
  const ownWords = remark && tell(remark);

  const lesson =
    stage.kind === "reopened" &&
    lessons.find(({ slug }) => slug === GAP_LESSONS[commonestGap(wall, stage.board)]);
  const punished: Mood = winnerOf(scene.cells) ? "won" : "thinking";
  const mood: Mood = kind === "missed" ? punished : kind === "right" || kind === "built" ? "lost" : "ready";
  const ring = <Ring stretches={stretchesOf(wall)} mark={board?.position.turn} />;

  const layout = (drawing: ReactNode, coach: ReactNode): ReactElement => (
    <div
      ref={rescueFocus}
      className={clsx(styles.proof, kind === "built" && styles.built)}
      data-proof={kind === "asking" || kind === "missed" ? kind : "waiting"}
      data-turn={question ? board?.position.turn : undefined}
    >
      <header>
        <Face who="perfect" mood={mood} />
        <h1>{t("title")}</h1>
      </header>
      <div className={styles.board}>
        {question && drawing}
        {kind === "built" && ring}
        {lesson && (
          <Link
            className={styles.lesson}
            href={lessonFromProofHref(lesson.slug)}
            onClick={goOn}
            data-focus-home
            data-due
          >
            <LessonPicture picture={lesson.picture} />
            <strong>
              {t("reopened.lesson", { title: lesson.title })}
              <Icon name="arrow" />
            </strong>
          </Link>
        )}
      </div>
      <div className={styles.words}>{coach}</div>
      <div className={clsx(styles.actions, waits && styles.waits)}>
        {stage.kind === "missed" && !hasClass && <Better position={stage.board.position} />}
        {kind === "built" && (
          <div className={styles.sticker}>
            <Sticker drawing={WALL_DRAWINGS[PARTS[partOf(wall)] ?? "whole"]} isEarned isNew />
          </div>
        )}
        {waits && (
          <div className={styles.buttons}>
            <WayOn
              key={kind}
              isDue={!lesson}
              // Focus would go on to the board, which takes the arrow keys that some clickers send.
              autoFocus={kind === "missed" && !hasClass}
              data-focus-home
              onClick={goOn}
            >
              {t(`next.${kind}`)}
            </WayOn>
            {film && (
              <Button icon="restart" onClick={() => demo.start(film())}>
                {t("replay")}
              </Button>
            )}
          </div>
        )}
      </div>
      {kind === "built" ? (
        <div className={styles.moves}>
          <Plan answers={answersIn(wall)} only={PARTS[partOf(wall)]} />
        </div>
      ) : (
        <>
          <div className={styles.wall}>{ring}</div>
          <Place wall={wall} />
        </>
      )}
      <Notes proof={proof} />
    </div>
  );
  return (
    <Question
      asking={asking}
      layout={layout}
      prompt={ownWords ?? undefined}
      message={kind === "asking" || isRevealed ? null : ownWords}
      detail={
        kind === "asking" && (
          <p className="visually-hidden" data-unspoken>
            {describeBoard(scene.cells)}
          </p>
        )
      }
    />
  );
}
