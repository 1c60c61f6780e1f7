import type { ComponentProps, ReactElement, ReactNode } from "react";
import t from "#messages/ui";
import { EMBEDDABLE } from "@/lib/input/embed.ts";
import { setParams } from "../address/url.ts";
import { CopyLink } from "../share/CopyLink.tsx";
import { Share } from "../share/Share.tsx";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { AddToSet } from "./AddToSet.tsx";
import styles from "./Menu.module.css";

interface Props {
  readonly title: string;
  /** What is shared, or the screen's own button for that. */
  readonly link: string | ReactElement;
  /** What can be added to a set. */
  readonly board?: ComponentProps<typeof AddToSet>;
  readonly isPresentable?: boolean;
  /** The screen's own buttons, given the way to close the menu. */
  readonly actions?: (close: () => void) => ReactNode;
  /** What there is to read, above the buttons. */
  readonly notes?: ReactNode;
  readonly footer?: (close: () => void) => ReactNode;
  readonly onClose: () => void;
}

export function MenuSheet({
  title,
  link,
  board,
  isPresentable = true,
  actions,
  notes,
  footer,
  onClose,
}: Props): ReactElement {
  function present(): void {
    onClose();
    setParams({ present: "1" });
  }
  return (
    <Sheet label={title} className={styles.sheet} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <Button look="quiet" icon="close" aria-label={t("close")} onClick={onClose} />
      </header>
      {notes}
      <div className={`${styles.actions} not-in-class`}>
        {actions?.(onClose)}
        {typeof link === "string" ? <CopyLink href={link} /> : link}
        {typeof link === "string" && EMBEDDABLE.test(location.pathname) && <Share href={link} />}
        {isPresentable && (
          <Button className={styles.present} look="quiet" icon="screen" onClick={present}>
            {t("present")}
          </Button>
        )}
        {board && <AddToSet {...board} />}
      </div>
      {footer?.(onClose)}
    </Sheet>
  );
}
