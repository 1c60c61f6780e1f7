import { useLayoutEffect, useState, type RefObject } from "react";

/** The widths, in em, at which a view's layout changes. */
const STEPS = [23, 26, 30, 39, 45, 49, 57];

/** Attributes that list the steps an element has and has not reached: older browsers have no container queries. */
export function useWidths(ref: RefObject<HTMLElement | null>): Record<"data-from" | "data-under", string> {
  const [reached, setReached] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => {
      const ems = element.clientWidth / parseFloat(getComputedStyle(element).fontSize);
      setReached(STEPS.filter((step) => step <= ems).length);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return { "data-from": STEPS.slice(0, reached).join(" "), "data-under": STEPS.slice(reached).join(" ") };
}
