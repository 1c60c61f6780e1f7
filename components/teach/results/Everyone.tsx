import type { ReactNode } from "react";
import t from "#messages/results";
import { KEPT } from "@/lib/kept/kinds.ts";
import type { LearnerRecord } from "@/lib/progress/format.ts";
import { EMPTY_SHELF } from "@/lib/puzzles/shelf.ts";
import type { LessonTable } from "@/lib/teach/results/lessons.ts";
import type { ClassTable, Named } from "@/lib/teach/results/table.ts";
import { shelf } from "../../progress/shelf.ts";
import { useStorageValue } from "../../storage/areas.ts";
import { PlainResults } from "./PlainResults.tsx";
import { erasePupil, keptPupils, slotOfPupil } from "./pupils.ts";
import { setTitle } from "./words.ts";

interface Props {
  readonly sets: readonly ClassTable[];
  readonly lessons: readonly LessonTable[];
  readonly compare: Intl.Collator["compare"];
  readonly onErase: (codes: readonly string[]) => void;
}

function gamesOf(pupil: string): number[] {
  const { games } = slotOfPupil(pupil, KEPT.record.name)?.read() as LearnerRecord;
  const sumOf = (result: "win" | "draw" | "loss"): number =>
    Object.values(games).reduce((sum, tally) => sum + tally[result], 0);
  return [sumOf("win"), sumOf("draw"), sumOf("loss")];
}

/** A row for each pupil of the live class, with a column for everything that any of them has done. */
export function Everyone({ sets, lessons, compare, onErase }: Props): ReactNode {
  const { pupils } = useStorageValue(keptPupils.read) ?? KEPT.pupils.empty;
  const own = useStorageValue(shelf.read) ?? EMPTY_SHELF;
  // Games change only her record, so this is what notices them.
  useStorageValue(() => pupils.map(({ id }) => gamesOf(id)).join());
  if (pupils.length === 0) return null;

  const columns: { title: string; rows: readonly (Named & { text: string })[] }[] = [
    ...lessons.map(({ title, checks, pupils: rows }) => ({
      title: t("lesson.title", { title }),
      rows: rows.map((row) => ({ ...row, text: t("lesson.standing", { left: checks - row.checksDone }) })),
    })),
    ...sets.map((table) => ({
      title: setTitle(table, own),
      rows: table.pupils.map((row) => {
        const left = row.answers.filter((answer) => answer?.outcome === "skipped").length;
        return { ...row, text: t("everyone.score", { right: row.right, asked: row.asked - left, left }) };
      }),
    })),
  ].filter(({ rows }) => rows.some(({ name }) => pupils.some((pupil) => pupil.name === name)));

  const rows = [...pupils]
    .sort((first, second) => compare(first.name, second.name))
    .map(({ id, name }) => ({
      id,
      name,
      cells: [
        ...columns.map((column) => column.rows.findLast((row) => row.name === name)?.text ?? ""),
        ...gamesOf(id),
      ].map((value) => ({ value })),
    }));

  function erase(ids: readonly string[]): void {
    const names = rows.flatMap(({ id, name }) => (ids.includes(id) ? name : []));
    onErase(
      columns.flatMap((column) =>
        column.rows.flatMap(({ name, code }) => (names.includes(name) ? code : [])),
      ),
    );
    ids.forEach(erasePupil);
  }

  return (
    <PlainResults
      of="pupils"
      title={t("everyone.title")}
      headings={[
        ...columns.map(({ title }) => title),
        t("everyone.won"),
        t("everyone.drawn"),
        t("everyone.lost"),
      ]}
      rows={rows}
      onErase={erase}
    >
      {t("everyone.size", { count: pupils.length })}
    </PlainResults>
  );
}
