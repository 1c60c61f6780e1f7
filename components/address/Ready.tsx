"use client";

import { useEffect, useLayoutEffect } from "react";
import { useParams } from "./url.ts";

let hasReadUrl = false;
let loadingParts = 0;

function settle(): void {
  const html = document.documentElement;
  // A part may be asked for long after the page is ready, as when a lesson turns to its step.
  html.toggleAttribute("data-loading", loadingParts > 0);
  if (hasReadUrl && loadingParts === 0) html.setAttribute("data-ready", "");
}

/** Puts `data-ready` on `<html>` once the page responds and shows its URL's state. */
export function Ready(): null {
  const known = useParams() !== null;
  useEffect(() => {
    hasReadUrl = known;
    settle();
  }, [known]);
  return null;
}

/** Render this while a part of the page is still loading, to hold `data-ready` back. */
export function NotReady(): null {
  useLayoutEffect(() => {
    loadingParts += 1;
    settle();
    return () => {
      loadingParts -= 1;
      // Another part may start loading in the same commit.
      queueMicrotask(settle);
    };
  }, []);
  return null;
}
