"use client";

import { useEffect } from "react";
import { storedKeys, writeStored } from "../storage/areas.ts";
import { currentWho } from "../stage/who.ts";

/** Makes each challenge or set opened from this page a new one. For a new class, it forgets the rest of their work too. */
export function FreshStart({ isNewClass = false }: { readonly isNewClass?: boolean }): null {
  useEffect(() => {
    // The class's work is the only work that is kept in the tab.
    function forget(): void {
      // The clicker passes through the plan's own page between stops.
      if (currentWho() === "class" && !isNewClass) return;
      for (const key of storedKeys("tab", "work:"))
        if (isNewClass || /:(matches|rounds|game)\b/.test(key)) writeStored("tab", key, null);
    }
    forget();
    addEventListener("pageshow", forget);
    return () => removeEventListener("pageshow", forget);
  }, [isNewClass]);
  return null;
}
