import { useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/results";
import { isolated } from "@/lib/text/forms.ts";
import { Confirm, Question } from "../../progress/Confirm.tsx";
import { Button, Row } from "../../ui/Button.tsx";
import { saveCsv } from "../saveCsv.ts";
import styles from "./Results.module.css";

export interface PlainRow {
  readonly id: string;
  readonly name: string;
  readonly cells: readonly { readonly value: string | number; readonly outcome?: string }[];
}

interface Props {
  readonly title: string;
  /** Which words go with erasing. */
  readonly of: "lesson" | "pupils";
  readonly headings: readonly string[];
  readonly rows: readonly PlainRow[];
  readonly onErase: (ids: readonly string[]) => void;
  readonly children: ReactNode;
}

/** A table of pupils whose cells are the same on the page and in its CSV. */
export function PlainResults({ title, of, headings, rows, onErase, children }: Props): ReactElement {
  const [leaving, setLeaving] = useState<PlainRow | null>(null);
  const heads = [t("table.pupil"), ...headings];
  const save = (): void =>
    saveCsv(
      [heads, ...rows.map(({ name, cells }) => [name, ...cells.map(({ value }) => value)])],
      t("csv.name"),
    );
  return (
    <section className={styles.set} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <p>{children}</p>
      </header>
      <div
        className={styles.scroller}
        role="region"
        tabIndex={0}
        aria-label={t("table.plain-label", { title })}
      >
        <table className={`${styles.grid} ${styles.worded}`}>
          <thead>
            <tr>
              {heads.map((heading, index) => (
                <th key={index} scope="col">
                  {heading}
                </th>
              ))}
              <th scope="col" className={styles.screenOnly}>
                <span className="visually-hidden">{t("table.remove")}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <th scope="row">
                  <bdi translate="no">{row.name}</bdi>
                </th>
                {row.cells.map(({ value, outcome }, index) => (
                  <td key={index} data-outcome={outcome}>
                    {value}
                  </td>
                ))}
                <td className={styles.screenOnly}>
                  <Button
                    look="quiet"
                    data-once
                    aria-label={t("table.remove-label", row)}
                    onClick={() => setLeaving(row)}
                  >
                    {t("table.remove")}
                  </Button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Row className={styles.screenOnly}>
        <Button icon="save" onClick={save}>
          {t("csv.save")}
        </Button>
        <Confirm
          label={t(of === "pupils" ? "erase.pupils" : "erase.set")}
          question={t(`erase.${of}-question`)}
          yes={t("erase.yes")}
          onConfirm={() => onErase(rows.map(({ id }) => id))}
        />
      </Row>
      {leaving && (
        <Question
          question={t(of === "pupils" ? "erase.pupil-question" : "table.remove-question", {
            name: isolated(leaving.name),
          })}
          yes={t("erase.yes")}
          onConfirm={() => onErase([leaving.id])}
          onClose={() => setLeaving(null)}
        />
      )}
    </section>
  );
}
