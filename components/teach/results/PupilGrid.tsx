import type { ReactElement } from "react";
import t from "#messages/results";
import type { FirstAnswer } from "@/lib/puzzles/result.ts";
import {
  isProof,
  outcomeShown,
  type BoardTally,
  type ClassTable,
  type PupilRow,
} from "@/lib/teach/results/table.ts";
import { Button } from "../../ui/Button.tsx";
import { answerName, pupilName } from "./words.ts";
import styles from "./Results.module.css";

const SIGNS = {
  right: "✓",
  missed: "×",
  unfinished: "✓×",
  hinted: "?",
  shown: "!",
  repeat: "=",
  skipped: "–",
} as const;
const OUTCOMES = Object.keys(SIGNS) as (keyof typeof SIGNS)[];
/** The more columns, the smaller the table is printed. */
const printSize = (columns: number): string => (columns <= 20 ? "large" : columns <= 40 ? "small" : "tiny");

/** One element with one text, since a table may hold thousands. */
function cellOf(column: BoardTally, answer: FirstAnswer | undefined): ReactElement {
  const { board, number: key } = column;
  if (!answer) return <td key={key} />;
  const [outcome, { choice }] = [outcomeShown(column, answer), answer];
  const square = outcome === "missed" && !board.quiz && choice > 0 ? choice : "";
  return (
    <td
      key={key}
      data-outcome={outcome}
      aria-label={answerName(column, answer)}
    >{`${SIGNS[outcome]}${square}`}</td>
  );
}

interface Props {
  readonly table: ClassTable;
  readonly title: string;
  readonly onRemove: (pupil: PupilRow) => void;
}

export function PupilGrid({ table: { source, boards, pupils }, title, onRemove }: Props): ReactElement {
  // The proof asks each pupil different things, so only the boards that tripped someone get a column.
  const columns = isProof(source) ? boards.filter(({ right, asked }) => right < asked) : boards;
  return (
    <>
      <div className={styles.scroller} role="region" tabIndex={0} aria-label={t("table.label", { title })}>
        <table className={styles.grid} data-print={printSize(columns.length)}>
          <thead>
            <tr>
              <th scope="col">{t("table.pupil")}</th>
              <th scope="col">{t("table.score")}</th>
              {columns.map(({ number }) => (
                <th key={number} scope="col">
                  {number}
                </th>
              ))}
              <th scope="col" className={styles.screenOnly}>
                <span className="visually-hidden">{t("table.remove")}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.code}>
                <th scope="row">
                  <bdi translate="no">{pupilName(pupil)}</bdi>
                </th>
                <td>{t("table.fraction", { right: pupil.right, asked: pupil.asked })}</td>
                {columns.map((column) => cellOf(column, pupil.answers[column.number - 1]))}
                <td className={styles.screenOnly}>
                  <Button
                    look="quiet"
                    data-once
                    aria-label={t("table.remove-label", { name: pupilName(pupil) })}
                    onClick={() => onRemove(pupil)}
                  >
                    {t("table.remove")}
                  </Button>
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                {t("table.totals")}
              </th>
              {columns.map(({ number, right }) => (
                <td key={number}>{right}</td>
              ))}
              <td className={styles.screenOnly} />
            </tr>
          </tfoot>
        </table>
      </div>
      <p className={`${styles.legend} ${styles.small}`}>
        {OUTCOMES.map((outcome) => (
          <span key={outcome}>
            <b data-outcome={outcome}>{SIGNS[outcome]}</b> {t(`outcome.${outcome}`)}
          </span>
        ))}
        <span>{t("table.squares")}</span>
      </p>
    </>
  );
}
