import {
  useRef,
  useState,
  type FocusEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from "react";
import t from "#messages/tree";
import { STAR } from "../../board/SquareNotes.tsx";
import { Button } from "../../ui/Button.tsx";
import type { TreeState } from "./useTree.ts";
import styles from "./Tree.module.css";

interface Props {
  readonly state: Pick<TreeState, "openLevel" | "openBestLine" | "closeAll">;
  readonly onSave: () => void;
  readonly children: ReactNode;
}

const KEY = [
  { meaning: t("key.best-move"), sign: <path className={styles.star} d={STAR} transform="scale(0.6)" /> },
  { meaning: t("key.best-line"), sign: <path className={styles.bestLink} d="M-10 0H10" /> },
  { meaning: t("key.played-line"), sign: <path className={styles.playedLink} d="M-10 0H10" /> },
];

/** The commands that are seldom wanted, and the key. */
export function TreeMenu({ state, onSave, children }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);

  function close(): void {
    setOpen(false);
    opener.current?.focus();
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (!open || event.key !== "Escape") return;
    event.stopPropagation();
    close();
  }
  function onBlur({ currentTarget, relatedTarget }: FocusEvent): void {
    if (!currentTarget.contains(relatedTarget)) setOpen(false);
  }
  const commands = [
    { label: t("menu.open-level"), icon: "plus", run: state.openLevel },
    { label: t("menu.open-best-line"), icon: "down", run: state.openBestLine },
    { label: t("menu.close-all"), icon: "minus", run: state.closeAll },
    { label: t("menu.save"), icon: "save", run: onSave },
  ] as const;

  // Safari gives focus to no button that is clicked, so the wrapper takes it and the menu stays open.
  return (
    <div className={styles.menu} tabIndex={-1} onKeyDown={onKeyDown} onBlur={onBlur}>
      <Button
        ref={opener}
        look="quiet"
        icon={open ? "up" : "down"}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {t("menu.more")}
      </Button>
      {open && (
        <div className={styles.commands}>
          {children}
          {commands.map(({ label, icon, run }) => (
            <Button
              key={label}
              look="quiet"
              icon={icon}
              disabled={!run}
              onClick={() => {
                run?.();
                close();
              }}
            >
              {label}
            </Button>
          ))}
          <ul className={styles.key}>
            {KEY.map(({ meaning, sign }) => (
              <li key={meaning}>
                <svg viewBox="-14 -9 28 18" aria-hidden="true">
                  {sign}
                </svg>
                {meaning}
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
