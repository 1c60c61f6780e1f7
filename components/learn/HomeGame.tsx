"use client";

import type { ReactElement } from "react";
import t from "#messages/home";
import { annotate } from "@/lib/coach/overlays.ts";
import type { Square } from "@/lib/game/board.ts";
import { emptyPosition, endingOf, marksPlaced, play, type Position } from "@/lib/game/position.ts";
import { pick } from "@/lib/game/random.ts";
import { gentleMoves } from "@/lib/learn/warm-up.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { focusBoardIn } from "../board/focus.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Coach } from "../coach/Coach.tsx";
import { useTurns } from "../game/useTurns.ts";
import { cue, SoundSwitch } from "../progress/cues.tsx";
import { useOwner } from "../progress/store.ts";
import { Button } from "../ui/Button.tsx";
import { Face, moodOf } from "../ui/Face.tsx";
import styles from "./Home.module.css";

const START = emptyPosition();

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
  const [position, setPosition] = useKeyedState(useOwner(), START);
  const ending = endingOf(position);

  function take(square: Square): void {
    const next = play(position, square);
    setPosition(next);
    cue(endingOf(next) === "X" ? "right" : "mark");
  }
  const { refusal, onChoose } = useTurns({
    moment: position,
    position,
    next: ending ? null : position.turn === "X" ? "person" : "machine",
    onPerson: take,
    onMachine: () => take(pick(gentleMoves(position), Math.random)),
  });

  return (
    <>
      <div className={styles.host}>
        <div className={styles.portrait}>
          <Face who="random" mood={moodOf("O", position.turn, ending)} />
          <SoundSwitch isCompact />
        </div>
        <Coach message={refusal ?? messageAt(position)}>
          {ending && (
            <Button
              icon="restart"
              onClick={({ currentTarget }) => {
                setPosition(START);
                focusBoardIn(currentTarget.closest("main"));
              }}
            >
              {t("game.again")}
            </Button>
          )}
        </Coach>
      </div>
      <PlayableBoard cells={position.cells} annotations={annotate(position, [])} onChoose={onChoose} />
    </>
  );
}
