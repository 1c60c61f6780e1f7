import type { CSSProperties, ReactElement, ReactNode } from "react";
import t from "#messages/teach";
import type { PageHeading } from "@/lib/learn/parse.ts";
import { ButtonLink, Row } from "../ui/Button.tsx";
import { PrintButton } from "./PrintButton.tsx";
import styles from "./LessonPlan.module.css";

/** The style sheet writes this before each question for the class. */
const ASK = { "--ask": JSON.stringify(t("plans.ask")) } as CSSProperties;

export function LessonPlan({
  title,
  summary,
  children,
}: PageHeading & { readonly children: ReactNode }): ReactElement {
  return (
    <article className={`${styles.plan} teachers-notes`} style={ASK}>
      <header>
        <h1>{title}</h1>
        <p>{summary}</p>
        <Row className={styles.actions}>
          <ButtonLink look="primary" icon="screen" href="?present=1">
            {t("plans.present")}
          </ButtonLink>
          <PrintButton />
          <ButtonLink look="quiet" icon="back" href="/teach/">
            {t("plans.back")}
          </ButtonLink>
        </Row>
      </header>
      {children}
    </article>
  );
}
