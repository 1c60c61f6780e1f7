"use client";

import { use, useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/tasks";
import { KEPT } from "@/lib/kept/kinds.ts";
import { isWaiting } from "@/lib/question/kind.ts";
import { kindOf, type Question as QuestionData } from "@/lib/question/kinds.ts";
import { questionVoice } from "@/lib/text/questions.ts";
import { useOwner } from "../../progress/store.ts";
import { Question } from "../../question/Question.tsx";
import { useQuestion } from "../../question/useQuestion.ts";
import { CLASS } from "../../storage/kept.ts";
import { useWork } from "../../storage/work.ts";
import { InstructionContext, useFinishStep, useStepName, useWhere } from "../context.ts";
import { GoOn } from "../GoOn.tsx";
import { RestartButton, TaskLayout } from "../Step.tsx";

interface Props {
  readonly questions: readonly QuestionData[];
  /** What the author says once each is answered. */
  readonly explanations: readonly ReactNode[];
  /** Only a question that is right first time passes. A miss brings the next, so trying each answer does not. */
  readonly isCheck: boolean;
}

/** A lesson's question. */
export function Ask({ questions, explanations, isCheck }: Props): ReactElement {
  const [owner, step, where, finish] = [useOwner(), useStepName(), useWhere(), useFinishStep()];
  const [found, keep] = useWork(KEPT.found, owner, step);
  const [usedUp = 0, setUsedUp] = useWork(KEPT.check, owner, step);
  // A missed question is used up at once, so that a reload cannot bring it back, but it stays on show.
  const [spent, setSpent] = useState<number | null>(null);
  const round = spent ?? usedUp;
  const index = round % questions.length;

  const asking = useQuestion({ ...questions[index], found } as QuestionData, {
    key: round,
    where: { ...where, attempt: isCheck && spent === null ? `check:${step}:${round}` : undefined },
    onReply(reply, outcome) {
      const { found: toKeep } = reply;
      if (toKeep) keep(() => toKeep);
      if (spent !== null) return;
      if (isCheck && (reply.marking === "wrong" || (outcome === "shown" && owner !== CLASS))) {
        setSpent(round);
        setUsedUp(() => round + 1);
      } else if (reply.isSolved) finish(false);
    },
  });
  const { question, scene, send, restart } = asking;
  const isSolved = scene.phase === "solved";
  // A check's later boards come with help, in place of the step's own words.
  const given = use(InstructionContext);
  const instruction = index === 0 ? given : null;
  const prompt = questionVoice.tell(kindOf(question).prompt(question));
  const needsAnother = spent !== null && isSolved && !asking.isRevealed;

  function buttons(): ReactNode {
    const fresh = t(question.kind === "choice" ? "check.another" : "check.again");
    if (spent !== null)
      return <GoOn label={fresh} isEarly={isWaiting(scene)} onTake={() => setSpent(null)} />;
    if (scene.canRetry) return <GoOn label={t("try-again")} onTake={() => send("retry")} />;
    // One step at a time, a task begins afresh each time that it is opened.
    if (!isSolved || (given?.words && !scene.gallery) || isCheck || scene.choices || asking.isRevealed)
      return null;
    const again = (): void => {
      keep((before) => (before.length > 0 ? [] : before));
      restart();
    };
    return (
      <RestartButton look="quiet" aria-label={t("start-again")} title={t("start-again")} onRestart={again} />
    );
  }

  return (
    <Question
      asking={asking}
      prompt={instruction ? { ...prompt, text: "" } : prompt}
      message={
        needsAnother
          ? { tone: "good", title: t("check.once-more"), text: t("check.needs-another", question) }
          : null
      }
      detail={
        scene.remark
          ? isSolved && explanations[index] && <div>{explanations[index]}</div>
          : instruction?.words
      }
      layout={(board, coach) => (
        <TaskLayout
          board={board}
          turn={question.kind === "move" ? question.position.turn : undefined}
          isCrowded={Boolean(scene.choices ?? scene.gallery)}
        >
          {coach}
          {isSolved && spent === null && <GoOn />}
        </TaskLayout>
      )}
    >
      {buttons()}
    </Question>
  );
}
