import type { CSSProperties, ReactElement } from "react";
import t from "#messages/proof";
import { play } from "@/lib/game/position.ts";
import { answerText, type Answer } from "@/lib/proof/boards.ts";
import { planOf } from "@/lib/proof/certificate.ts";
import type { Part } from "@/lib/proof/games.ts";
import { describeBoard } from "@/lib/text/board.ts";
import { pictureOf } from "@/lib/views/picture.ts";
import { MiniBoard } from "../views/MiniBoard.tsx";
import styles from "./Plan.module.css";

interface Props {
  readonly answers: readonly Answer[];
}

/** A longer plan has smaller boards, so that any fits on one sheet. */
function columnsFor(count: number): CSSProperties {
  return { "--columns": Math.max(9, Math.ceil(Math.sqrt(count * 3))) } as CSSProperties;
}

function Tiles({ answers }: Props): ReactElement {
  return (
    <ul className={styles.tiles}>
      {answers.map((answer) => {
        const { board, square } = answer;
        const label = t("plan.answer", {
          board: describeBoard(board.position.cells),
          me: board.position.turn,
          square,
        });
        return (
          <li key={answerText(answer)}>
            <svg viewBox="0 0 100 100" role="img" aria-label={label}>
              <MiniBoard picture={pictureOf(play(board.position, square), square)} x={6} y={6} size={88} />
            </svg>
          </li>
        );
      })}
    </ul>
  );
}

/** Each answer as a small board, with her square shaded. */
export function AnswerTiles({ answers }: Props): ReactElement {
  return (
    <div className={styles.plan} style={columnsFor(answers.length)}>
      <Tiles answers={answers} />
    </div>
  );
}

/** Only the choices that matter, under their openings. */
export function Plan({ answers, only }: Props & { readonly only?: Part }): ReactElement {
  const parts = planOf(answers).filter(({ part }) => !only || part === only);
  return (
    <dl className={styles.plan} style={columnsFor(parts.flatMap(({ choices }) => choices).length)}>
      {parts.map(({ part, choices }) => (
        <div key={part}>
          <dt>{t("part", { part })}</dt>
          <dd>
            <Tiles answers={choices} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
