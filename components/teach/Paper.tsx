import type { ReactElement, ReactNode } from "react";
import { Row } from "../ui/Button.tsx";
import { PrintButton } from "./PrintButton.tsx";
import styles from "./Paper.module.css";

interface DeskProps {
  readonly title: string;
  readonly lead: string;
  /** By default, only the button that prints. */
  readonly controls?: ReactNode;
  readonly children: ReactNode;
}

/** Controls beside a preview of some sheets. Only the sheets are printed. */
export function PrintDesk({ title, lead, controls, children }: DeskProps): ReactElement {
  return (
    <div className={styles.desk}>
      <div className={styles.controls}>
        <h1>{title}</h1>
        <p className={styles.lead}>{lead}</p>
        {controls ?? (
          <Row>
            <PrintButton />
          </Row>
        )}
      </div>
      <div className={styles.sheets}>{children}</div>
    </div>
  );
}

interface SheetProps {
  readonly title: string;
  /** Labels of lines to write on, such as "Name". */
  readonly blanks?: readonly string[];
  readonly note?: string;
  readonly children: ReactNode;
}

export const bold = (text: ReactNode): ReactElement => <b>{text}</b>;

/** Black on white in every theme. Each sheet starts a new page. */
export function PaperSheet({ title, blanks = [], note, children }: SheetProps): ReactElement {
  return (
    <section className={styles.sheet} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {blanks.map((label) => (
          <p key={label} className={styles.blank}>
            {label}
          </p>
        ))}
        {note && <p className={styles.note}>{note}</p>}
      </header>
      {children}
    </section>
  );
}
