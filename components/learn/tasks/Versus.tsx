"use client";

import type { ReactElement } from "react";
import t from "#messages/challenge";
import coach from "#messages/coach";
import tasks from "#messages/tasks";
import { other } from "@/lib/game/board.ts";
import { marksPlaced } from "@/lib/game/position.ts";
import { squaresPlayed } from "@/lib/game/record.ts";
import { STANDARD_RULES } from "@/lib/game/rules.ts";
import { challengeRemark, meetsGoal, type Challenge } from "@/lib/learn/challenge.ts";
import { OPPONENTS } from "@/lib/players/opponents.ts";
import { outcomeFor } from "@/lib/solver/ranking.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useDuel } from "../../game/useDuel.ts";
import { countEvent } from "../../progress/counting.ts";
import { useOwner } from "../../progress/store.ts";
import { Face, moodOf } from "../../ui/Face.tsx";
import { useFinishStep, useWhere } from "../context.ts";
import { GoOn } from "../GoOn.tsx";
import { RestartButton, TaskLayout } from "../Step.tsx";
import { useStepGame } from "../useStepGame.ts";
import styles from "./tasks.module.css";

const { tell } = speaker(t, tasks, coach);

export function Versus({ challenge }: { readonly challenge: Challenge }): ReactElement {
  const { start, you, opponent } = challenge;
  const [finish, owner, { activity }] = [useFinishStep(), useOwner(), useWhere()];
  const [moves, id] = useStepGame(STANDARD_RULES, start, { counts: true });
  const { board, message, state, ending, restart } = useDuel(moves, {
    start,
    you,
    computer: { choices: OPPONENTS[opponent] },
    onMove(result) {
      if (!result) return;
      const outcome = outcomeFor(you, { result, plies: 0 });
      // A game that was begun for her says nothing about beating this opponent.
      if (owner && marksPlaced(start) === 0)
        countEvent(owner, id, { kind: "game", activity, opponent, outcome, isHelped: false });
      if (meetsGoal(challenge, result)) finish();
    },
  });
  return (
    <TaskLayout board={<PlayableBoard {...board} />} turn={you}>
      <Coach message={message ?? tell(challengeRemark(challenge, squaresPlayed(moves[0])))}>
        <Face who={opponent} mood={moodOf(other(you), state.turn, ending)} className={styles.face} />
        {ending &&
          (meetsGoal(challenge, ending) ? (
            <RestartButton onRestart={restart}>{t("play-again")}</RestartButton>
          ) : (
            <GoOn icon="restart" label={tasks("try-again")} onTake={restart} />
          ))}
      </Coach>
    </TaskLayout>
  );
}
