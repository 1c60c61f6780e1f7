import { lazy, Suspense, useEffect, useMemo, useRef, type ReactElement } from "react";
import * as v from "valibot";
import names from "#messages/names";
import t from "#messages/proof";
import { answersIn } from "@/lib/learn/proof/run.ts";
import { countNodes, strategyTree } from "@/lib/learn/proof/strategy.ts";
import { PROOF_HREF } from "@/lib/progress/course.ts";
import type { Pass } from "@/lib/progress/format.ts";
import { orRetry } from "../../browser/orRetry.tsx";
import { NotReady } from "../../browser/Ready.tsx";
import { useLearner } from "../../progress/store.ts";
import { useWork, type Work } from "../../progress/work.ts";
import { Button, ButtonLink, Row } from "../../ui/Button.tsx";
import { Face } from "../../ui/Face.tsx";
import { StrategyTree, StrategyWords } from "./StrategyTree.tsx";
import styles from "./Certificate.module.css";

const PassCode = lazy(async () => ({
  default: await orRetry(async () => (await import("./PassCode.tsx")).PassCode),
}));

const MAX_NAME_LENGTH = 40;
/** Null until she types, and her nickname stands in. */
const NAME_WORK: Work<string | null> = {
  name: "certificate-name",
  schema: v.nullable(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))),
  empty: null,
};

interface Props {
  readonly owner: string;
  readonly pass: Pass;
  /** Null if a new run is under way already. */
  readonly onRetake: (() => void) | null;
}

export function Passed({ owner, pass, onRetake }: Props): ReactElement {
  const learner = useLearner();
  const [typed, setTyped] = useWork(NAME_WORK, owner);
  const name = typed ?? (learner?.id === owner ? learner.nickname : "");
  const { answers } = pass;
  const roots = useMemo(() => strategyTree(answersIn({ answers })), [answers]);
  const choices = countNodes(roots, "safe");
  const date = new Intl.DateTimeFormat(names("locale"), { dateStyle: "long" }).format(pass.at);
  // The board that had the focus has gone.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <div className={styles.passed} data-proof="passed">
      <div className={styles.controls}>
        <header data-spoken>
          <Face who="perfect" mood="lost" />
          <h1 ref={heading} tabIndex={-1}>
            {t("passed.title")}
          </h1>
        </header>
        <label>
          {t("passed.name")}
          <input
            type="text"
            value={name}
            maxLength={MAX_NAME_LENGTH}
            autoComplete="off"
            onChange={({ target: { value } }) => setTyped(() => value.slice(0, MAX_NAME_LENGTH))}
          />
        </label>
        <Row>
          <Button look="primary" icon="print" onClick={() => print()}>
            {t("passed.print")}
          </Button>
          <ButtonLink href="/learn/">{t("passed.onward")}</ButtonLink>
        </Row>
      </div>
      <article className={styles.certificate} aria-label={t("certificate.label")}>
        <p className={styles.issuer}>{t("certificate.issuer")}</p>
        <h2>
          {t("certificate.title")} <small>{t("certificate.game")}</small>
        </h2>
        <p className={styles.name} dir="auto" translate="no">
          {name}
        </p>
        <p className={styles.claim} data-spoken>
          {t("certificate.claim")}
        </p>
        <div className={styles.seal}>
          <StrategyTree roots={roots} />
        </div>
        <p className={styles.key}>{t("certificate.key")}</p>
        <footer>
          <p>{t("certificate.tally", { choices, forced: answers.length - choices })}</p>
          <p>{t("certificate.date", { date })}</p>
        </footer>
      </article>
      <div className={styles.after}>
        <Suspense fallback={<NotReady />}>
          <PassCode name={name} pass={pass} />
        </Suspense>
        <StrategyWords roots={roots} />
        {onRetake ? (
          <Button
            look="quiet"
            icon="restart"
            onClick={() => {
              onRetake();
              if (location.hash) location.hash = "";
              document.getElementById("main")?.focus();
            }}
          >
            {t("passed.again")}
          </Button>
        ) : (
          <ButtonLink look="quiet" icon="back" href={PROOF_HREF}>
            {t("passed.resume")}
          </ButtonLink>
        )}
      </div>
    </div>
  );
}
