"use client";

import clsx from "clsx";
import { useState, type ReactElement } from "react";
import t from "#messages/views";
import type { Square } from "@/lib/game/board.ts";
import type { Position } from "@/lib/game/position.ts";
import type { ViewOption } from "@/lib/learn/tasks.ts";
import { useFinishStep, useStepName, useWhere } from "../context.ts";
import { WideLayout } from "../Step.tsx";
import { countReply } from "../../progress/counting.ts";
import { useOwner } from "../../progress/store.ts";
import { MapPanel, SearchPanel, TreePanel, VisitsChart } from "../../views/panels.tsx";
import { ViewFrame } from "../../views/ViewFrame.tsx";
import { useAct, useAnswer } from "../../stage/stage.ts";
import { squaresPlayed } from "@/lib/game/record.ts";
import { STANDARD } from "@/lib/games/standard.ts";
import { rateFromTable } from "@/lib/solver/solver.ts";
import styles from "./tasks.module.css";

interface Props {
  readonly kind: "tree" | "map" | "search";
  readonly start: Position;
  readonly options: readonly ViewOption[];
}

/** One of Explore's views. There it keeps its place in the URL, and here in its own state. */
export function View({ kind, start, options }: Props): ReactElement {
  const finish = useFinishStep();
  const [owner, where, name] = [useOwner(), useWhere(), useStepName()];
  const [moves, setMoves] = useState<readonly Square[]>([]);
  const game = { record: { start, moves }, line: moves, onGo: setMoves };
  // A class sees who wins where on the map only once that is revealed.
  useAct({ answer: useAnswer(kind === "map" ? kind : null, true) });
  const has = (option: ViewOption): boolean => options.includes(option);
  return (
    <WideLayout>
      {/* Having a go is enough, unless the step asks for a prediction. */}
      <div
        className={clsx(styles.view, kind === "tree" && styles.tree)}
        onClickCapture={has("predict") ? undefined : () => finish()}
      >
        <ViewFrame name={name} label={t("title", { kind })}>
          {kind === "tree" && (
            <TreePanel
              {...game}
              isFigure
              game={STANDARD}
              rate={rateFromTable}
              onGo={(line) => setMoves(squaresPlayed(line))}
              initial={{ foldMirrors: has("fold"), bestOnly: has("best") }}
            />
          )}
          {kind === "map" && <MapPanel {...game} />}
          {kind === "search" && (
            <SearchPanel
              {...game}
              initial={{ method: has("alpha-beta") ? "alpha-beta" : "minimax", predict: has("predict") }}
              onPredict={(isRight, score) => {
                const reply = {
                  marking: isRight ? "right" : "wrong",
                  given: [score + 2],
                  isSolved: isRight,
                } as const;
                if (owner) countReply(owner, where, reply);
                finish(isRight);
              }}
            />
          )}
        </ViewFrame>
      </div>
    </WideLayout>
  );
}

export function VisitsTask({ start }: Pick<Props, "start">): ReactElement {
  return (
    <WideLayout>
      <VisitsChart position={start} />
    </WideLayout>
  );
}
