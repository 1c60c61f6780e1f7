"use client";

import { useState, type ReactElement } from "react";
import t from "#messages/tasks";
import type { Annotations, Highlight, SquareLabel } from "@/lib/game/annotations.ts";
import { SQUARES, type Cells, type Square } from "@/lib/game/board.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useReveal } from "../../stage/stage.ts";
import { useOwner } from "../../progress/store.ts";
import { useWork } from "../../storage/work.ts";
import { useFinishStep } from "../context.ts";
import { TaskLayout } from "../Step.tsx";
import { useReport, useStepName } from "../useReport.ts";

/** A hunt, in words. */
interface Props {
  readonly cells: Cells;
  readonly annotations: Annotations;
  readonly prompt: string;
  readonly findings: readonly {
    readonly isTarget: boolean;
    readonly title: string;
    readonly text: string;
    readonly more?: string;
    readonly highlights?: readonly Highlight[];
    readonly label?: Omit<SquareLabel, "square">;
  }[];
  readonly needed: number;
}

export function Find({ cells, annotations, prompt, findings, needed }: Props): ReactElement {
  const finish = useFinishStep();
  const revealed = useReveal(prompt);
  const report = useReport();
  const [kept = [], keep] = useWork(KEPT.found, useOwner(), useStepName());
  const [tapped, setTapped] = useState<readonly Square[]>([]);
  const targets = SQUARES.filter((square) => findings[square - 1]?.isTarget);
  const found = targets.filter((square) => revealed || tapped.includes(square) || kept.includes(square));
  const current = tapped.at(-1) ?? (revealed ? targets[0] : undefined);
  const finding = current ? findings[current - 1] : undefined;

  function onChoose(square: Square): void {
    const next = [...new Set([...kept, ...tapped])].filter((each) => each !== square).concat(square);
    const all = targets.filter((target) => next.includes(target));
    setTapped(next);
    report({ given: [square], isRight: targets.includes(square) });
    // A hunt that is finished starts afresh next time.
    keep((before) => (all.length < needed ? all : before.length > 0 ? [] : before));
    if (all.length >= needed) finish();
  }

  const labels = found.flatMap((square) => {
    const label = findings[square - 1]?.label;
    return label ? { square, ...label } : [];
  });
  const message: Message = finding
    ? {
        tone: finding.isTarget ? "good" : "fair",
        title: finding.title,
        text: finding.text,
        more: finding.more,
      }
    : { tone: "neutral", title: t("your-turn"), text: prompt };
  const progress = t("find.left", { count: Math.max(0, needed - found.length) });

  return (
    <TaskLayout
      board={
        <PlayableBoard
          cells={cells}
          annotations={{ ...annotations, labels, highlights: finding?.highlights }}
          onChoose={onChoose}
        />
      }
    >
      <Coach message={message} footnote={(finding || found.length > 0) && needed > 1 ? progress : null} />
    </TaskLayout>
  );
}
