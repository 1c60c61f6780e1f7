"use client";

import type { ReactElement } from "react";
import type { WhyTask } from "@/lib/coach/why.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useWhy } from "../../question/useWhy.ts";
import { useFinishStep } from "../context.ts";
import { TaskLayout } from "../Step.tsx";
import { useReport } from "../useReport.ts";

export function Why({ task }: { readonly task: WhyTask }): ReactElement | null {
  const finish = useFinishStep();
  const report = useReport();
  const why = useWhy(task, (given, isRight, isDone) => {
    report({ position: task.position, given, isRight });
    if (isDone) finish();
  });
  return (
    why && (
      <TaskLayout board={<PlayableBoard {...why.board} />}>
        <Coach message={why.message} />
      </TaskLayout>
    )
  );
}
