import type { ReactElement } from "react";
import t from "#messages/strategy";
import { other, type Mark } from "@/lib/game/board.ts";
import { mapFor } from "@/lib/strategy/map.ts";
import { MARK_STROKES } from "../board/Marks.tsx";
import { Crown, Highlighter, MapDrawing, SIDE } from "./MapDrawing.tsx";
import inks from "./MapDrawing.module.css";
import styles from "./Strategy.module.css";

interface Entry {
  /** It fits a square of side 100 about the origin. */
  readonly sign: ReactElement;
  readonly text: string;
}

/** How to read the map, for the page and the poster alike. */
export function keyFor(you: Mark): Entry[] {
  const them = other(you);
  const example = mapFor(you).inside.find(({ reply }) => reply === 5);
  return [
    {
      sign: (
        <g className={inks.board}>
          <Highlighter x={0} y={0} />
          <path className={inks[you]} d={MARK_STROKES[you].join("")} />
        </g>
      ),
      text: t("key.yours"),
    },
    {
      sign: (
        <g transform={`translate(${-SIDE / 2} ${-SIDE / 2})`}>
          {example && <MapDrawing board={example} levels={0} />}
        </g>
      ),
      text: t("key.theirs", { them }),
    },
    { sign: <Crown transform="scale(1.4)" />, text: t("key.crown") },
  ];
}

export function Key({ you }: { readonly you: Mark }): ReactElement {
  return (
    <ul className={styles.key}>
      {keyFor(you).map(({ sign, text }) => (
        <li key={text}>
          <svg viewBox="-50 -50 100 100" aria-hidden="true">
            {sign}
          </svg>
          {text}
        </li>
      ))}
    </ul>
  );
}
