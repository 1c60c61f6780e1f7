"use client";

import { use, type ReactElement } from "react";
import t from "#messages/challenge";
import coach from "#messages/coach";
import tasks from "#messages/tasks";
import { other } from "@/lib/game/board.ts";
import { marksPlaced } from "@/lib/game/position.ts";
import { squaresPlayed } from "@/lib/game/record.ts";
import { STANDARD_RULES } from "@/lib/game/rules.ts";
import { challengeRemark, meetsGoal, type Challenge } from "@/lib/learn/challenge.ts";
import { gentleMoves } from "@/lib/learn/warm-up.ts";
import { OPPONENTS } from "@/lib/players/opponents.ts";
import { outcomeFor } from "@/lib/solver/ranking.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { MarkPicture } from "../../board/Marks.tsx";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useDuel } from "../../game/useDuel.ts";
import { useExample } from "../../guide/Example.tsx";
import { countEvent } from "../../progress/counting.ts";
import { cue } from "../../progress/cues.ts";
import { useOwner } from "../../progress/store.ts";
import { FirstWin } from "../../stickers/FirstWin.tsx";
import { Face, moodOf } from "../../ui/Face.tsx";
import { InstructionContext, LessonContext, StepIndexContext, useFinishStep, useWhere } from "../context.ts";
import { GoOn } from "../GoOn.tsx";
import { RestartButton, TaskLayout } from "../Step.tsx";
import { useStepGame } from "../useStepGame.ts";
import styles from "./tasks.module.css";

const { tell } = speaker(t, tasks, coach);

export function Versus({ challenge }: { readonly challenge: Challenge }): ReactElement {
  const { start, you, opponent, isGentle } = challenge;
  const instruction = use(InstructionContext);
  const isCheck = use(LessonContext).steps[use(StepIndexContext)]?.isCheck;
  const [example, onMade] = useExample("mark", you);
  const [finish, owner, { activity }] = [useFinishStep(), useOwner(), useWhere()];
  const [moves, id] = useStepGame(STANDARD_RULES, start, { counts: true });
  const { board, message, state, ending, restart } = useDuel(moves, {
    start,
    you,
    computer: { choices: isGentle ? gentleMoves : OPPONENTS[opponent] },
    onMove(result) {
      if (state.turn === you) onMade();
      if (!result) return cue("mark");
      const outcome = outcomeFor(you, { result, plies: 0 });
      // A game that was begun or eased for her says nothing about beating this opponent.
      if (owner && !isGentle && marksPlaced(start) === 0)
        countEvent(owner, id, { kind: "game", activity, opponent, outcome, isHelped: false });
      if (meetsGoal(challenge, result)) finish();
    },
  });
  const remark = tell(challengeRemark(challenge, squaresPlayed(moves[0])));
  const isInstructing = instruction && !message && moves[0].length <= Number(start.turn !== you);
  // Only a check has to be won.
  const mustRetry = ending && isCheck && !meetsGoal(challenge, ending);
  return (
    <TaskLayout
      board={
        <>
          <PlayableBoard {...board} />
          <FirstWin opponent={opponent} isOver={ending !== null} />
        </>
      }
      turn={you}
      isCrowded
    >
      <Coach
        message={
          isInstructing ? { ...remark, title: tasks("you-are", { me: you }), text: "" } : (message ?? remark)
        }
        mark={state.turn === you && !ending ? you : undefined}
        picture={example}
        detail={isInstructing && instruction.words}
      >
        <span className={styles.opponent}>
          <Face who={opponent} mood={moodOf(other(you), state.turn, ending)} />
          <MarkPicture mark={other(you)} />
        </span>
        {mustRetry && <GoOn label={tasks("try-again")} onTake={restart} />}
        {ending && !mustRetry && (
          <>
            <GoOn />
            <RestartButton onRestart={restart}>{t("play-again")}</RestartButton>
          </>
        )}
      </Coach>
    </TaskLayout>
  );
}
