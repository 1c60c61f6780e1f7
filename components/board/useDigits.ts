import type { RefObject } from "react";
import type { Square } from "@/lib/game/board.ts";
import { squareOfKey } from "@/lib/stage/keys.ts";
import { isTyping } from "../ui/isTyping.ts";
import { useKeyDown } from "../ui/useKeyDown.ts";

function isInSight(board: Element): boolean {
  const { top, bottom } = board.getBoundingClientRect();
  return bottom > 0 && top < innerHeight && !board.closest("[inert]");
}

/** The board that has the focus or, failing that, the first in sight. An open dialog covers all others. */
function boardInUse(): Element | undefined {
  const boards = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("[data-board]")];
  return boards.find((board) => board.contains(document.activeElement)) ?? boards.find(isInSight);
}

/** Gives a board the digits 1 to 9, wherever the focus is. */
export function useDigits(
  board: RefObject<Element | null>,
  onDigit: ((square: Square) => void) | null,
): void {
  useKeyDown((event) => {
    const { altKey, ctrlKey, metaKey, defaultPrevented, repeat } = event;
    const square = squareOfKey(event);
    if (!square || !onDigit || altKey || ctrlKey || metaKey || defaultPrevented || isTyping(event)) return;
    if (boardInUse() !== board.current) return;
    event.preventDefault();
    if (!repeat) onDigit(square);
  });
}
