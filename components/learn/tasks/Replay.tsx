"use client";

import { use, useState, type ReactElement } from "react";
import t from "#messages/tasks";
import type { Frame } from "@/lib/coach/demo.ts";
import { coachVoice } from "@/lib/text/coach.ts";
import { useSoundLevel } from "../../audio/SoundControl.tsx";
import { useSpeech } from "../../audio/speech.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useAct, useAnswer } from "../../stage/stage.ts";
import { Button } from "../../ui/Button.tsx";
import { useDelay } from "../../ui/useDelay.ts";
import { InstructionContext, useFinishStep } from "../context.ts";
import { GoOn } from "../GoOn.tsx";
import { TaskLayout } from "../Step.tsx";

const READING_MS = 3200;
/** A moment to look once a caption has been spoken, and a limit for a voice that never starts or never ends. */
const WAITS = { silent: 1200, unheard: 8000, speaking: 12_000 };

export function Replay({ frames }: { readonly frames: readonly Frame[] }): ReactElement {
  const finish = useFinishStep();
  const instruction = use(InstructionContext);
  const [chosen, setChosen] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const last = frames.length - 1;
  const answer = useAnswer("replay");
  const index = answer?.isShown ? last : chosen;
  const frame = frames[index];
  useAct({
    answer,
    onNext: index < last ? forward : undefined,
    onPrevious: chosen > 0 ? () => setChosen(chosen - 1) : undefined,
  });
  // Where the guide says "Watch!", it plays the moves itself.
  const isPlaying = Boolean(instruction?.words) && !isPaused && index < last;
  const [speech, hasVoice] = [useSpeech(), useSoundLevel() === "voice"];
  useDelay(isPlaying ? index : null, hasVoice ? WAITS[speech] : READING_MS, forward);
  if (!frame) throw new Error("A replay needs a frame");

  function forward(): void {
    setChosen(index + 1);
    if (index + 1 === last) finish();
  }

  function back(): void {
    setPaused(true);
    setChosen(index - 1);
  }

  const isInstructing = index === 0 && instruction !== null;
  return (
    <TaskLayout board={<Diagram cells={frame.position.cells} annotations={frame.annotations} />} isCrowded>
      <Coach
        message={{
          tone: "neutral",
          title: index === 0 ? t("replay.watch") : t("move-of", { number: index, count: last }),
          text: isInstructing ? "" : coachVoice.say(frame.caption),
        }}
        detail={isInstructing && instruction.words}
      >
        {index < last && !isPlaying && <GoOn icon="next" label={t("next-move")} onTake={forward} />}
        <Button look="quiet" icon="back" disabled={index === 0} onClick={back}>
          {t("replay.back")}
        </Button>
        {instruction?.words && (
          <Button
            look="quiet"
            icon={isPaused ? "play" : "pause"}
            disabled={index === last}
            onClick={() => setPaused(!isPaused)}
          >
            {t(isPaused ? "replay.play" : "replay.pause")}
          </Button>
        )}
      </Coach>
    </TaskLayout>
  );
}
