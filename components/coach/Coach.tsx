"use client";

import clsx from "clsx";
import { use, useId, type CSSProperties, type ReactElement, type ReactNode } from "react";
import t from "#messages/coach";
import type { Tone } from "@/lib/game/facts.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { ReadAloud, VoiceContext } from "../audio/ReadAloud.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Button, Row } from "../ui/Button.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import styles from "./Coach.module.css";

const ICONS: Readonly<Record<Tone, IconName>> = {
  neutral: "speech",
  good: "tick",
  fair: "wave",
  bad: "warning",
};

/** The corner button is as wide as this language's longer word for it. */
const WHY_WIDTH = { "--why-letters": Math.max(t("why").length, t("close").length) } as CSSProperties;

interface Props {
  /** Null while the page does not yet know what to say. */
  readonly message: Message | null;
  /** More to say, where plain text will not do. */
  readonly detail?: ReactNode;
  /** A quieter last line, such as whose turn it is. */
  readonly footnote?: string | null;
  /** Buttons. They sit outside the live region, so they are not read out with every message. */
  readonly children?: ReactNode;
}

export function Coach({ message, detail, footnote, children }: Props): ReactElement {
  const tone = message?.tone ?? "neutral";
  const more = message?.more;
  const hasSwitch = use(VoiceContext) !== null;
  const moreId = useId();
  const [isOpen, setOpen] = useKeyedState(more, false);
  return (
    <div
      className={clsx(styles.coach, styles[tone], more && styles.hasMore, hasSwitch && styles.hasSwitch)}
      style={more ? WHY_WIDTH : undefined}
    >
      <div role="status" className={styles.words}>
        {message && (
          <>
            <p className={styles.title}>
              <span className={styles.badge}>
                <Icon name={ICONS[tone]} />
              </span>
              {message.title}
            </p>{" "}
            {message.text && <p>{message.text}</p>} {detail}{" "}
            {footnote && <p className={styles.footnote}>{footnote}</p>}
          </>
        )}
      </div>
      {more && (
        <>
          <Button
            look="quiet"
            className={styles.why}
            aria-expanded={isOpen}
            aria-controls={moreId}
            data-once
            onClick={() => setOpen(!isOpen)}
            onKeyDown={({ key }) => key === "Escape" && setOpen(false)}
            // The reason lies over the other buttons, so it must not hide one that has the focus.
            onBlur={({ relatedTarget }) => relatedTarget && setOpen(false)}
          >
            {t(isOpen ? "close" : "why")}
          </Button>
          <div id={moreId} aria-live="polite" className={styles.moreRegion}>
            {isOpen && (
              <p className={styles.more} data-spoken>
                {more}
              </p>
            )}
          </div>
        </>
      )}
      {children && <Row className={styles.actions}>{children}</Row>}
      <ReadAloud className={styles.speak} />
    </div>
  );
}
