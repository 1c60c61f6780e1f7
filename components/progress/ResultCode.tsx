import { useRef, type ReactElement } from "react";
import t from "#messages/result-code";
import { formatResultCode } from "@/lib/puzzles/result-code.ts";
import type { PupilResult } from "@/lib/puzzles/result.ts";
import { QrCode } from "../share/QrCode.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Button, Row } from "../ui/Button.tsx";
import { addressOf } from "../ui/Link.tsx";
import { Fold } from "../ui/Panels.tsx";
import { copyText } from "../ui/copyText.ts";
import styles from "./ResultCode.module.css";

/** Beyond this, a QR code's dots are too small for a camera on a tablet's screen. */
const MOST_SCANNED = 1000;

/** A result for the teacher's camera, or as text. Over plain HTTP there is no clipboard, so the text is selected instead. */
export function ResultCode({ result }: { readonly result: PupilResult }): ReactElement {
  const code = formatResultCode(result);
  // A fragment reaches no server.
  const link = addressOf(`/teach/results/#${code.slice(0, 5) + code.slice(5).replaceAll("-", "")}`);
  const isScannable = link.length <= MOST_SCANNED;
  const isNamed = result.name.trim() !== "";
  const [copy, setCopy] = useKeyedState<"copied" | "by-hand" | null>(code, null);
  const text = useRef<HTMLElement>(null);

  async function copyCode(): Promise<void> {
    const outcome = await copyText(code);
    if (outcome === "by-hand" && text.current) getSelection()?.selectAllChildren(text.current);
    setCopy(outcome);
  }

  return (
    <div className={`${styles.result} not-presented not-in-class embedded-too`}>
      <h2>{t("title")}</h2>
      <p>{t(!isNamed ? "nameless" : isScannable ? "show" : "too-long")}</p>
      {isNamed && isScannable && <QrCode text={link} label={t("qr")} />}
      <Fold summary={t("as-text")}>
        <code ref={text} dir="ltr" translate="no" data-result-code={code}>
          {code}
        </code>
        <Row>
          <Button icon={copy === "copied" ? "tick" : "link"} onClick={copyCode}>
            {t("copy")}
          </Button>
          <span aria-live="polite">{copy && t(copy)}</span>
        </Row>
        <small>{t("about")}</small>
      </Fold>
    </div>
  );
}
