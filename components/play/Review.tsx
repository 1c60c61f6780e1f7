import { useId, useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/play";
import { demoOf } from "@/lib/coach/demo.ts";
import { didFact } from "@/lib/coach/remarks.ts";
import type { Mark } from "@/lib/game/board.ts";
import { play } from "@/lib/game/position.ts";
import type { GameRecord } from "@/lib/game/record.ts";
import { canTryAgain, reviewAnnotations, reviewOf, reviewRemark, turningFact } from "@/lib/play/review.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { Coach } from "../coach/Coach.tsx";
import { ShowMe } from "../game/ShowMe.tsx";
import { useDemo } from "../game/useDemo.ts";
import { Presenter } from "../present/Presenter.tsx";
import { Button, Row } from "../ui/Button.tsx";
import { BoardLayout } from "../ui/Panels.tsx";
import { ReviewMoves } from "./ReviewMoves.tsx";
import { playVoice } from "./voice.ts";
import { Question } from "../question/Question.tsx";
import { useQuestion } from "../question/useQuestion.ts";
import styles from "./Review.module.css";

interface Props {
  readonly record: GameRecord;
  /** The mark of an opponent who is not at this device: the computer, or a friend far away. */
  readonly them: Mark | null;
  readonly onClose: () => void;
}

/** A finished game, opened at the move that decided it. Nothing done here changes the game or the score. */
export function Review({ record, them, onClose }: Props): ReactElement {
  const [review] = useState(() => reviewOf(record));
  const [view, setView] = useState({ index: review.deciding ?? record.moves.length - 1, isTrying: false });
  const { index, isTrying } = view;
  const move = review.moves[index];
  if (!move) throw new Error(`The game has no move ${index + 1} to review`);

  const demo = useDemo(view);
  const trial = useQuestion(
    { kind: "move", position: move.before },
    { key: String(isTrying), isOffStage: !isTrying },
  );
  const look = (at: number): void => setView({ index: at, isTrying: false });

  const verdictId = useId();
  const isTheirs = move.before.turn === them;
  const verdict = playVoice.tell(reviewRemark(move, isTheirs));
  const did = playVoice.say(didFact({ before: move.before, move: move.square }));
  const turning = playVoice.say(turningFact(review, index) ?? []);
  const invitation: Message = {
    tone: "neutral",
    title: t("review.try"),
    text: t("review.find-better", move.before),
  };
  const reviewed = (
    <PlayableBoard
      cells={(demo.frame?.position ?? play(move.before, move.square)).cells}
      annotations={demo.frame?.annotations ?? reviewAnnotations(move, isTheirs)}
      // A tap goes to the move that was made on that square.
      onChoose={(square) =>
        look(demo.frame || !record.moves.includes(square) ? index : record.moves.indexOf(square))
      }
    />
  );

  const layout = (board: ReactNode, coach: ReactNode): ReactElement => (
    <BoardLayout board={isTrying ? board : reviewed}>
      <Row className={styles.header}>
        {/* A live region is silent about the words that it arrives with, so the focused heading says them. */}
        <h2 tabIndex={-1} data-focus-home={isTrying ? undefined : ""} aria-describedby={verdictId}>
          {t("review.title")}
        </h2>
        <p id={verdictId} hidden>
          {t("review.summary", { ...verdict, did, turning })}
        </p>
        <Button look="quiet" icon="back" onClick={onClose}>
          {t("review.back-to-game")}
        </Button>
      </Row>
      <div className={styles.coach}>
        {isTrying ? (
          coach
        ) : (
          <Coach message={demo.message ?? verdict} footnote={demo.frame ? null : turning}>
            <ShowMe key="show" demo={demo} frames={() => demoOf(move)} />
            {canTryAgain(move) && (
              <Button key="try" look="primary" onClick={() => setView({ index, isTrying: true })}>
                {t("review.try")}
              </Button>
            )}
          </Coach>
        )}
      </div>
      <div className="not-presented">
        <ReviewMoves review={review} record={record} current={index} onLook={look} />
      </div>
      <Presenter
        place={t("review.place", { number: index + 1, count: record.moves.length })}
        onPrevious={index > 0 ? () => look(index - 1) : undefined}
        onNext={index < record.moves.length - 1 ? () => look(index + 1) : undefined}
      />
    </BoardLayout>
  );
  return (
    <Question asking={trial} layout={layout} prompt={invitation}>
      {trial.scene.canRetry && (
        <Button key="retry" look="primary" icon="undo" onClick={() => trial.send("retry")}>
          {t("review.try-again")}
        </Button>
      )}
      <Button
        key="back"
        look={trial.scene.phase === "solved" ? "primary" : "quiet"}
        onClick={() => look(index)}
      >
        {t("review.back")}
      </Button>
    </Question>
  );
}
