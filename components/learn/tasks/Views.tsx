"use client";

import clsx from "clsx";
import dynamic from "next/dynamic";
import { useState, type ReactElement } from "react";
import type { Square } from "@/lib/game/board.ts";
import type { Position } from "@/lib/game/position.ts";
import type { ViewOption } from "@/lib/learn/tasks.ts";
import { orRetry } from "../../offline/orRetry.tsx";
import { NotReady } from "../../address/Ready.tsx";
import { useFinishStep, useWhere } from "../context.ts";
import { WideLayout } from "../Step.tsx";
import { countReply } from "../../progress/counting.ts";
import { useOwner } from "../../progress/store.ts";
import styles from "./tasks.module.css";

const TreeView = dynamic(
  () => orRetry(async () => (await import("../../views/tree/TreeView.tsx")).TreeView),
  {
    ssr: false,
    loading: NotReady,
  },
);
const MapView = dynamic(() => orRetry(async () => (await import("../../views/map/MapView.tsx")).MapView), {
  ssr: false,
  loading: NotReady,
});
const SearchView = dynamic(
  () => orRetry(async () => (await import("../../views/search/SearchView.tsx")).SearchView),
  {
    ssr: false,
    loading: NotReady,
  },
);
const VisitsChart = dynamic(
  () => orRetry(async () => (await import("../../views/search/VisitsChart.tsx")).VisitsChart),
  { loading: NotReady },
);

interface Props {
  readonly kind: "tree" | "map" | "search";
  readonly start: Position;
  readonly options: readonly ViewOption[];
}

/** One of Explore's views. There it keeps its place in the URL, and here in its own state. */
export function View({ kind, start, options }: Props): ReactElement {
  const finish = useFinishStep();
  const [owner, where] = [useOwner(), useWhere()];
  const [moves, setMoves] = useState<readonly Square[]>([]);
  const game = { record: { start, moves }, line: moves, onGo: setMoves };
  const has = (option: ViewOption): boolean => options.includes(option);
  return (
    <WideLayout>
      {/* Having a go is enough, unless the step asks for a prediction. */}
      <div
        className={clsx(styles.view, kind === "tree" && styles.tree)}
        onClickCapture={has("predict") ? undefined : () => finish()}
      >
        {kind === "tree" && (
          <TreeView {...game} initial={{ foldMirrors: has("fold"), bestOnly: has("best") }} />
        )}
        {kind === "map" && <MapView {...game} />}
        {kind === "search" && (
          <SearchView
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
