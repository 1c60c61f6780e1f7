// What changing the record involves, whichever panel does it: asking first, and saying what came of it.
import { useEffect, useId, useRef, useState, type ComponentProps, type ReactElement } from "react";
import { flushSync } from "react-dom";
import t, { type ProgressFact } from "#messages/progress";
import { factsAbout, piecesOf } from "@/lib/kept/things.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { saved } from "../storage/slots.ts";
import { thingsOf } from "../storage/kept.ts";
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

export function namesOf(things: readonly ProgressFact[]): string[] {
  return things.map((fact) => speaker(t).say(fact));
}

/** A question about erasing a learner's record, and the work in hand that would go with it. */
export function withWorkOf(learner: string, question: string): string {
  const things = namesOf(factsAbout(piecesOf(thingsOf(learner)).filter(({ topic }) => topic !== "record")));
  return things.length > 0 ? `${question} ${t("confirm.also", { things })}` : question;
}

interface Props extends Pick<ComponentProps<typeof Button>, "look" | "icon"> {
  readonly label: string;
  /** A function is asked at the press, and gives null if nothing would be lost. */
  readonly question: string | (() => string | null);
  readonly yes: string;
  readonly onConfirm: () => void;
}

/** A button that asks before it erases. The browser's dialog traps focus and gives it back. */
export function Confirm({ label, question, yes, onConfirm, look = "quiet", icon }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = (): void => dialog.current?.close();
  const [asked, setAsked] = useState("");

  function ask(): void {
    const text = typeof question === "string" ? question : question();
    if (text === null) return onConfirm();
    // A screen reader names the dialog as it opens.
    flushSync(() => setAsked(text));
    dialog.current?.showModal();
  }

  return (
    <>
      <Button look={look} icon={icon} onClick={ask}>
        {label}
      </Button>
      <dialog ref={dialog} aria-labelledby={id} className={styles.dialog}>
        <p id={id}>
          {asked} {t("confirm.warning")}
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
