export type PresenterAction =
  "previous" | "next" | "reveal" | "hands" | "fullScreen" | "keys" | "square" | "home";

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
const TEXT_FIELDS = "textarea,select,input:not([type=radio],[type=checkbox],[type=range])";

export function actionFor({
  key,
  target,
  altKey,
  ctrlKey,
  metaKey,
  defaultPrevented,
}: KeyboardEvent): PresenterAction | null {
  if (altKey || ctrlKey || metaKey) return null;
  if (key === "PageDown") return "next";
  if (key === "PageUp") return "previous";

  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  // A board, a tree or a map that has used the key has said so.
  if (defaultPrevented || isIn(TEXT_FIELDS)) return null;
  if (key === "Escape")
    return document.querySelector("dialog[open],[aria-modal]") || isIn("[aria-expanded=true]")
      ? null
      : "home";
  // On a bigger board a digit could be the start of any of several squares.
  if (/^[1-9]$/.test(key)) return document.querySelector('[data-square="10"]') ? null : "square";
  return SHORTCUTS[key.toLowerCase()] ?? (isIn("input,dialog") ? null : (ARROWS[key] ?? null));
}
