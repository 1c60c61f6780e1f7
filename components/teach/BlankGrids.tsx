import type { ReactElement } from "react";
import t from "#messages/teach";
import { EMPTY_CELLS, MARKS } from "@/lib/game/board.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { rich } from "../ui/rich.ts";
import { bold, PaperSheet } from "./Paper.tsx";
import { ColumnHeads } from "../ui/ColumnHeads.tsx";
import styles from "./Sheets.module.css";

const GAMES: readonly number[] = Array.from({ length: 12 }, (_, index) => index + 1);

export function BlankGrids(): ReactElement {
  return (
    <PaperSheet title={t("grids.sheet")} blanks={MARKS.map((mark) => t("grids.player", { mark }))}>
      <ol className={styles.grids}>
        {GAMES.map((game) => (
          <li key={game}>
            <p>{rich(t.parts("grids.game", { number: game, mark: game % 2 === 1 ? "X" : "O", b: bold }))}</p>
            <BoardDrawing cells={EMPTY_CELLS} decorative />
          </li>
        ))}
      </ol>
      <table className={styles.score}>
        <caption>{t("grids.score.caption")}</caption>
        <ColumnHeads headings={[t("grids.score.game"), ...GAMES, t("grids.score.total")]} />
        <tbody>
          {[...MARKS, "draw"].map((result) => (
            <tr key={result}>
              <th scope="row">{t("grids.score.ending", { result })}</th>
              {[...GAMES, "total"].map((column) => (
                <td key={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </PaperSheet>
  );
}
