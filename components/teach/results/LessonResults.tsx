import type { ReactElement } from "react";
import t from "#messages/results";
import type { LessonTable } from "@/lib/teach/results/lessons.ts";
import { PlainResults } from "./PlainResults.tsx";
import { pupilName } from "./words.ts";

/** Each is coloured as the like outcome of a puzzle is. */
const LOOKS = { done: "right", mended: "hinted", missed: "missed", untried: "skipped" } as const;

interface Props {
  readonly table: LessonTable;
  readonly onErase: (codes: readonly string[]) => void;
}

export function LessonResults({ table: { title, steps, checks, pupils }, onErase }: Props): ReactElement {
  const rows = pupils.map((pupil) => ({
    id: pupil.code,
    name: pupilName(pupil),
    cells: [
      { value: t("lesson.standing", { left: checks - pupil.checksDone }) },
      ...pupil.results.map((result) => ({ value: t(`lesson.${result}`), outcome: LOOKS[result] })),
    ],
  }));
  return (
    <PlainResults
      of="lesson"
      title={t("lesson.title", { title })}
      headings={[t("lesson.finished"), ...steps.map((step) => t("lesson.step", step))]}
      rows={rows}
      onErase={onErase}
    >
      {t("set.size", { count: pupils.length })}
    </PlainResults>
  );
}
