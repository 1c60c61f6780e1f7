"use client";

import clsx from "clsx";
import { use, useId, type CSSProperties, type ReactElement, type ReactNode } from "react";
import t from "#messages/coach";
import guide from "#messages/guide";
import type { Mark } from "@/lib/game/board.ts";
import type { Tone } from "@/lib/game/facts.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { HasOwnControl, SoundControl, useSoundLevel } from "../audio/SoundControl.tsx";
import { useSpeech } from "../audio/speech.ts";
import { MarkPicture } from "../board/Marks.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Button, Row } from "../ui/Button.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { Pip } from "./Pip.tsx";
import styles from "./Coach.module.css";

const ICONS: Readonly<Partial<Record<Tone, IconName>>> = { good: "tick", fair: "wave", bad: "warning" };

/** The corner button is as wide as this language's longer word for it. */
const WHY_WIDTH = { "--why-letters": Math.max(t("why").length, t("close").length) } as CSSProperties;

/** While there is a voice, a tap on the guide has it say everything again. */
function SayAgain({ children }: { readonly children: ReactNode }): ReactElement {
  const isUnheard = useSpeech() === "unheard";
  return (
    <button
      type="button"
      className={styles.again}
      aria-label={guide("say-again")}
      data-says-again={isUnheard ? "unheard" : ""}
    >
      {children}
    </button>
  );
}

interface Props {
  /** Null while the page does not yet know what to say. */
  readonly message: Message | null;
  /** More to say, where plain text will not do. */
  readonly detail?: ReactNode;
  /** A quieter last line, such as whose turn it is. */
  readonly footnote?: string | null;
  /** The learner's mark, shown beside a message that is no verdict. */
  readonly mark?: Mark;
  /** Shown among the words, for the eye alone. */
  readonly picture?: ReactNode;
  /** Buttons. They sit outside the live region, so they are not read out with every message. */
  readonly children?: ReactNode;
}

/** The guide, and what it is saying. */
export function Coach({ message, detail, footnote, mark, picture, children }: Props): ReactElement {
  const tone = message?.tone ?? "neutral";
  const [more, icon] = [message?.more, ICONS[tone]];
  const moreId = useId();
  const [isOpen, setOpen] = useKeyedState(more, false);
  // Each new verdict is met with a new reaction, even in the same tone.
  const pip = <Pip key={icon && `${message?.title} ${message?.text}`} tone={tone} />;
  return (
    <div
      className={clsx(styles.coach, styles[tone], more && styles.hasMore)}
      style={more ? WHY_WIDTH : undefined}
    >
      <div role="status" className={styles.bubble}>
        {message && (
          <>
            {picture}
            <p className={styles.title}>
              {icon ? (
                <span className={styles.badge}>
                  <Icon name={icon} />
                </span>
              ) : (
                mark && <MarkPicture mark={mark} />
              )}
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
      <div className={styles.speaker}>
        {useSoundLevel() === "voice" ? <SayAgain>{pip}</SayAgain> : pip}
        {!use(HasOwnControl) && <SoundControl />}
      </div>
    </div>
  );
}
