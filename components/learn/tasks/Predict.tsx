"use client";

import { useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/tasks";
import type { Annotations } from "@/lib/game/annotations.ts";
import type { Cells } from "@/lib/game/board.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useReveal } from "../../stage/stage.ts";
import { Button } from "../../ui/Button.tsx";
import { useFinishStep } from "../context.ts";
import { TaskLayout } from "../Step.tsx";
import { useReport, type Reply } from "../useReport.ts";
import styles from "./tasks.module.css";

interface Choice {
  readonly label: string;
  readonly isRight: boolean;
}

export interface Question {
  readonly boards: readonly Cells[];
  readonly question: string;
  readonly hint: string;
  readonly choices: readonly Choice[];
  /** What is drawn before the answer is known, and after. */
  readonly before: Annotations;
  readonly after: Annotations;
  readonly explanation: ReactNode;
}

interface Props extends Question {
  /** Reports an answer, and says whether it finishes the step. By default any right one does. */
  readonly counts?: (reply: Reply) => boolean;
  readonly children?: ReactNode;
}

export function Predict(props: Props): ReactElement {
  const { boards, question, hint, choices, before, after, explanation, counts, children } = props;
  const finish = useFinishStep();
  const report = useReport();
  const [picked, setPicked] = useState<Choice | null>(null);
  const choice = useReveal(question) ? choices.find((each) => each.isRight) : picked;
  const isRight = choice?.isRight ?? false;

  function choose(next: Choice): void {
    if (picked?.isRight) return;
    setPicked(next);
    const reply = { given: [choices.indexOf(next) + 1], isRight: next.isRight };
    if (!counts) report(reply);
    if (counts ? counts(reply) : next.isRight) finish();
  }

  const message: Message = !choice
    ? { tone: "neutral", title: question, text: "" }
    : isRight
      ? { tone: "good", title: t(choice === picked ? "predict.right" : "predict.answer", choice), text: "" }
      : { tone: "fair", title: question, text: t("predict.wrong", { label: choice.label, hint }) };

  return (
    <TaskLayout
      board={
        <div className={styles.boards}>
          {boards.map((cells, index) => (
            <Diagram key={index} cells={cells} annotations={index > 0 ? {} : isRight ? after : before} />
          ))}
        </div>
      }
    >
      <Coach message={message} detail={isRight && <div>{explanation}</div>}>
        {choices.map((each) => (
          <Button
            key={each.label}
            data-spoken
            data-once
            look={each === choice && isRight ? "primary" : "plain"}
            aria-pressed={each === choice}
            onClick={() => choose(each)}
          >
            {each.label}
          </Button>
        ))}
        {children}
      </Coach>
    </TaskLayout>
  );
}
