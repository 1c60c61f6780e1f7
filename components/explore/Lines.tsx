import { clsx } from "clsx";
import { memo, useLayoutEffect, useRef, type ReactElement } from "react";
import t from "#messages/explore";
import { linesOf, sharedLength, type AnalysisBoard, type MoveLine } from "@/lib/explore/analysis.ts";
import type { Rate } from "@/lib/solver/score.ts";
import type { GameKit } from "../game/kit.ts";
import { MoveStep, stepsOf } from "./MoveStep.tsx";
import styles from "./MoveList.module.css";

interface Props {
  readonly game: GameKit;
  readonly rate: Rate;
  readonly analysis: AnalysisBoard;
  readonly onGo: (moves: MoveLine) => void;
}

/** Scrolls the list, and never the page, to the move that is on the board. */
function revealCursor(list: HTMLElement): void {
  const move = list.querySelector("[aria-current]")?.getBoundingClientRect();
  if (!move) return;
  const box = list.getBoundingClientRect();
  list.scrollBy(
    Math.min(move.left - box.left - move.width, 0) + Math.max(move.right - box.right + move.width, 0),
    Math.min(move.top - box.top, 0) + Math.max(move.bottom - box.bottom, 0),
  );
}

/** The analysis as rows of small boards. Each variation begins under the move that it replaces. */
export const Lines = memo(function Lines({ game, rate, analysis, onGo }: Props): ReactElement {
  const { start, branches, line, cursor } = analysis;
  const rows = branches.length > 0 ? linesOf(branches) : [[]];
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (list.current) revealCursor(list.current);
  }, [analysis]);

  return (
    <div ref={list} className={styles.lines}>
      {rows.map((moves, row) => {
        const first = row === 0 ? 0 : sharedLength(moves, rows[row - 1] ?? []) + 1;
        const onBoard = Math.min(sharedLength(moves, line), cursor);
        return (
          <ol
            key={row}
            className={clsx(styles.moves, row > 0 && styles.variation)}
            style={{ marginInlineStart: `calc(${first} * var(--touch))` }}
            aria-label={row === 0 ? t("moves.label") : t("lines.variation", { row, number: first })}
          >
            {stepsOf(game, rate, { start, moves })
              .slice(first)
              .map((step) => (
                <MoveStep
                  key={step.number}
                  {...step}
                  isUndone={step.number > onBoard}
                  isCurrent={step.number === cursor && onBoard === cursor}
                  onChoose={() => onGo(moves.slice(0, step.number))}
                />
              ))}
          </ol>
        );
      })}
    </div>
  );
});
