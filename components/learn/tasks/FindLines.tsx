"use client";

import { useState, type ReactElement } from "react";
import t from "#messages/tasks";
import { highlightLines } from "@/lib/coach/highlights.ts";
import { finishedLines } from "@/lib/coach/overlays.ts";
import { EMPTY_CELLS, SQUARES, type Cells, type Square } from "@/lib/game/board.ts";
import { LINES } from "@/lib/game/lines.ts";
import { NEW_LINE_SEARCH, pickSquare } from "@/lib/learn/line-search.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { lineName } from "@/lib/text/forms.ts";
import { BoardDrawing } from "../../board/BoardDrawing.tsx";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useReveal } from "../../coach/stage.ts";
import { useFinishStep } from "../context.ts";
import { TaskLayout } from "../Step.tsx";
import styles from "./tasks.module.css";

const crossesAt = (squares: readonly Square[]): Cells =>
  SQUARES.map((square) => (squares.includes(square) ? "X" : "-"));

export function FindLines(): ReactElement {
  const finish = useFinishStep();
  const [search, setSearch] = useState(NEW_LINE_SEARCH);
  const found = useReveal("lines") ? LINES : search.found;
  const cells = crossesAt(search.picked);

  function onChoose(square: Square): void {
    const next = pickSquare(search, square);
    setSearch(next);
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
      </Coach>
    </TaskLayout>
  );
}
