"use client";

import type { ReactElement } from "react";
import t from "#messages/tasks";
import { markingOf, withHelp } from "@/lib/coach/attempt.ts";
import type { Position } from "@/lib/game/position.ts";
import { moveThemeOf } from "@/lib/puzzles/themes.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useAttempt } from "../../question/useAttempt.ts";
import { useFinishStep } from "../context.ts";
import { GoOn } from "../GoOn.tsx";
import { TaskLayout } from "../Step.tsx";
import { useCheck } from "./useCheck.ts";

interface Props {
  readonly boards: readonly Position[];
  readonly prompt: string;
  /** Said with each fresh board. */
  readonly help: string;
}

/** An exercise as a check. Each move counts towards the skill that it needed. */
export function Drill({ boards, prompt, help }: Props): ReactElement {
  const finish = useFinishStep();
  const { asked: position, round, isSpent, count, showFresh } = useCheck(boards);
  const { attempt, board, message, footnote, retry } = useAttempt(position, (answer, next) => {
    const marking = markingOf(answer);
    if (marking === "slower") return;
    const theme = moveThemeOf(answer.before);
    const puzzle = theme && { theme, position: answer.before };
    const reply = { position: answer.before, given: [answer.square], isRight: marking === "right" };
    if (count(reply, puzzle) && next.phase === "solved") finish();
  });
  const title = t("you-are", { me: position.turn });

  return (
    <TaskLayout
      board={<PlayableBoard {...board} annotations={withHelp(board.annotations, attempt)} />}
      turn={position.turn}
    >
      <Coach
        message={message ?? { tone: "neutral", title, text: round > 0 ? help : prompt }}
        footnote={isSpent && attempt.phase === "solved" ? t("check.on-your-own") : footnote}
      >
        {isSpent ? (
          <GoOn icon="restart" label={t("check.again")} onTake={showFresh} />
        ) : (
          attempt.phase === "refuted" && <GoOn icon="restart" label={t("try-again")} onTake={retry} />
        )}
      </Coach>
    </TaskLayout>
  );
}
