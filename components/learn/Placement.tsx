import { useRef, useState, type ReactElement } from "react";
import t from "#messages/learn";
import { LAST_LESSON, PLACEMENT_BOARDS } from "@/lib/learn/placement.ts";
import { lessonHref, type LessonSummary } from "@/lib/progress/course.ts";
import { disguised } from "@/lib/puzzles/puzzle.ts";
import { focusBoardIn } from "../board/focus.ts";
import { countEvent } from "../progress/counting.ts";
import { Recorded } from "../progress/Recorded.tsx";
import { useOwner } from "../progress/store.ts";
import { newId } from "../storage/newId.ts";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { BoardLayout } from "../ui/Panels.tsx";
import { LessonPicture } from "./LessonPicture.tsx";
import { Question } from "../question/Question.tsx";
import { useQuestion } from "../question/useQuestion.ts";
import { written } from "@/lib/question/kind.ts";
import styles from "./Course.module.css";

interface Props {
  readonly lessons: readonly LessonSummary[];
}

function Placed({ slug, title, picture }: LessonSummary): ReactElement {
  return (
    <div className={styles.placed}>
      <h1>{t("placement.found")}</h1>
      <LessonPicture picture={picture} isDone={false} />
      <p role="status">{t("placement.start", { slug })}</p>
      <ButtonLink look="primary" href={lessonHref(slug)} data-next ref={(link) => link?.focus()}>
        {t("placement.go", { title })}
      </ButtonLink>
    </div>
  );
}

function Boards({ lessons }: Props): ReactElement {
  const owner = useOwner();
  const screen = useRef<HTMLDivElement>(null);
  const [boards] = useState(() =>
    PLACEMENT_BOARDS.map((each) => ({ ...each, position: disguised(each.position, Math.random) })),
  );
  const [sitting] = useState(newId);
  const [index, setIndex] = useState(0);
  /** Whether each board so far was right first time. */
  const [answers, setAnswers] = useState<readonly boolean[]>([]);
  const [placed, setPlaced] = useState<LessonSummary>();
  const asked = boards[index];
  if (!asked) throw new Error(`There is no board ${index}`);

  const isOpen = answers.length === index;
  const asking = useQuestion(
    { kind: "move", position: asked.position, prompt: written(t("placement.question")) },
    {
      key: index,
      where: { activity: "placement", question: String(index + 1), attempt: isOpen ? sitting : undefined },
      onReply: ({ marking }) =>
        isOpen && marking !== "slower" && setAnswers([...answers, marking === "right"]),
    },
  );

  const goOn = (): void => {
    if (answers[index] && index + 1 < boards.length) {
      focusBoardIn(screen.current);
      return setIndex(index + 1);
    }
    const slug = answers[index] ? LAST_LESSON : asked.lesson;
    if (owner)
      countEvent(owner, `placement#${slug}`, { kind: "placed", activity: "placement", lesson: slug });
    setPlaced(lessons.find((lesson) => lesson.slug === slug));
  };

  if (placed) return <Placed {...placed} />;
  return (
    <div ref={screen} className={styles.placement} data-turn={asked.position.turn}>
      <h1>{t("placement.title")}</h1>
      <Question
        asking={asking}
        footnote={t("placement.place", { number: index + 1, count: boards.length })}
        layout={(board, coach) => (
          <BoardLayout board={board}>
            {coach}
            <Button look="primary" data-next disabled={isOpen} onClick={goOn}>
              {t("step.next")}
            </Button>
          </BoardLayout>
        )}
      />
    </div>
  );
}

/** A few boards that find where on the main road someone who already plays should start. */
export function Placement({ lessons }: Props): ReactElement {
  return (
    <Recorded>
      <Boards lessons={lessons} />
    </Recorded>
  );
}
