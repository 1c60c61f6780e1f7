import { useRef, useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/learn";
import type { Position } from "@/lib/game/position.ts";
import { seeded, seedNumber } from "@/lib/game/random.ts";
import {
  afterNext,
  formatSitting,
  lessonFor,
  PLACEMENT_BOARDS,
  readSitting,
  type Sitting,
} from "@/lib/learn/placement.ts";
import { lessonHref, type LessonSummary } from "@/lib/progress/course.ts";
import { disguised } from "@/lib/puzzles/puzzle.ts";
import { currentAddress, setHash, useHistoryMemo } from "../address/url.ts";
import { focusBoardIn } from "../board/focus.ts";
import { Coach } from "../coach/Coach.tsx";
import { countEvent } from "../progress/counting.ts";
import { Recorded } from "../progress/Recorded.tsx";
import { useOwner } from "../progress/store.ts";
import { newId } from "../storage/newId.ts";
import { WayOn, WayOnLink } from "../ui/WayOn.tsx";
import { BoardLayout } from "../ui/Panels.tsx";
import { LessonPicture } from "./LessonPicture.tsx";
import { Question } from "../question/Question.tsx";
import { useQuestion } from "../question/useQuestion.ts";
import { isWaiting, written } from "@/lib/question/kind.ts";
import styles from "./Course.module.css";

interface Props {
  readonly lessons: readonly LessonSummary[];
}

function Placed({ slug, title, picture }: LessonSummary): ReactElement {
  return (
    <div className={styles.placed}>
      <h1>{t("placement.found")}</h1>
      <LessonPicture picture={picture} />
      <Coach message={{ tone: "neutral", title, text: t("placement.start", { slug }) }} />
      <WayOnLink href={lessonHref(slug)} ref={(link) => link?.focus()}>
        {t("placement.go", { title })}
      </WayOnLink>
    </div>
  );
}

interface BoardProps {
  readonly sitting: Sitting;
  readonly position: Position;
  readonly onChange: (sitting: Sitting) => void;
}

function Board({ sitting, position, onChange }: BoardProps): ReactElement {
  const { id, index, answers } = sitting;
  const screen = useRef<HTMLDivElement>(null);
  const isOpen = answers.length === index;
  const asking = useQuestion(
    { kind: "move", position, prompt: written(t("placement.question")) },
    {
      key: index,
      where: { activity: "placement", question: String(index + 1), attempt: isOpen ? id : undefined },
      onReply: ({ marking }) =>
        isOpen &&
        marking !== "slower" &&
        onChange({ ...sitting, answers: [...answers, marking === "right"] }),
    },
  );

  function goOn(): void {
    focusBoardIn(screen.current);
    onChange(afterNext(sitting));
  }

  return (
    <div ref={screen} className={styles.placement} data-turn={position.turn}>
      <h1>{t("placement.title")}</h1>
      <Question
        asking={asking}
        footnote={t("placement.place", { number: index + 1, count: PLACEMENT_BOARDS.length })}
        layout={(board, coach) => (
          <BoardLayout board={board}>
            {coach}
            <WayOn
              disabled={isOpen}
              isDue={!isOpen && asking.scene.phase !== "replying" && !isWaiting(asking.scene)}
              onClick={goOn}
            >
              {t("step.next")}
            </WayOn>
          </BoardLayout>
        )}
      />
    </div>
  );
}

/** The history entry keeps her sitting, so that it lasts through a reload and a later visit starts afresh. */
function Boards({ lessons, owner }: Props & { readonly owner: string }): ReactNode {
  const [id] = useState(newId);
  const sitting = readSitting(owner, useHistoryMemo()) ?? { id, index: 0, answers: [] };
  const asked = PLACEMENT_BOARDS[sitting.index];

  function change(next: Sitting): void {
    setHash(currentAddress().hash, formatSitting(owner, next));
    if (next.index < PLACEMENT_BOARDS.length) return;
    const lesson = lessonFor(next);
    countEvent(owner, `placement#${lesson}`, { kind: "placed", activity: "placement", lesson });
  }

  if (!asked) {
    const lesson = lessons.find(({ slug }) => slug === lessonFor(sitting));
    return lesson && <Placed {...lesson} />;
  }
  const position = disguised(asked.position, seeded(seedNumber(sitting.id + sitting.index)));
  return <Board sitting={sitting} position={position} onChange={change} />;
}

/** A few boards that find where on the main road someone who already plays should start. */
export function Placement({ lessons }: Props): ReactElement {
  const owner = useOwner();
  return <Recorded>{owner && <Boards lessons={lessons} owner={owner} />}</Recorded>;
}
