import clsx from "clsx";
import { useMemo, type ReactElement } from "react";
import { RESULTS } from "@/lib/views/picture.ts";
import type { TreeNode } from "@/lib/views/tree/grow.ts";
import type { Layout, Placed } from "@/lib/views/tree/layout.ts";
import styles from "./Tree.module.css";

/** The tree from afar, in six paths however many nodes it has. */
export function Outline({ layout }: { readonly layout: Layout<TreeNode> }): ReactElement {
  const drawing = useMemo(() => {
    const { nodes, shape } = layout;
    const { width, height } = shape.card;
    const isDown = shape.direction === "down";
    const [halfWidth, halfHeight] = isDown ? [width * 0.45, height * 0.2] : [width * 0.2, height * 0.45];
    const [dx, dy] = isDown ? [0, halfHeight] : [halfWidth, 0];
    const link = ({ parent, x, y }: Placed<TreeNode>): string =>
      parent ? `M${parent.x + dx} ${parent.y + dy}L${x - dx} ${y - dy}` : "";
    const block = ({ x, y }: Placed<TreeNode>): string =>
      `M${x - halfWidth} ${y - halfHeight}h${2 * halfWidth}v${2 * halfHeight}h${-2 * halfWidth}z`;
    const path = (draw: typeof link, wanted: (node: TreeNode) => boolean): string =>
      nodes.map((placed) => (wanted(placed.node) ? draw(placed) : "")).join("");
    return (
      <>
        <path className={styles.hairline} d={path(link, () => true)} />
        <path className={styles.bestLink} d={path(link, (node) => node.onBestLine)} />
        <path className={styles.playedLink} d={path(link, (node) => node.played)} />
        {RESULTS.map((result) => (
          <path
            key={result}
            className={clsx(styles.block, styles[result])}
            d={path(block, (node) => node.outlook.result === result)}
          />
        ))}
      </>
    );
  }, [layout]);
  return <g className={styles.outline}>{drawing}</g>;
}
