"use client";

import clsx from "clsx";
import {
  useEffectEvent,
  useLayoutEffect,
  useRef,
  type ComponentProps,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from "react";
import t from "#messages/views";
import type { Square } from "@/lib/game/board.ts";
import type { GameRecord } from "@/lib/game/record.ts";
import type { Move } from "@/lib/game/rules.ts";
import { useCover } from "../address/cover.ts";
import { Button } from "../ui/Button.tsx";
import { useWidths } from "./useWidths.ts";
import styles from "./Views.module.css";

export interface ViewProps<M extends Move = Square> {
  readonly record: GameRecord<M>;
  /** The moves played, then those that can be redone. */
  readonly line: readonly M[];
  /** Goes to the position after these moves from the record's start. */
  readonly onGo: (moves: readonly M[]) => void;
}

/** Lifts the frame over the page, which goes inert. It is not remounted, so the view keeps its place. */
function coverPage(frame: HTMLElement, onEscape: () => void): () => void {
  const covered: Element[] = [];
  for (let inner = frame; inner.parentElement && inner !== document.body; inner = inner.parentElement) {
    covered.push(
      ...[...inner.parentElement.children].filter((each) => each !== inner && !each.hasAttribute("inert")),
    );
  }
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") onEscape();
  };
  for (const each of covered) each.setAttribute("inert", "");
  document.documentElement.toggleAttribute("data-covered", true);
  if ("showPopover" in frame) frame.showPopover();
  addEventListener("keydown", onKey);
  return () => {
    removeEventListener("keydown", onKey);
    document.documentElement.toggleAttribute("data-covered", false);
    for (const each of covered) each.removeAttribute("inert");
  };
}

/** A radio button that was tapped would keep the arrow keys, which are then meant for the view. */
function takeFocusFromRadio({ detail, target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (detail > 0 && target instanceof HTMLInputElement) currentTarget.focus({ preventScroll: true });
}

interface Props {
  /** Tells it from the page's other frames, even after a reload. */
  readonly name: string;
  readonly label: string;
  /** The choice of view. A frame without one is a figure in a text, and leaves the wheel to the page. */
  readonly chooser?: ReactNode;
  /** A `ViewTools` and a `ViewBody`. */
  readonly children: ReactNode;
}

export function ViewFrame({ name, label, chooser, children }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [enlarged, setEnlarged] = useCover(name);
  const widths = useWidths(frame);
  const shrink = useEffectEvent(() => setEnlarged(false));
  useLayoutEffect(
    () => (enlarged && frame.current ? coverPage(frame.current, shrink) : undefined),
    [enlarged],
  );

  return (
    <div className={styles.room}>
      <div
        ref={frame}
        className={styles.frame}
        role={enlarged ? "dialog" : "group"}
        aria-modal={enlarged || undefined}
        aria-label={label}
        popover={enlarged ? "manual" : undefined}
        tabIndex={-1}
        onClick={takeFocusFromRadio}
        {...widths}
        data-enlarged={enlarged || undefined}
        data-wheel-zooms={enlarged || Boolean(chooser) || undefined}
      >
        <div className={styles.grid}>
          <div className={styles.head}>
            <div className={styles.chooser}>{chooser ?? <strong>{label}</strong>}</div>
            <Button look="quiet" className={styles.enlarge} data-once onClick={() => setEnlarged(!enlarged)}>
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={enlarged ? "M6 6l12 12M18 6L6 18" : "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6"} />
              </svg>
              <span>{t(enlarged ? "shrink" : "enlarge")}</span>
            </Button>
          </div>
          {children}
        </div>
      </div>
    </div>
  );
}

export function ViewTools({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.tools}>{children}</div>;
}

export function ViewBody({ className, ...rest }: ComponentProps<"div">): ReactElement {
  return <div className={clsx(styles.body, className)} {...rest} />;
}
