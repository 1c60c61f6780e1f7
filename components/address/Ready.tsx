"use client";

import { useEffect, useLayoutEffect } from "react";
import { useParams } from "./url.ts";

let hasReadUrl = false;
let loadingParts = 0;

function settle(): void {
  if (hasReadUrl && loadingParts === 0) document.documentElement.setAttribute("data-ready", "");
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
    return () => {
      loadingParts -= 1;
      // Another part may start loading in the same commit.
      queueMicrotask(settle);
    };
  }, []);
  return null;
}
