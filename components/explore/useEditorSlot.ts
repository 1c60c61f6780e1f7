import { useCallback, useEffect, useRef, type RefObject } from "react";
import { useCover } from "../address/cover.ts";
import { currentEntry, writeEntry } from "../address/url.ts";

interface EditorSlot {
  readonly isOpen: boolean;
  readonly show: () => void;
  /** Closes the editor after any change, and moves focus to the first thing in the page that matches the selector. */
  readonly hide: (focusOn: string, change?: () => void) => void;
  readonly pageRef: RefObject<HTMLDivElement | null>;
}

/** The editor takes the page's place until it is closed, as Back also does. */
export function useEditorSlot(opener: string): EditorSlot {
  const [isOpen, setOpen] = useCover("editor");
  const show = useCallback(() => setOpen(true), [setOpen]);
  const pageRef = useRef<HTMLDivElement>(null);
  const nextFocus = useRef<string | null>(null);

  useEffect(() => {
    if (!isOpen && nextFocus.current) pageRef.current?.querySelector<HTMLElement>(nextFocus.current)?.focus();
    nextFocus.current = isOpen ? opener : null;
  }, [isOpen, opener]);

  function hide(focusOn: string, change?: () => void): void {
    nextFocus.current = focusOn;
    const before = currentEntry().href;
    change?.();
    // A new position keeps the editor's entry, so that Back returns to the old one.
    if (currentEntry().href === before) setOpen(false);
    else writeEntry("replaceState", { cover: null });
  }

  return { isOpen, show, hide, pageRef };
}
