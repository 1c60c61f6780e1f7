import clsx from "clsx";
import { memo, type ReactElement } from "react";
import t from "#messages/proof";
import { play } from "@/lib/game/position.ts";
import { REACH, rosetteOf } from "@/lib/learn/proof/rosette.ts";
import { countNodes, type StrategyNode } from "@/lib/learn/proof/strategy.ts";
import { describeBoard } from "@/lib/text/board.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { pictureOf } from "@/lib/views/picture.ts";
import { Fold } from "../../ui/Panels.tsx";
import { MiniBoard } from "../../views/MiniBoard.tsx";
import styles from "./StrategyTree.module.css";

const { say } = speaker(t);

interface Props {
  readonly roots: readonly StrategyNode[];
}

/** An open board is drawn blank, so that the tree cannot tell her which kind of question she is on. */
function Tile({ node: { position, square, state } }: { readonly node: StrategyNode }): ReactElement {
  return (
    <g className={styles.tile}>
      <rect x={-50} y={-50} width={100} height={100} rx={14} />
      {square === null ? (
        <text dy="0.35em">{t("tree.unknown")}</text>
      ) : (
        <MiniBoard picture={pictureOf(play(position, square), square)} x={-43} y={-43} size={86} />
      )}
      {state === "hole" && (
        <g className={styles.alarm} transform="translate(46 -46)">
          <circle r={17} />
          <path d="M0-9V2M0 9v.1" />
        </g>
      )}
    </g>
  );
}

export const StrategyTree = memo(function StrategyTree({ roots }: Props): ReactElement {
  const { tiles, tileSize } = rosetteOf(roots);
  const [safe, open, hole] = [
    countNodes(roots, "safe"),
    countNodes(roots, "open"),
    countNodes(roots, "hole"),
  ];
  return (
    <svg
      className={styles.tree}
      viewBox={`${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`}
      role="img"
      aria-label={t("tree.picture", { safe, open, hole })}
    >
      {tiles.map(({ node, branch, brick }) => (
        <g key={node.pattern} className={styles[node.state]}>
          <path className={styles.branch} d={branch} />
          {brick && <path className={styles.brick} d={brick} />}
        </g>
      ))}
      <g className={styles.centre}>
        <circle r={56} />
        <text dy="0.35em">{t("tree.you")}</text>
      </g>
      {tiles.map(({ node, x, y }) => (
        <g
          key={node.pattern}
          className={clsx(styles.place, styles[node.state])}
          style={{ transform: `translate(${x}px, ${y}px) scale(${tileSize / 100})` }}
        >
          <Tile key={node.state} node={node} />
        </g>
      ))}
    </svg>
  );
});

export function StrategyKey({ roots }: Props): ReactElement {
  return (
    <div className={styles.key}>
      <ul>
        <li className={styles.safe}>{t("tree.safe", { count: countNodes(roots, "safe") })}</li>
        <li className={styles.open}>{t("tree.open", { count: countNodes(roots, "open") })}</li>
        {countNodes(roots, "hole") > 0 && <li className={styles.hole}>{t("tree.hole")}</li>}
      </ul>
      <p>{t("tree.key")}</p>
    </div>
  );
}

function Branches({ roots }: Props): ReactElement {
  return (
    <ul className={styles.outline}>
      {roots.map(({ pattern, position, square, state, children }) => (
        <li key={pattern}>
          {square === null || state === "open"
            ? t("tree.node.open")
            : say({ tag: `proof.tree.node.${state}`, board: describeBoard(position.cells), square })}
          {children.length > 0 && <Branches roots={children} />}
        </li>
      ))}
    </ul>
  );
}

export function StrategyWords({ roots }: Props): ReactElement {
  return (
    <Fold summary={t("tree.words")}>
      <Branches roots={roots} />
    </Fold>
  );
}
