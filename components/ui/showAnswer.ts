import type { MouseEvent } from "react";

/** On a phone, what a lab's button does may lie under the fold. This brings the parts marked `data-answer` into view. */
export function showAnswer({ currentTarget }: MouseEvent): void {
  const scope = currentTarget.closest("section, main");
  requestAnimationFrame(() => {
    for (const part of scope?.querySelectorAll("[data-answer]") ?? [])
      part.scrollIntoView({ block: "nearest" });
  });
}
