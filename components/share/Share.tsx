"use client";

import { useState, type ReactElement } from "react";
import t from "#messages/share";
import { embedSnippet } from "@/lib/input/embed.ts";
import { Button, Row } from "../ui/Button.tsx";
import { addressOf } from "../ui/Link.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import styles from "./Share.module.css";

function ShareSheet({
  href,
  onClose,
}: {
  readonly href: string;
  readonly onClose: () => void;
}): ReactElement {
  const [outcome, setOutcome] = useState<"copied" | "by-hand" | null>(null);
  const link = addressOf(href);
  const snippet = embedSnippet(link, document.title);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippet);
      setOutcome("copied");
    } catch {
      setOutcome("by-hand");
    }
  }

  return (
    <Sheet label={t("button")} className={styles.sheet} onClose={onClose}>
      <h2>{t("button")}</h2>
      <label>
        {t("link")}
        <input type="text" readOnly value={link} onFocus={(event) => event.target.select()} />
      </label>
      <label>
        {t("snippet")}
        <textarea readOnly rows={5} value={snippet} onFocus={(event) => event.target.select()} />
      </label>
      <p aria-live="polite">{t(outcome ?? "note")}</p>
      <Row>
        <Button look="primary" onClick={copy}>
          {t("copy")}
        </Button>
        <Button look="quiet" onClick={onClose}>
          {t("close")}
        </Button>
      </Row>
    </Sheet>
  );
}

/** Gives the link to a board, game or set, and the HTML that puts it in a school's own page. */
export function Share({ href }: { readonly href: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("button")}
      </Button>
      {isOpen && <ShareSheet href={href} onClose={() => setOpen(false)} />}
    </>
  );
}
