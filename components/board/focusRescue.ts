import { focusBoardIn } from "./focus.ts";

/**
 * A ref for a screen whose buttons come and go. When the focused one goes, focus moves to whatever
 * has `data-focus-home`, or else to the board.
 */
export function rescueFocus(screen: HTMLElement | null): (() => void) | undefined {
  if (!screen) return;
  let focused: Element | null = null;
  const remember = (): void => {
    focused = document.activeElement;
  };
  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const home = screen.querySelector<HTMLElement>("[data-focus-home]");
    if (home) home.focus();
    else focusBoardIn(screen);
  });
  screen.addEventListener("focusin", remember);
  observer.observe(screen, { childList: true, subtree: true });
  return () => {
    screen.removeEventListener("focusin", remember);
    observer.disconnect();
  };
}
