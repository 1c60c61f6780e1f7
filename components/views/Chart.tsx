import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import t from "#messages/nodes";
import type { Result } from "@/lib/game/position.ts";
import { totalGames, type GameCounts } from "@/lib/solver/counts.ts";
import { RESULTS } from "@/lib/views/picture.ts";
import styles from "./Chart.module.css";

interface BarProps {
  readonly parts: readonly { readonly ink: Result | "plain"; readonly amount: number }[];
  /** The amount that fills the bar. */
  readonly most: number;
  /** The label at its end. */
  readonly children: ReactNode;
}

/** One bar of a chart, in parts laid end to end. It leaves `--label-room` for its label. */
export function Bar({ parts, most, children }: BarProps): ReactElement {
  return (
    <span className={styles.bar}>
      {parts.map(
        ({ ink, amount }) =>
          amount > 0 && (
            <i
              key={ink}
              className={styles[ink]}
              style={{ width: `calc((100% - var(--label-room)) * ${(amount / most).toFixed(5)})` }}
            />
          ),
      )}
      <span>{children}</span>
    </span>
  );
}

export function Swatch({ result }: { readonly result: Result }): ReactElement {
  return <span className={clsx(styles.swatch, styles[result])} />;
}

/** How many games end each way. */
export function Tally({ counts }: { readonly counts: GameCounts }): ReactElement {
  return (
    <p className={styles.tally}>
      <span>{t("tally.games", { games: totalGames(counts) })} </span>
      {RESULTS.map((result) => (
        <span key={result}>
          <Swatch result={result} />
          {t("tally.ending", { result, games: counts[result] })}{" "}
        </span>
      ))}
    </p>
  );
}
