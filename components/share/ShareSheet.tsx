import { useState, type ReactElement } from "react";
import t from "#messages/share";
import { embedSnippet } from "@/lib/input/embed.ts";
import { Button, Row } from "../ui/Button.tsx";
import { addressOf } from "../ui/Link.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { copyText } from "../ui/copyText.ts";
import styles from "./Share.module.css";

export function ShareSheet({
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
    setOutcome(await copyText(snippet));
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
