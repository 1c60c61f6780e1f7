"use client";

import { useState, type ReactElement } from "react";
import t from "#messages/tasks";
import type { Frame } from "@/lib/coach/demo.ts";
import { coachVoice } from "@/lib/text/coach.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useAct, useAnswer } from "../../stage/stage.ts";
import { Button } from "../../ui/Button.tsx";
import { useFinishStep } from "../context.ts";
import { GoOn } from "../GoOn.tsx";
import { TaskLayout } from "../Step.tsx";

export function Replay({ frames }: { readonly frames: readonly Frame[] }): ReactElement {
  const finish = useFinishStep();
  const [chosen, setChosen] = useState(0);
  const last = frames.length - 1;
  const answer = useAnswer("replay");
  const index = answer?.isShown ? last : chosen;
  const frame = frames[index];
  useAct({
    answer,
    onNext: index < last ? forward : undefined,
    onPrevious: chosen > 0 ? () => setChosen(chosen - 1) : undefined,
  });
  if (!frame) throw new Error("A replay needs a frame");

  function forward(): void {
    setChosen(index + 1);
    if (index + 1 === last) finish();
  }

  return (
    <TaskLayout board={<Diagram cells={frame.position.cells} annotations={frame.annotations} />}>
      <Coach
        message={{
          tone: "neutral",
          title: index === 0 ? t("replay.watch") : t("move-of", { number: index, count: last }),
          text: coachVoice.say(frame.caption),
        }}
      >
        {index < last && <GoOn icon="next" label={t("next-move")} onTake={forward} />}
        <Button look="quiet" icon="back" disabled={index === 0} onClick={() => setChosen(index - 1)}>
          {t("replay.back")}
        </Button>
      </Coach>
    </TaskLayout>
  );
}
