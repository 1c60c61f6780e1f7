// Asking before anything is erased.
import { useState, type ComponentProps, type ReactElement } from "react";
import { flushSync } from "react-dom";
import t from "#messages/ui";
import { Button, Row } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import styles from "./Progress.module.css";

interface Answers {
  readonly yes: string;
  readonly onConfirm: () => void;
}

interface QuestionProps extends Answers {
  readonly question: string;
  readonly onClose: () => void;
}

export function Question({ question, yes, onConfirm, onClose }: QuestionProps): ReactElement {
  const text = `${question} ${t("confirm.warning")}`;
  function agree(): void {
    // Focus cannot be moved while the dialog is open.
    flushSync(onClose);
    onConfirm();
  }
  return (
    <Sheet label={text} className={styles.dialog} onClose={onClose}>
      <p>{text}</p>
      <Row>
        <Button look="primary" onClick={onClose}>
          {t("confirm.no")}
        </Button>
        <Button onClick={agree}>{yes}</Button>
      </Row>
    </Sheet>
  );
}

interface Props extends Answers, Pick<ComponentProps<typeof Button>, "look" | "icon" | "disabled"> {
  readonly label: string;
  /** It is null if nothing would be lost. A function is asked at the press. */
  readonly question: string | null | (() => string | null);
}

/** A button that asks before it erases. */
export function Confirm({ label, question, yes, onConfirm, look = "quiet", ...rest }: Props): ReactElement {
  const [asked, setAsked] = useState<string | null>(null);
  function ask(): void {
    const text = typeof question === "function" ? question() : question;
    if (text === null) onConfirm();
    else setAsked(text);
  }
  return (
    <>
      <Button look={look} data-once {...rest} onClick={ask}>
        {label}
      </Button>
      {asked !== null && (
        <Question question={asked} yes={yes} onConfirm={onConfirm} onClose={() => setAsked(null)} />
      )}
    </>
  );
}
