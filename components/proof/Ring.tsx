import clsx from "clsx";
import type { ReactElement } from "react";
import t from "#messages/proof";
import type { Mark } from "@/lib/game/board.ts";
import { boardAfter, OPENINGS } from "@/lib/proof/games.ts";
import { quarterOf, REACH, type Stretch } from "@/lib/proof/ring.ts";
import { pictureOf } from "@/lib/views/picture.ts";
import { MARK_STROKES } from "../board/Marks.tsx";
import { MiniBoard } from "../views/MiniBoard.tsx";
import styles from "./Ring.module.css";

const STAR = "M0-46L13-17L44-14L21 7L27 38L0 22L-27 38L-21 7L-44-14L-13-17Z";

function Quarter({ stretch }: { readonly stretch: Stretch }): ReactElement {
  const { bricks, battlements, x, y } = quarterOf(stretch);
  const { position } = boardAfter(OPENINGS[stretch.part][0] ?? []);
  return (
    <g className={styles[stretch.state]}>
      {bricks.map(({ state, path }, index) => (
        <path key={index} className={clsx(styles.brick, styles[state])} d={path} />
      ))}
      {stretch.state === "built" && <path className={styles.battlements} d={battlements} />}
      <g className={styles.opening} transform={`translate(${x} ${y})`}>
        <rect x={-76} y={-76} width={152} height={152} rx={22} />
        <MiniBoard picture={pictureOf(position, null)} x={-64} y={-64} size={128} />
      </g>
    </g>
  );
}

interface Props {
  readonly stretches: readonly Stretch[];
  /** The mark that she is playing. Between parts there is none, and a star takes its place. */
  readonly mark?: Mark;
}

/** She stands in the middle, and each opening faces its own quarter of the wall. */
export function Ring({ stretches, mark }: Props): ReactElement {
  const built = stretches.filter(({ state }) => state === "built").length;
  return (
    <svg
      className={styles.ring}
      viewBox={`${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`}
      role="img"
      aria-label={t("wall.picture", { built, count: stretches.length })}
    >
      {stretches.map((stretch) => (
        <Quarter key={stretch.part} stretch={stretch} />
      ))}
      <circle className={styles.centre} r={82} />
      <path
        className={styles[mark ?? "star"]}
        d={mark ? MARK_STROKES[mark].join("") : STAR}
        transform="scale(1.4)"
      />
    </svg>
  );
}
