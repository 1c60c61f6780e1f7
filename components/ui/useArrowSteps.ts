import { useKeyDown } from "./useKeyDown.ts";

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const KEEPS_ITS_ARROWS = "input,textarea,select,dialog,[role=application]";

/** ← and → step back and on, unless the focus is on something that has its own use for them. */
export function useArrowSteps(step: ((by: number) => void) | null): void {
  useKeyDown((event) => {
    const { key, target, defaultPrevented, altKey, ctrlKey, metaKey, shiftKey } = event;
    const by = STEPS[key];
    if (!step || !by || defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
    if (target instanceof Element && target.closest(KEEPS_ITS_ARROWS)) return;
    event.preventDefault();
    step(by);
  });
}
