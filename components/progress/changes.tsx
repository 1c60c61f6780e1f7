// Saying what a change to the record would take, and what came of it, whichever panel makes it.
import { useEffect, useRef, useState, type ReactElement } from "react";
import t, { type ProgressFact } from "#messages/progress";
import { workIn } from "@/lib/kept/file.ts";
import { factsAbout, piecesOf } from "@/lib/kept/things.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { saved } from "../storage/slots.ts";
import { thingsOf } from "../storage/kept.ts";
import { Alert } from "../ui/Panels.tsx";

export interface Report {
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
  const things = namesOf(factsAbout(piecesOf(workIn(thingsOf(learner)))));
  return things.length > 0 ? `${question} ${t("confirm.also", { things })}` : question;
}
