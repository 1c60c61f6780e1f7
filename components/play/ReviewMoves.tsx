import type { ReactElement } from "react";
import t from "#messages/play";
import { toneOf, verdictFact } from "@/lib/coach/remarks.ts";
import type { GameRecord } from "@/lib/game/record.ts";
import { exploreHref } from "@/lib/input/link.ts";
import { lessonAt, type GameReview } from "@/lib/play/review.ts";
import { lessonHref } from "@/lib/progress/course.ts";
import { moveName } from "@/lib/text/forms.ts";
import { Menu } from "../menu/Menu.tsx";
import { ButtonLink, Row } from "../ui/Button.tsx";
import { playVoice } from "./voice.ts";
import styles from "./Review.module.css";

interface Props {
  readonly review: GameReview;
  readonly record: GameRecord;
  readonly current: number;
  readonly onLook: (index: number) => void;
}

/** Every move with its verdict, in two columns like a score sheet, then where to learn more. */
export function ReviewMoves({ review, record, current, onLook }: Props): ReactElement {
  const { moves, deciding } = review;
  const lesson = lessonAt(review, current);
  return (
    <>
      <ol className={styles.moves} aria-label={t("review.moves")}>
        {moves.map((move, index) => (
          <li key={index}>
            <button
              type="button"
              aria-current={index === current ? "step" : undefined}
              onClick={() => onLook(index)}
            >
              <span>
                {index + 1}. <b className={styles[move.before.turn]}>{move.before.turn}</b>{" "}
                {moveName(move.square)}
              </span>{" "}
              {index === deciding ? (
                <small className={styles.deciding}>{t("review.deciding")}</small>
              ) : (
                <small style={{ color: `var(--${toneOf(move)})` }}>{playVoice.say(verdictFact(move))}</small>
              )}
            </button>
          </li>
        ))}
      </ol>
      <Row>
        <ButtonLink href={lessonHref(lesson)}>{t(`lesson.${lesson}`)}</ButtonLink>
        <ButtonLink href={exploreHref(record)}>{t("review.explore")}</ButtonLink>
        <Menu
          link={exploreHref(record)}
          board={moves[current] && { position: moves[current].before }}
          isPresentable={false}
        />
      </Row>
    </>
  );
}
