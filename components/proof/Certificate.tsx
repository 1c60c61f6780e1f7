import clsx from "clsx";
import type { ReactElement } from "react";
import names from "#messages/names";
import t from "#messages/proof";
import { readAnswers } from "@/lib/proof/boards.ts";
import type { PassKind } from "@/lib/proof/result.ts";
import { WHOLE_WALL } from "@/lib/proof/ring.ts";
import type { Pass } from "@/lib/progress/fields.ts";
import { AnswerTiles, Plan } from "./Plan.tsx";
import { Ring } from "./Ring.tsx";
import styles from "./Certificate.module.css";

interface Props {
  readonly kind: PassKind;
  readonly pass: Pass;
  readonly name: string;
}

/** The page that is printed. It claims only what its kind of pass showed. */
export function Certificate({ kind, pass, name }: Props): ReactElement {
  const answers = readAnswers(pass.answers);
  const countOf = (wanted: string): number => answers.filter(({ board }) => board.kind === wanted).length;
  const date = new Intl.DateTimeFormat(names("locale"), { dateStyle: "long" }).format(pass.at);
  const isProved = kind === "certificate";
  return (
    <article
      className={clsx(styles.certificate, !isProved && styles.patterns)}
      aria-label={t(`${kind}.label`)}
    >
      {isProved && (
        <div className={styles.seal} aria-hidden="true">
          <Ring stretches={WHOLE_WALL} />
        </div>
      )}
      <p className={styles.issuer}>{t(`${kind}.issuer`)}</p>
      <h2>
        {t(`${kind}.title`)} <small>{t(`${kind}.game`)}</small>
      </h2>
      <p className={styles.name} dir="auto" translate="no">
        {name}
      </p>
      <p className={styles.claim}>{t(`${kind}.claim`)}</p>
      {isProved ? <Plan answers={answers} /> : <AnswerTiles answers={answers} />}
      <p className={styles.key}>{t(`${kind}.key`)}</p>
      <footer>
        <p>
          {t("passed.tally", { choices: countOf("quiet"), blocks: countOf("block"), wins: countOf("win") })}
        </p>
        <p>{t(`${kind}.date`, { date })}</p>
      </footer>
    </article>
  );
}
