import { useCallback, useEffect, useRef, useState, type RefObject } from "react";
import { currentParams, useParams } from "../address/url.ts";

interface EditorSlot {
  readonly isOpen: boolean;
  readonly show: () => void;
  /** Closes the editor, and moves focus to the first thing in the page that matches the selector. */
  readonly hide: (focusOn: string) => void;
  readonly pageRef: RefObject<HTMLDivElement | null>;
}

/** The editor takes the page's place until it is closed or the address changes, as with Back. */
export function useEditorSlot(opener: string): EditorSlot {
  const [openedAt, setOpenedAt] = useState<URLSearchParams | null>(null);
  const isOpen = useParams() === openedAt && openedAt !== null;
  const show = useCallback(() => setOpenedAt(currentParams()), []);
  const pageRef = useRef<HTMLDivElement>(null);
  const nextFocus = useRef<string | null>(null);

  useEffect(() => {
    if (!isOpen && nextFocus.current) pageRef.current?.querySelector<HTMLElement>(nextFocus.current)?.focus();
    nextFocus.current = isOpen ? opener : null;
  }, [isOpen, opener]);

  function hide(focusOn: string): void {
    nextFocus.current = focusOn;
    setOpenedAt(null);
  }

  return { isOpen, show, hide, pageRef };
}
