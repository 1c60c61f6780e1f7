import clsx from "clsx";
import type { ReactElement } from "react";
import t from "#messages/play";
import type { Mark } from "@/lib/game/board.ts";
import type { Result } from "@/lib/game/position.ts";
import { Face, moodOf } from "../ui/Face.tsx";
import type { MatchControls } from "./useMatch.ts";
import styles from "./Scoreboard.module.css";

const COLUMNS: readonly Result[] = ["X", "draw", "O"];

export function Scoreboard({ known, match, status, subjects }: MatchControls): ReactElement {
  const nameOn = (mark: Mark): string => (subjects[mark].isYou ? t("you") : subjects[mark].name);
  const { computer, ending, state } = status;
  return (
    <dl className={clsx(styles.scoreboard, !known && styles.unknown)}>
      {COLUMNS.map((column) => (
        <div key={column} className={clsx(styles[column], !ending && state.turn === column && styles.toMove)}>
          <dt>
            {column === "draw" ? (
              t("cat")
            ) : (
              <>
                <b>{column}</b> {nameOn(column) !== column && <bdi>{nameOn(column)}</bdi>}
              </>
            )}
          </dt>
          <dd>
            {column === "draw" ? (
              <Face who="cat" mood={ending === "draw" ? "won" : "ready"} />
            ) : (
              computer &&
              column !== match.you && (
                <Face who={computer.persona} mood={moodOf(column, state.turn, ending)} />
              )
            )}
            <span>{status.score[column]}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
