import clsx from "clsx";
import type { ReactElement } from "react";
import t from "#messages/board";
import type { Annotations } from "@/lib/game/annotations.ts";
import { tacticsOn } from "@/lib/text/board.ts";
import { worthName } from "@/lib/text/forms.ts";
import { moveTo } from "./geometry.ts";
import styles from "./Board.module.css";

export const STAR = "M0-13L3.9-4.6L13-3.6L6.2 2.7L8.1 11.8L0 7.2L-8.1 11.8L-6.2 2.7L-13-3.6L-3.9-4.6Z";
const DIAMOND = "M0-6L6 0L0 6L-6 0Z";

interface Props {
  readonly square: number;
  readonly side: number;
  readonly annotations: Annotations;
  readonly numbered: boolean;
  readonly filled: boolean;
}

/** What is written on one square: tags above, the star in the middle, the value below. */
export function SquareNotes({ square, side, annotations, numbered, filled }: Props): ReactElement | null {
  const tags = tacticsOn(square, annotations);
  const { best, level } = annotations;
  const isBest = !level && (best?.includes(square) ?? false);
  const traps = level?.trickiest.includes(square) && t("traps", level);
  const value = annotations.values?.find((each) => each.square === square);
  const label = annotations.labels?.find((each) => each.square === square);
  if (!numbered && tags.length === 0 && !isBest && !traps && !value && !label) return null;
  const firstTag = tags.length > 1 ? -38 : -28;
  const labelIsSmall = filled || isBest || tags.length > 0;

  return (
    <g transform={moveTo(square, side)}>
      {numbered && (
        <text className={styles.number} x={-40} y={40}>
          {square}
        </text>
      )}
      {tags.map((tag, index) => {
        const width = 12 + tag.text.length * 5.5;
        return (
          <g key={tag.text} className={clsx(styles.tag, styles[tag.mark], tag.fails && styles.fails)}>
            {!isBest && !traps && <path d={DIAMOND} />}
            <rect x={-width / 2} y={firstTag + index * 17 - 8} width={width} height={16} rx={4} />
            <text y={firstTag + index * 17}>{tag.text}</text>
          </g>
        );
      })}
      {isBest && (
        <path className={styles.star} d={STAR} transform={tags.length > 1 ? "translate(0 3)" : undefined} />
      )}
      {traps && (
        <g className={styles.traps}>
          <rect x={-36} y={tags.length > 1 ? -9 : -12} width={72} height={24} rx={12} />
          <text y={tags.length > 1 ? 3 : 0}>{traps}</text>
        </g>
      )}
      {value && (
        <text className={clsx(styles.value, styles[value.outcome])} y={29}>
          {worthName(value)}
        </text>
      )}
      {label && (
        <text className={styles.label} transform={labelIsSmall ? "translate(34 0) scale(0.45)" : undefined}>
          {label.text}
        </text>
      )}
    </g>
  );
}
