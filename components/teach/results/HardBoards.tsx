import type { ReactElement } from "react";
import t from "#messages/results";
import themeName from "#messages/themes";
import { answerAnnotations } from "@/lib/puzzles/answers.ts";
import type { hardestBoards } from "@/lib/teach/results/table.ts";
import { BoardDrawing } from "../../board/BoardDrawing.tsx";
import { answerLine } from "../answerLine.ts";
import { choiceName } from "./words.ts";
import styles from "./Results.module.css";

/** Boards that were missed, each with how many pupils chose each square. */
export function HardBoards({ boards }: { readonly boards: ReturnType<typeof hardestBoards> }): ReactElement {
  return (
    <ol className={styles.hard}>
      {boards.map(({ number, board, puzzle, choices, missed, unfinished, hinted, asked }) => {
        const labels = choices.map(({ choice, count }) => ({
          square: choice,
          text: String(count),
          spoken: t("hardest.chose", { count }),
        }));
        const answer = answerAnnotations(puzzle);
        // A star would leave no room for its count.
        const highlights = answer.best?.map((square) => ({ squares: [square] }));
        return (
          <li key={number}>
            <BoardDrawing
              cells={board.position.cells}
              annotations={board.quiz ? answer : { highlights, labels }}
            />
            <div>
              <h4>{t("hardest.board", { number, turn: board.position.turn })}</h4>
              <p className={styles.small}>{themeName(puzzle.theme)}</p>
              <p>{t("hardest.missed", { missed, unfinished, hinted, asked })}</p>
              <p className={styles.small}>{answerLine(puzzle)}</p>
              {board.quiz &&
                choices.map(({ choice, count }) => (
                  <p key={choice}>{t("hardest.choice", { choice: choiceName(board, choice), count })}</p>
                ))}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
