"use client";

import type { ReactElement } from "react";
import type { WhyTask } from "@/lib/coach/why.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useWhy } from "../../coach/useWhy.ts";
import { useFinishStep } from "../context.ts";
import { TaskLayout } from "../Step.tsx";

export function Why({ task }: { readonly task: WhyTask }): ReactElement | null {
  const finish = useFinishStep();
  const why = useWhy(task, () => finish());
  return (
    why && (
      <TaskLayout board={<PlayableBoard {...why.board} />}>
        <Coach message={why.message} />
      </TaskLayout>
    )
  );
}
