import type { CSSProperties, ReactElement } from "react";
import t from "#messages/code";
import rungs from "#messages/rungs";
import verdicts from "#messages/verdict";
import type { Verdict } from "@/lib/code/judgement.ts";
import { stateOf, type Report } from "@/lib/code/report.ts";
import { RUNGS, type Rung } from "@/lib/code/rungs.ts";
import { capitalise } from "@/lib/text/forms.ts";
import { Icon } from "../ui/Icon.tsx";
import styles from "./Code.module.css";

const RUNG_ICONS = { passed: "tick", missed: "close", unseen: "wave" } as const;
const VERDICT_ICONS = {
  unbeatable: "tick",
  "not-proved": "wave",
  beatable: "close",
  broken: "warning",
} as const;

export const verdictName = (verdict: Verdict): string => capitalise(verdicts(`name.${verdict}`));

export function VerdictBadge({ verdict }: { readonly verdict: Verdict }): ReactElement {
  return (
    <strong className={styles.badge} data-is={verdict}>
      <Icon name={VERDICT_ICONS[verdict]} />
      {verdictName(verdict)}
    </strong>
  );
}

interface Props {
  readonly report: Report | null;
  readonly shown?: Rung;
  readonly onShow?: (rung: Rung) => void;
}

/** Five steps that rise. Each one that was missed is a button for its game. */
export function Ladder({ report, shown, onShow }: Props): ReactElement {
  return (
    <ol className={styles.ladder} aria-label={t("ladder")}>
      {RUNGS.map((rung, index) => {
        const state = stateOf(report, rung);
        const label = t("rung", { name: rungs(rung), state });
        const face = (
          <>
            <b aria-hidden="true">{state === "unjudged" ? index + 1 : <Icon name={RUNG_ICONS[state]} />}</b>
            <span aria-hidden="true">{rungs(rung)}</span>
            <span className="visually-hidden">{label}</span>
          </>
        );
        return (
          <li key={rung} data-rung={rung} data-state={state} style={{ "--step": index } as CSSProperties}>
            {onShow && report?.misses.some((miss) => miss.rung === rung) ? (
              <button type="button" aria-pressed={rung === shown} onClick={() => onShow(rung)}>
                {face}
              </button>
            ) : (
              <div>{face}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
