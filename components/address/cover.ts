// Something that covers the page, such as an enlarged view, has one entry in the history, so that Back lifts it.
// All that is done meanwhile shares that entry, and is handed down to the page's own when the cover is lifted.
import { useCallback, useEffect, useSyncExternalStore } from "react";
import { currentEntry, leaveEntry, onAddressChange, writeEntry, type Entry } from "./url.ts";

let covered: Entry | null = null;
/** Back takes a moment, and a second one would leave the page. */
let isLifting = false;

function follow(): void {
  const [left, now] = [covered, currentEntry()];
  covered = now.cover === null ? null : now;
  if (covered) return;
  isLifting = false;
  // A jump further back is a wish to see that entry as it was.
  if (left?.depth === now.depth + 1) writeEntry("replaceState", { href: left.href, memo: left.memo });
}

if (typeof window !== "undefined") {
  onAddressChange(follow);
  follow();
}

function lift(name: string): void {
  if (isLifting || covered?.cover !== name) return;
  isLifting = true;
  leaveEntry();
}

/** Lifts a cover after a change. A new address keeps the cover's entry, so that Back returns to the old one. */
export function liftAfter(name: string, change?: () => void): void {
  const before = currentEntry().href;
  change?.();
  if (currentEntry().href === before) lift(name);
  else writeEntry("replaceState", { cover: null });
}

/** Whether the thing with this name covers the page. It still does after a reload, and again after Forward. */
export function useCover(name: string): readonly [boolean, (covers: boolean) => void] {
  const covers = useSyncExternalStore(
    onAddressChange,
    () => currentEntry().cover === name,
    () => false,
  );
  // A lesson may move on, and take the cover with it.
  useEffect(() => (covers ? () => lift(name) : undefined), [covers, name]);
  const set = useCallback(
    (wanted: boolean) => (wanted ? writeEntry("pushState", { cover: name }) : lift(name)),
    [name],
  );
  return [covers, set];
}
