"use client";

import type { ReactElement, ReactNode } from "react";

/** Screens that fill the display are measured in `--svh`, which gives up this much. */
function shareHeight(notices: HTMLElement | null): (() => void) | undefined {
  if (!notices) return;
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty("--notices", `${notices.offsetHeight}px`));
  observer.observe(notices);
  return () => observer.disconnect();
}

/** Notices stand above the page, and never over it. */
export function Notices({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <div ref={shareHeight} className="notices">
      {children}
    </div>
  );
}
