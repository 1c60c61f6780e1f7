import type { ReactNode } from "react";
import { KEPT } from "@/lib/kept/kinds.ts";
import { resultOfLesson } from "@/lib/learn/result.ts";
import { sittingOf } from "@/lib/puzzles/result.ts";
import { HandInSheet } from "../progress/HandInSheet.tsx";
import { useLearner } from "../progress/store.ts";
import { useWork } from "../storage/work.ts";

export function LessonHandIn({
  slug,
  onClose,
}: {
  readonly slug: string;
  readonly onClose: () => void;
}): ReactNode {
  const learner = useLearner();
  const [typed, setTyped] = useWork(KEPT.certificateName, learner?.id);
  if (!learner) return null;
  // Every device's first learner has the same id, but no two have the same first source.
  const [source = learner.id] = Object.keys(learner.sources ?? {}).sort();
  return (
    <HandInSheet
      result={resultOfLesson(typed ?? learner.nickname, sittingOf(source), learner, slug)}
      onName={(name) => setTyped(() => name)}
      onClose={onClose}
    />
  );
}
