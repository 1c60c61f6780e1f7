// What changing the record involves, whichever panel does it: asking first, and saying what came of it.
import { useEffect, useId, useRef, useState, type ReactElement } from "react";
import t, { type ProgressFact } from "#messages/progress";
import { speaker } from "@/lib/text/catalogue.ts";
import { saved } from "../browser/slots.ts";
import { Button, Row } from "../ui/Button.tsx";
import { Alert } from "../ui/Panels.tsx";
import styles from "./Progress.module.css";

interface Report {
  /** What came of the last action, to show under its controls. */
  readonly report: ReactElement;
  readonly refuse: (fact: ProgressFact) => void;
  /** Says `success` only once the changes just made have really been saved. */
  readonly confirm: (success: string) => void;
}

export function useOutcome(refusalTitle: string): Report {
  const [last, setLast] = useState<{ readonly text: string; readonly title?: string }>({ text: "" });
  const place = useRef<HTMLDivElement>(null);
  // On a phone a refusal may be below the fold, and the button would seem to have done nothing.
  useEffect(() => {
    if (last.title) place.current?.scrollIntoView({ block: "nearest" });
  }, [last]);
  return {
    report: (
      <div ref={place}>
        <p role="status">{!last.title && last.text}</p>
        {last.title && <Alert title={last.title}>{last.text}</Alert>}
      </div>
    ),
    refuse: (fact) => setLast({ title: refusalTitle, text: speaker(t).say(fact) }),
    confirm: (text) =>
      void saved().then((isSaved) =>
        setLast(isSaved ? { text } : { title: t("backup.not-saved"), text: "" }),
      ),
  };
}

interface Props {
  readonly label: string;
  readonly question: string;
  readonly yes: string;
  readonly onConfirm: () => void;
}

/** A button that asks before it erases. The browser's dialog traps focus and gives it back. */
export function Confirm({ label, question, yes, onConfirm }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = (): void => dialog.current?.close();
  return (
    <>
      <Button look="quiet" onClick={() => dialog.current?.showModal()}>
        {label}
      </Button>
      <dialog ref={dialog} aria-labelledby={id} className={styles.dialog}>
        <p id={id}>
          {question} {t("confirm.warning")}
        </p>
        <Row>
          <Button look="primary" onClick={close}>
            {t("confirm.no")}
          </Button>
          <Button
            onClick={() => {
              close();
              onConfirm();
            }}
          >
            {yes}
          </Button>
        </Row>
      </dialog>
    </>
  );
}
