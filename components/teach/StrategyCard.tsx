import type { ReactElement } from "react";
import cardText from "#messages/card-text";
import cards from "#messages/cards";
import t from "#messages/teach";
import { EMPTY_CELLS } from "@/lib/game/board.ts";
import { LINES } from "@/lib/game/lines.ts";
import { strategySteps } from "@/lib/teach/strategy.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { rich } from "../ui/rich.ts";
import { bold, PaperSheet } from "./Paper.tsx";
import styles from "./Sheets.module.css";

export function StrategyCard(): ReactElement {
  return (
    <PaperSheet title={t("card.sheet")}>
      <div className={styles.card}>
        <div>
          <h3>{t("card.rules.title")}</h3>
          <ul className={styles.rules}>
            <li>{t("card.rules.players")}</li>
            <li>{t("card.rules.turns")}</li>
            <li>{t("card.rules.win")}</li>
            <li>{t("card.rules.draw")}</li>
          </ul>
        </div>
        <div>
          <h3>{t("card.lines")}</h3>
          <ul className={styles.lines}>
            {LINES.map((line) => (
              <li key={line.squares.join()}>
                <BoardDrawing
                  cells={EMPTY_CELLS.map((_, index) => (line.squares.includes(index + 1) ? "X" : "-"))}
                  annotations={{ struck: [line] }}
                />
              </li>
            ))}
          </ul>
        </div>
        <div>
          <h3>{t("card.strategy.title")}</h3>
          <p>{rich(t.parts("card.strategy.how", { b: bold }))}</p>
        </div>
        <ol className={styles.steps}>
          {strategySteps().map(({ card, position, squares }, index) => (
            <li key={card}>
              <p>
                <b>
                  {index + 1}. {cards(`name.${card}`)}
                </b>
                <br />
                {cardText(card)}
              </p>
              <BoardDrawing cells={position.cells} annotations={{ best: squares }} />
            </li>
          ))}
        </ol>
        <p>{rich(t.parts("card.strategy.result", { b: bold }))}</p>
      </div>
    </PaperSheet>
  );
}
