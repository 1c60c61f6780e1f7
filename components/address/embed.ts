import { useSyncExternalStore } from "react";

/** Whether the page is in a frame, or asks to look so. It is settled before the first paint, and never changes. */
export function isEmbedded(): boolean {
  return globalThis.document?.documentElement?.hasAttribute("data-embed") ?? false;
}

const never = (): (() => void) => () => {};

export function useEmbedded(): boolean {
  return useSyncExternalStore(never, isEmbedded, () => false);
}
