"use client";

import { useState, type ReactElement } from "react";
import t from "#messages/browser";
import { Button } from "../ui/Button.tsx";
import { addressOf } from "../ui/Link.tsx";
import { useDelay } from "../ui/useDelay.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { copyText } from "../ui/copyText.ts";

/** Browsers withhold the clipboard over plain HTTP, so the link is then shown to be copied by hand. */
export function CopyLink({ href }: { readonly href: string }): ReactElement {
  const [copied, setCopied] = useState(false);
  const [shownLink, setShownLink] = useKeyedState<string | null>(href, null);
  useDelay(copied ? "copied" : null, 2000, () => setCopied(false));

  async function copy(): Promise<void> {
    const link = addressOf(href);
    if ((await copyText(link)) === "copied") setCopied(true);
    else setShownLink(link);
  }

  return (
    <>
      <Button look="quiet" icon={copied ? "tick" : "link"} onClick={copy}>
        <span aria-live="polite">{copied ? t("copy.done") : t("copy.button")}</span>
      </Button>
      {shownLink && (
        <label style={{ flexBasis: "100%" }}>
          {t("copy.by-hand")}
          <input
            type="text"
            readOnly
            autoFocus
            value={shownLink}
            onFocus={(event) => event.target.select()}
          />
        </label>
      )}
    </>
  );
}
