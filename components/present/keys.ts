import { shortcutOf } from "@/lib/stage/keys.ts";
import { isTyping } from "../ui/isTyping.ts";

export type PresenterAction = "previous" | "next" | "reveal" | "hands" | "fullScreen" | "keys" | "home";

// A clicker's third button sends "b" or ".", to blank a slide.
const SHORTCUTS: Readonly<Record<string, PresenterAction>> = {
  r: "reveal",
  b: "reveal",
  ".": "reveal",
  h: "hands",
  f: "fullScreen",
  "?": "keys",
};
const ARROWS: Readonly<Record<string, PresenterAction>> = {
  ArrowLeft: "previous",
  ArrowUp: "previous",
  ArrowRight: "next",
  ArrowDown: "next",
};

export function actionFor(event: KeyboardEvent): PresenterAction | null {
  const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
  if (altKey || ctrlKey || metaKey) return null;
  if (key === "PageDown") return "next";
  if (key === "PageUp") return "previous";

  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  // A board, a tree or a map that has used the key has said so.
  if (defaultPrevented || isTyping(event)) return null;
  if (key === "Escape")
    return document.querySelector("dialog[open],[aria-modal]") || isIn("[aria-expanded=true]")
      ? null
      : "home";
  return SHORTCUTS[shortcutOf(event)] ?? (isIn("input,dialog") ? null : (ARROWS[key] ?? null));
}
