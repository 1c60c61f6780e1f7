"use client";

import type { ReactElement } from "react";
import t from "#messages/tasks";
import { markingOf, withHelp } from "@/lib/coach/attempt.ts";
import type { Position } from "@/lib/game/position.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useAttempt } from "../../question/useAttempt.ts";
import { Button } from "../../ui/Button.tsx";
import { useFinishStep } from "../context.ts";
import { GoOn } from "../GoOn.tsx";
import { focusBoardOf, TaskLayout } from "../Step.tsx";
import { useReport } from "../useReport.ts";

interface Props {
  readonly start: Position;
  readonly prompt: string;
}

export function Exercise({ start, prompt }: Props): ReactElement {
  const finish = useFinishStep();
  const report = useReport();
  const { attempt, board, message, footnote, retry, restart } = useAttempt(start, (answer, next) => {
    const marking = markingOf(answer);
    if (marking !== "slower")
      report({ position: answer.before, given: [answer.square], isRight: marking === "right" });
    if (next.phase === "solved") finish();
  });
  return (
    <TaskLayout
      board={<PlayableBoard {...board} annotations={withHelp(board.annotations, attempt)} />}
      turn={start.turn}
    >
      <Coach
        message={message ?? { tone: "neutral", title: t("you-are", { me: start.turn }), text: prompt }}
        footnote={footnote}
      >
        {attempt.phase === "refuted" && <GoOn icon="restart" label={t("try-again")} onTake={retry} />}
        {attempt.phase === "solved" && (
          <Button
            look="quiet"
            icon="restart"
            aria-label={t("start-again")}
            title={t("start-again")}
            onClick={(event) => {
              focusBoardOf(event.currentTarget);
              restart();
            }}
          />
        )}
      </Coach>
    </TaskLayout>
  );
}
