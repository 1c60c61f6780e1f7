"use client";

import type { ReactElement } from "react";
import t from "#messages/home";
import { endingOf, marksPlaced, type Position } from "@/lib/game/position.ts";
import type { Move } from "@/lib/game/rules.ts";
import { gentleMoves } from "@/lib/learn/warm-up.ts";
import type { CourseLesson } from "@/lib/progress/course.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { focusBoardIn } from "../board/focus.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { Coach } from "../coach/Coach.tsx";
import { useDuel } from "../game/useDuel.ts";
import { useExample } from "../guide/Example.tsx";
import { cue } from "../progress/cues.ts";
import { NextStep } from "../progress/NextStep.tsx";
import { useOwner } from "../progress/store.ts";
import { Button } from "../ui/Button.tsx";
import { Face, moodOf } from "../ui/Face.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import styles from "./Home.module.css";

function messageAt(position: Position): Message {
  const ending = endingOf(position);
  if (ending) {
    const title = t("game.over", { ending });
    return { tone: ending === "X" ? "good" : "neutral", title, text: t("game.onward") };
  }
  if (marksPlaced(position) === 0) return { tone: "neutral", title: t("game.invite"), text: t("game.how") };
  return {
    tone: "neutral",
    title: t(position.turn === "X" ? "game.your-turn" : "game.their-turn"),
    text: t("game.aim"),
  };
}

/** A warm-up against Random, who goes easy. Nothing is judged, and nothing is recorded. */
export function HomeGame({ course }: { readonly course: readonly CourseLesson[] }): ReactElement {
  const [example, onMade] = useExample("mark");
  const { board, message, state, ending, restart } = useDuel(useKeyedState<readonly Move[]>(useOwner(), []), {
    computer: { choices: gentleMoves },
    onMove(result) {
      onMade();
      cue(result === "X" ? "finished" : "mark");
    },
  });
  const isUnderWay = !ending && marksPlaced(state) > 0;
  return (
    <>
      <Coach
        message={message ?? messageAt(state)}
        mark={isUnderWay ? state.turn : undefined}
        picture={example}
      />
      <div className={styles.table}>
        <PlayableBoard {...board} />
        <Face className={styles.opponent} who="random" mood={moodOf("O", state.turn, ending)} />
        {ending && (
          <Button
            className={styles.again}
            icon="restart"
            aria-label={t("game.again")}
            title={t("game.again")}
            onClick={({ currentTarget }) => {
              restart();
              focusBoardIn(currentTarget.closest("main"));
            }}
          />
        )}
      </div>
      <NextStep course={course} isDue={!isUnderWay} linked />
    </>
  );
}
