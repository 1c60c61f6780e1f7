import clsx from "clsx";
import { memo, type ReactElement } from "react";
import t from "#messages/tree";
import { totalGames, type GameCounts } from "@/lib/solver/counts.ts";
import { RESULTS } from "@/lib/views/picture.ts";
import { isOpened, type TreeNode } from "@/lib/views/tree/grow.ts";
import type { Shape } from "@/lib/views/tree/layout.ts";
import { STAR } from "../../board/SquareNotes.tsx";
import { rich } from "../../ui/rich.ts";
import { Tally } from "../Chart.tsx";
import { MiniBoard } from "../MiniBoard.tsx";
import { formatCount, outlookWords } from "../words.ts";
import { nodeName } from "./describe.ts";
import type { Detail } from "./useTreeCamera.ts";
import styles from "./Tree.module.css";

/** The result for the node in hand, and then its games, which are easily taken for chances. */
export function Caption({ node }: { readonly node: TreeNode }): ReactElement {
  const { outlook, counts } = node;
  return (
    <div className={styles.caption}>
      <p>
        {rich(
          t.parts("caption", {
            move: nodeName(node),
            outlook: outlookWords(outlook, "phrase"),
            name: (text) => <strong>{text}</strong>,
          }),
        )}
      </p>
      {counts && !outlook.over && (
        <div className={styles.counts}>
          <p>{t("counts-are")}</p>
          <Tally counts={counts} />
        </div>
      )}
    </div>
  );
}

export const DOWN: Shape = {
  direction: "down",
  card: { width: 70, height: 86 },
  siblingGap: 4,
  levelGap: 34,
};
export const ACROSS: Shape = {
  direction: "across",
  card: { width: 118, height: 46 },
  siblingGap: 4,
  levelGap: 58,
};

/** Where the parts of a card go, from its centre. The handle is the area that opens and closes it. */
const PARTS = {
  down: {
    board: { x: -26, y: -38, size: 52 },
    words: { x: 0, y: 31 },
    knob: { x: 0, y: 48 },
    handle: { x: -34, y: 26, width: 68, height: 44 },
  },
  across: {
    board: { x: -55, y: -20, size: 40 },
    words: { x: 20, y: 4 },
    knob: { x: 62, y: 0 },
    handle: { x: 40, y: -23, width: 48, height: 46 },
  },
} as const;
const BAR = 54;
/** The words move up by this, so that the counts clear the knob. */
const ROOM_FOR_FIGURES = 6;

function Shares({ counts }: { readonly counts: GameCounts }): ReactElement {
  const unit = BAR / totalGames(counts);
  const starts = { X: 0, draw: counts.X, O: counts.X + counts.draw };
  return (
    <>
      {RESULTS.map((result) => (
        <rect
          key={result}
          className={styles[result]}
          x={starts[result] * unit - BAR / 2}
          y={2.5}
          width={counts[result] * unit}
          height={2}
        />
      ))}
      <text className={styles.figures} y={11}>
        {RESULTS.map((result) => formatCount(counts[result])).join(" · ")}
      </text>
    </>
  );
}

interface Props {
  readonly node: TreeNode;
  readonly shape: Shape;
  readonly detail: Detail;
  readonly opens: boolean;
}

export const NodeCard = memo(function NodeCard({ node, shape, detail, opens }: Props): ReactElement {
  const { picture, outlook, counts, isStarred, mirrors } = node;
  const { width, height } = shape.card;
  const { board, words, knob, handle } = PARTS[shape.direction];
  const [left, top] = [-width / 2, -height / 2];
  const isNear = detail === "words" || detail === "figures";
  const figures = detail === "figures" && !outlook.over && counts;
  return (
    <>
      <rect
        className={clsx(styles.card, styles[outlook.result])}
        x={left}
        y={top}
        width={width}
        height={height}
        rx={8}
      />
      <MiniBoard picture={picture} {...board} />
      <g transform={`translate(${words.x} ${words.y - (figures ? ROOM_FOR_FIGURES : 0)})`}>
        {isNear ? (
          <text className={clsx(styles.result, styles[outlook.result])}>
            {outlookWords(outlook, "label")}
          </text>
        ) : (
          detail === "initials" && (
            <text className={clsx(styles.initial, styles[outlook.result])} y={11}>
              {outlook.result === "draw" ? "=" : outlook.result}
            </text>
          )
        )}
        {figures && <Shares counts={figures} />}
      </g>
      {isStarred && (
        <path className={styles.star} d={STAR} transform={`translate(${left + 3} ${top + 3}) scale(0.6)`} />
      )}
      {isNear && mirrors > 1 && (
        <g className={styles.mirrors} transform={`translate(${-left - 8} ${top})`}>
          <rect x={-11} y={-7} width={22} height={14} rx={7} />
          <text y={4}>×{mirrors}</text>
        </g>
      )}
      {detail !== "boards" && opens && (
        <g className={styles.knob} data-handle>
          <rect {...handle} />
          <circle cx={knob.x} cy={knob.y} r={7.5} />
          <path d={`M${knob.x - 3.5} ${knob.y}h7${isOpened(node) ? "" : "m-3.5-3.5v7"}`} />
        </g>
      )}
    </>
  );
});
