"use client";

import type { ReactElement } from "react";
import t from "#messages/home";
import { endingOf, marksPlaced, type Position } from "@/lib/game/position.ts";
import type { Move } from "@/lib/game/rules.ts";
import { gentleMoves } from "@/lib/learn/warm-up.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { focusBoardIn } from "../board/focus.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { Coach } from "../coach/Coach.tsx";
import { useDuel } from "../game/useDuel.ts";
import { cue, SoundSwitch } from "../progress/cues.tsx";
import { useOwner } from "../progress/store.ts";
import { Button } from "../ui/Button.tsx";
import { Face, moodOf } from "../ui/Face.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import styles from "./Home.module.css";

function messageAt(position: Position): Message {
  const ending = endingOf(position);
  if (ending)
    return { tone: ending === "X" ? "good" : "neutral", title: t("game.over", { ending }), text: "" };
  if (marksPlaced(position) === 0) return { tone: "neutral", title: t("game.invite"), text: t("game.how") };
  return {
    tone: "neutral",
    title: t(position.turn === "X" ? "game.your-turn" : "game.my-turn"),
    text: t("game.aim"),
  };
}

/** A warm-up against Random, who goes easy. Nothing is judged, and nothing is recorded. */
export function HomeGame(): ReactElement {
  const { board, message, state, ending, restart } = useDuel(useKeyedState<readonly Move[]>(useOwner(), []), {
    computer: { choices: gentleMoves },
    onMove: (result) => cue(result === "X" ? "right" : "mark"),
  });
  return (
    <>
      <div className={styles.host}>
        <div className={styles.portrait}>
          <Face who="random" mood={moodOf("O", state.turn, ending)} />
          <SoundSwitch isCompact />
        </div>
        <Coach message={message ?? messageAt(state)}>
          {ending && (
            <Button
              icon="restart"
              onClick={({ currentTarget }) => {
                restart();
                focusBoardIn(currentTarget.closest("main"));
              }}
            >
              {t("game.again")}
            </Button>
          )}
        </Coach>
      </div>
      <PlayableBoard {...board} />
    </>
  );
}
