"use client";

import { useState, type ReactElement } from "react";
import t from "#messages/tasks";
import { annotate } from "@/lib/coach/overlays.ts";
import { outlookFact } from "@/lib/coach/remarks.ts";
import type { Position } from "@/lib/game/position.ts";
import { MIRROR, QUARTER_TURN, transform, type Symmetry } from "@/lib/game/symmetry.ts";
import { bestMoves } from "@/lib/solver/solver.ts";
import { coachVoice } from "@/lib/text/coach.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { Button } from "../../ui/Button.tsx";
import { useFinishStep } from "../context.ts";
import { TaskLayout } from "../Step.tsx";

export function Spin({ start }: { readonly start: Position }): ReactElement {
  const finish = useFinishStep();
  const [position, setPosition] = useState(start);

  function apply(symmetry: Symmetry): void {
    setPosition({ ...position, cells: transform(position.cells, symmetry) });
    finish();
  }

  const title = t("spin.best", { turn: position.turn, best: bestMoves(position) });
  return (
    <TaskLayout
      board={<Diagram cells={position.cells} annotations={annotate(position, ["threats", "best"])} />}
    >
      <Coach message={{ tone: "neutral", title, text: coachVoice.say(outlookFact(position)) }}>
        <Button icon="redo" onClick={() => apply(QUARTER_TURN)}>
          {t("spin.turn")}
        </Button>
        <Button onClick={() => apply(MIRROR)}>{t("spin.flip")}</Button>
      </Coach>
    </TaskLayout>
  );
}
