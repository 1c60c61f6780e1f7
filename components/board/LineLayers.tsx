import clsx from "clsx";
import type { ReactElement } from "react";
import type { DrawnLine, Highlight, Hint } from "@/lib/game/annotations.ts";
import { moveTo, pathThrough } from "./geometry.ts";
import styles from "./Board.module.css";

export function Highlights({
  highlights,
  side,
}: {
  readonly highlights: readonly Highlight[];
  readonly side: number;
}): ReactElement {
  return (
    <g className={styles.highlights} data-highlights>
      {highlights.map(({ squares, mark }, index) => {
        const className = styles[mark ?? "neutral"];
        const [only, second] = squares;
        return only && !second ? (
          <rect
            key={index}
            className={className}
            transform={moveTo(only, side)}
            x={-43}
            y={-43}
            width={86}
            height={86}
            rx={12}
          />
        ) : (
          <path key={index} className={className} d={pathThrough(squares, side, 14)} />
        );
      })}
    </g>
  );
}

interface HintLinesProps {
  readonly hints: readonly Hint[];
  readonly kind: "threat" | "fork";
  readonly side: number;
}

/** A line that several forks share is drawn once, or its dashes would fill each other's gaps. */
export function HintLines({ hints, kind, side }: HintLinesProps): ReactElement {
  const failingFirst = [...hints].sort(
    (first, second) => Number(second.fails ?? false) - Number(first.fails ?? false),
  );
  const strokes = new Map(
    failingFirst.flatMap((hint) =>
      hint.lines.map(({ squares }) => [`${hint.mark}${squares.join()}`, { hint, squares }] as const),
    ),
  );
  return (
    <g className={styles[kind]}>
      {[...strokes].map(([key, { hint, squares }]) => (
        <path
          key={key}
          className={clsx(styles[hint.mark], hint.fails && styles.fails)}
          d={pathThrough(squares, side)}
        />
      ))}
    </g>
  );
}

export function Strikes({
  lines,
  side,
}: {
  readonly lines: readonly DrawnLine[];
  readonly side: number;
}): ReactElement {
  return (
    <g className={styles.strikes}>
      {lines.map(({ squares }) => (
        <path key={squares.join()} d={pathThrough(squares, side, 38)} pathLength={1} />
      ))}
    </g>
  );
}
