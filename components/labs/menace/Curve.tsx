import { scaleLinear } from "d3-scale";
import { curveMonotoneX, line } from "d3-shape";
import { useState, type ReactElement } from "react";
import t from "#messages/menace";
import type { Outcome } from "@/lib/game/annotations.ts";
import { curveOf, OUTCOMES, shareOf, type Stretch } from "@/lib/labs/menace/curve.ts";
import type { Size } from "@/lib/views/geometry.ts";
import { useSize } from "../../views/useSize.ts";
import { ColumnHeads } from "../../ui/ColumnHeads.tsx";
import styles from "./Curve.module.css";

function Lines({
  curve,
  size: { width, height },
}: {
  readonly curve: readonly Stretch[];
  readonly size: Size;
}): ReactElement {
  const em = 0.8 * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const games = curve.at(-1)?.last ?? 1;
  const x = scaleLinear([0, games], [3.2 * em, width - 1.6 * em]);
  const y = scaleLinear([0, 1], [height - 1.8 * em, 0.7 * em]);
  // One stretch would be one point, where a dashed line has nothing to show. So it is drawn level, from end to end.
  const placesOf = ({ first, last }: Stretch): number[] =>
    curve.length > 1 ? [(first - 1 + last) / 2] : [0, last];
  const pathOf = (outcome: Outcome): string | undefined =>
    line().curve(curveMonotoneX)(
      curve.flatMap((stretch) =>
        placesOf(stretch).map((game): [number, number] => [x(game), y(shareOf(stretch, outcome))]),
      ),
    ) ?? undefined;

  return (
    <svg width={width} height={height} fontSize={em} aria-hidden="true">
      {y.ticks(2).map((share) => (
        <g key={share} transform={`translate(0 ${y(share)})`}>
          <path className={styles.rule} d={`M${x(0)} 0H${x(games)}`} />
          <text x={x(0) - em / 2} dy="0.35em" textAnchor="end">
            {t("curve.percent", { percent: share * 100 })}
          </text>
        </g>
      ))}
      {x
        .ticks(width / (7 * em))
        .filter(Number.isInteger)
        .map((game) => (
          <text key={game} x={x(game)} y={height - em / 3} textAnchor="middle">
            {t("curve.game", { game })}
          </text>
        ))}
      {/* The solid line goes underneath, so that it hides neither of the others. */}
      {[...OUTCOMES].reverse().map((outcome) => (
        <path key={outcome} className={styles[outcome]} d={pathOf(outcome)} strokeWidth={3} />
      ))}
    </svg>
  );
}

/** The share of games won, drawn and lost as training goes on, with the same figures as a table. */
export function Curve({ outcomes }: { readonly outcomes: readonly Outcome[] }): ReactElement {
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const size = useSize(frame);
  const curve = curveOf(outcomes);
  return (
    <div className={styles.curve}>
      <p className={styles.legend} aria-hidden="true">
        {OUTCOMES.map((outcome) => (
          <span key={outcome}>
            <svg width="30" height="10">
              <path className={styles[outcome]} d="M2 5H28" strokeWidth={3} />
            </svg>{" "}
            {t("curve.outcome", { outcome })}
          </span>
        ))}
      </p>
      <div ref={setFrame} className={styles.frame}>
        {size && <Lines curve={curve} size={size} />}
      </div>
      <p className={styles.axis} aria-hidden="true">
        {t("curve.axis")}
      </p>
      <div className="visually-hidden">
        <table>
          <caption>{t("curve.title")}</caption>
          <ColumnHeads
            headings={[t("curve.games"), ...OUTCOMES.map((outcome) => t("curve.outcome", { outcome }))]}
          />
          <tbody>
            {curve.map((stretch, index) => (
              <tr key={index}>
                <th scope="row">{t("curve.stretch", stretch)}</th>
                {OUTCOMES.map((outcome) => (
                  <td key={outcome}>{stretch[outcome]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
