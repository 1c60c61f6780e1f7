"use client";

import { useState, type ReactElement } from "react";
import t from "#messages/tasks";
import { highlightLines } from "@/lib/coach/highlights.ts";
import { finishedLines } from "@/lib/coach/overlays.ts";
import { EMPTY_CELLS, SQUARES, type Cells, type Square } from "@/lib/game/board.ts";
import { LINES } from "@/lib/game/lines.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { pickSquare, searchWith, type LineSearch } from "@/lib/learn/line-search.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { lineName } from "@/lib/text/forms.ts";
import { BoardDrawing } from "../../board/BoardDrawing.tsx";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useReveal } from "../../stage/stage.ts";
import { useOwner } from "../../progress/store.ts";
import { useWork } from "../../storage/work.ts";
import { Button } from "../../ui/Button.tsx";
import { useFinishStep } from "../context.ts";
import { focusBoardOf, TaskLayout } from "../Step.tsx";
import { useReport, useStepName } from "../useReport.ts";
import styles from "./tasks.module.css";

const crossesAt = (squares: readonly Square[]): Cells =>
  SQUARES.map((square) => (squares.includes(square) ? "X" : "-"));

export function FindLines(): ReactElement {
  const finish = useFinishStep();
  const report = useReport();
  const [numbers = [], keep] = useWork(KEPT.found, useOwner(), useStepName());
  const kept = numbers.flatMap((number) => LINES[number - 1] ?? []);
  const [latest, setSearch] = useState<LineSearch | null>(null);
  const search = latest ? { ...latest, found: kept } : searchWith(kept);
  const found = useReveal("lines") ? LINES : search.found;
  const cells = crossesAt(search.picked);

  function onChoose(square: Square): void {
    const next = pickSquare(search, square);
    setSearch(next);
    if (next.picked.length === 3) report({ given: next.picked, isRight: next.remark.tone !== "bad" });
    const number = LINES.findIndex((line) => next.found.includes(line) && !kept.includes(line)) + 1;
    if (number > 0) keep((all) => (all.includes(number) ? all : [...all, number]));
    if (next.found.length === LINES.length) finish();
  }

  return (
    <TaskLayout
      board={
        <PlayableBoard
          repeats
          cells={cells}
          annotations={{ ...finishedLines(cells), highlights: highlightLines(found) }}
          onChoose={onChoose}
        />
      }
    >
      <Coach message={speaker(t).tell(search.remark)}>
        <ol className={styles.found} aria-label={t("lines.list")}>
          {LINES.map((_, index) => {
            const line = found[index];
            return (
              <li key={index} className={line ? undefined : styles.missing}>
                <BoardDrawing
                  cells={line ? crossesAt(line.squares) : EMPTY_CELLS}
                  annotations={{ highlights: highlightLines(line ? [line] : []) }}
                  decorative
                />
                <span className="visually-hidden">{line ? lineName(line) : t("lines.missing")}</span>
              </li>
            );
          })}
        </ol>
        {!latest && kept.length === LINES.length && (
          <Button
            look="quiet"
            icon="restart"
            onClick={(event) => {
              focusBoardOf(event.currentTarget);
              keep(() => []);
            }}
          >
            {t("start-again")}
          </Button>
        )}
      </Coach>
    </TaskLayout>
  );
}
