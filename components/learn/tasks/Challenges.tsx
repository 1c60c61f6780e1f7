"use client";

import type { ReactElement } from "react";
import t from "#messages/challenge";
import coach from "#messages/coach";
import tasks from "#messages/tasks";
import { annotate } from "@/lib/coach/overlays.ts";
import { adviceRemark } from "@/lib/coach/remarks.ts";
import type { Square } from "@/lib/game/board.ts";
import { endingOf, isOver, marksPlaced, play, playAll, winnerOf, type Result } from "@/lib/game/position.ts";
import { challengeRemark, meetsGoal, type Challenge } from "@/lib/learn/challenge.ts";
import { chooseMove, OPPONENTS } from "@/lib/players/opponents.ts";
import { speaker, type Message } from "@/lib/text/catalogue.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useReveal } from "../../stage/stage.ts";
import type { CoachedGame } from "../../game/useCoachedGame.ts";
import { useTurns } from "../../game/useTurns.ts";
import { countEvent } from "../../progress/counting.ts";
import { useOwner } from "../../progress/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Face, type Mood } from "../../ui/Face.tsx";
import { useFinishStep } from "../context.ts";
import { GoOn } from "../GoOn.tsx";
import { focusBoardOf, TaskLayout } from "../Step.tsx";
import { useAsked } from "../useReport.ts";
import { useSavedGame } from "./useSavedGame.ts";
import styles from "./tasks.module.css";

const { tell } = speaker(t, tasks, coach);
const NO_MOVES: readonly Square[] = [];

interface ChallengeGame {
  readonly board: CoachedGame["board"];
  readonly message: Message;
  readonly status: "playing" | "met" | "missed";
  readonly mood: Mood;
}

/** Plays one challenge, whose moves the caller keeps. */
function useChallenge(
  challenge: Challenge,
  [moves, setMoves]: readonly [readonly Square[], (moves: readonly Square[]) => void],
  onEnd: (isMet: boolean, ending: Result) => void,
): ChallengeGame {
  const position = playAll(challenge.start, moves);
  const isTheirs = !isOver(position) && position.turn !== challenge.you;
  const winner = winnerOf(position.cells);
  const revealed = useReveal(isTheirs || isOver(position) ? null : position);

  function move(square: Square): void {
    setMoves([...moves, square]);
    const after = play(position, square);
    const ending = endingOf(after);
    if (ending) onEnd(meetsGoal(challenge, after), ending);
  }
  const { refusal, onChoose } = useTurns({
    moment: moves.join(),
    position,
    next: isOver(position) ? null : isTheirs ? "machine" : "person",
    onPerson: move,
    onMachine: () => move(chooseMove(OPPONENTS[challenge.opponent], position, Math.random)),
  });

  return {
    board: { cells: position.cells, annotations: annotate(position, revealed ? ["best"] : []), onChoose },
    message: revealed ? tell(adviceRemark(position)) : (refusal ?? tell(challengeRemark(challenge, moves))),
    status: !isOver(position) ? "playing" : meetsGoal(challenge, position) ? "met" : "missed",
    mood: winner ? (winner === challenge.you ? "lost" : "won") : isTheirs ? "thinking" : "ready",
  };
}

export function Versus({ challenge }: { readonly challenge: Challenge }): ReactElement {
  const finish = useFinishStep();
  const owner = useOwner();
  const { activity } = useAsked();
  const { id, moves, setMoves } = useSavedGame(challenge.start);
  const { board, message, status, mood } = useChallenge(challenge, [moves, setMoves], (isMet, ending) => {
    const outcome = ending === "draw" ? ending : ending === challenge.you ? "win" : "loss";
    // A game that was begun for her says nothing about beating this opponent.
    if (owner && marksPlaced(challenge.start) === 0)
      countEvent(owner, id, {
        kind: "game",
        activity,
        opponent: challenge.opponent,
        outcome,
        isHelped: false,
      });
    if (isMet) finish();
  });
  const again = (): void => setMoves(NO_MOVES);
  return (
    <TaskLayout board={<PlayableBoard {...board} />} turn={challenge.you}>
      <Coach message={message}>
        <Face who={challenge.opponent} mood={mood} className={styles.face} />
        {status === "missed" && <GoOn icon="restart" label={tasks("try-again")} onTake={again} />}
        {status === "met" && (
          <Button
            icon="restart"
            data-once
            onClick={(event) => {
              focusBoardOf(event.currentTarget);
              again();
            }}
          >
            {t("play-again")}
          </Button>
        )}
      </Coach>
    </TaskLayout>
  );
}
