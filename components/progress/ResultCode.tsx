import { useRef, type ReactElement } from "react";
import t from "#messages/result-code";
import { formatResultCode } from "@/lib/puzzles/result-code.ts";
import type { PupilResult } from "@/lib/puzzles/result.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Button, Row } from "../ui/Button.tsx";
import styles from "./ResultCode.module.css";

/** The end of a card or a certificate. Over plain HTTP there is no clipboard, so the code is selected instead. */
export function ResultCode({ result }: { readonly result: PupilResult }): ReactElement {
  const code = formatResultCode(result);
  const [copy, setCopy] = useKeyedState<"copied" | "by-hand" | null>(code, null);
  const text = useRef<HTMLElement>(null);

  async function copyCode(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setCopy("copied");
    } catch {
      if (text.current) getSelection()?.selectAllChildren(text.current);
      setCopy("by-hand");
    }
  }

  return (
    <div className={`${styles.result} not-presented embedded-too`}>
      <h2>{t("title")}</h2>
      <code ref={text} dir="ltr" translate="no" data-result-code={code}>
        {code}
      </code>
      <Row className={styles.copy}>
        <Button icon={copy === "copied" ? "tick" : "link"} onClick={copyCode}>
          {t("copy")}
        </Button>
        <span aria-live="polite">{copy && t(copy)}</span>
      </Row>
      <p>{t(result.name.trim() ? "about" : "nameless")}</p>
    </div>
  );
}
