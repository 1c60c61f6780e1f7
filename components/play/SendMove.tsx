import type { ReactElement } from "react";
import t from "#messages/friend";
import { isLoopback } from "@/lib/teach/handouts.ts";
import { Button, Row } from "../ui/Button.tsx";
import { addressOf } from "../ui/Link.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { copyText } from "../ui/copyText.ts";
import styles from "./Play.module.css";

interface Props {
  /** The link that holds the game. */
  readonly href: string;
  /** There is nothing else to do until it has been sent. */
  readonly isDue?: boolean;
  readonly disabled?: boolean;
  readonly className?: string;
}

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

/** Copies the link and shows it, since browsers withhold the clipboard over plain HTTP. It goes in a `Row`. */
export function SendMove({ href, isDue, disabled, className }: Props): ReactElement {
  const [outcome, setOutcome] = useKeyedState<"copied" | "by-hand" | null>(href, null);

  async function copy(): Promise<void> {
    setOutcome(await copyText(addressOf(href)));
  }
  // Closing the device's own sheet without choosing anyone counts as a failure.
  const share = (): Promise<void> =>
    navigator.share({ url: addressOf(href), text: t("invitation") }).catch(() => {});

  return (
    <>
      <Button
        look={isDue ? "primary" : "plain"}
        icon="send"
        className={className}
        disabled={disabled}
        onClick={copy}
      >
        {t("send")}
      </Button>
      <div className={styles.sent} aria-live="polite">
        {outcome && (
          <div ref={bringIntoView}>
            <p>{t(outcome)}</p>
            <Row>
              <input
                type="text"
                readOnly
                aria-label={t("link")}
                value={addressOf(href)}
                onFocus={({ target }) => target.select()}
              />
              {"share" in navigator && <Button onClick={share}>{t("share")}</Button>}
            </Row>
            {isLoopback(location.hostname) && <p className={styles.note}>{t("only-here")}</p>}
          </div>
        )}
      </div>
    </>
  );
}
