import { useCallback, useEffect, useRef, type RefObject } from "react";
import { liftAfter, useCover } from "../address/cover.ts";

const COVER = "editor";

interface EditorSlot {
  readonly isOpen: boolean;
  readonly show: () => void;
  /** Closes the editor after any change, and moves focus to the first thing in the page that matches the selector. */
  readonly hide: (focusOn: string, change?: () => void) => void;
  readonly pageRef: RefObject<HTMLDivElement | null>;
}

/** The editor takes the page's place until it is closed, as Back also does. */
export function useEditorSlot(opener: string): EditorSlot {
  const [isOpen, setOpen] = useCover(COVER);
  const show = useCallback(() => setOpen(true), [setOpen]);
  const pageRef = useRef<HTMLDivElement>(null);
  const nextFocus = useRef<string | null>(null);

  useEffect(() => {
    if (!isOpen && nextFocus.current) pageRef.current?.querySelector<HTMLElement>(nextFocus.current)?.focus();
    nextFocus.current = isOpen ? opener : null;
  }, [isOpen, opener]);

  function hide(focusOn: string, change?: () => void): void {
    nextFocus.current = focusOn;
    liftAfter(COVER, change);
  }

  return { isOpen, show, hide, pageRef };
}
