"use client";

// Where the guide looks and points, on every page. A screen only marks what is waiting: `data-asks` or `data-due`.
import { useEffect } from "react";
import { useWho } from "../stage/who.ts";
import { oncePerPaint } from "../ui/afterPaint.ts";

/** In order of urgency, each with how long she is left in peace first. A board is pointed at whole, never a square. */
const TARGETS = [
  ["[data-says-again=unheard]", 1500],
  ["[data-due]", 3500],
  ["[data-asks]", 7000],
] as const;

function inView(selector: string): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>(`main ${selector}`)].find((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
}

/** What it points at, or else the lines that it has drawn, her last square, or the board. */
function subjectOf(guide: Element): Element | undefined {
  const scope = guide.closest("section, main");
  const board = scope?.querySelector("[data-board], [data-diagram]");
  return (
    inView("[data-pointed]:not([data-says-again])") ??
    board?.querySelector("[data-highlights]:not(:empty)") ??
    board?.querySelector(":focus") ??
    board ??
    inView("[data-due]")
  );
}

function middleOf(element: Element): readonly [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function look(): void {
  for (const guide of document.querySelectorAll<SVGElement>("[data-guide]")) {
    const subject = subjectOf(guide);
    if (!subject) continue;
    const [[fromX, fromY], [toX, toY]] = [middleOf(guide), middleOf(subject)];
    const angle = Math.atan2(toY - fromY, toX - fromX);
    guide.style.setProperty("--gaze-x", Math.cos(angle).toFixed(2));
    guide.style.setProperty("--gaze-y", Math.sin(angle).toFixed(2));
  }
}

function stopPointing(): void {
  document.querySelector("[data-pointed]")?.removeAttribute("data-pointed");
}

function pointAt(selector: string): void {
  stopPointing();
  inView(selector)?.setAttribute("data-pointed", "");
  look();
}

/** Points at once, for someone who is tapping in the wrong place. */
export function pointAtTask(): void {
  pointAt("[data-asks]");
}

function watch(mayPoint: boolean): () => void {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function settle(): void {
    look();
    if (!mayPoint || document.querySelector("dialog[open]")) return;
    const [selector, wait] = TARGETS.find(([each]) => inView(each)) ?? [];
    if (selector) timer = setTimeout(() => pointAt(selector), wait);
  }

  // Measuring lays the page out, so it waits for the frame that does so anyway.
  const settleSoon = oncePerPaint(settle, controller.signal);

  function onChange(): void {
    clearTimeout(timer);
    stopPointing();
    settleSoon();
  }

  const observer = new MutationObserver(onChange);
  const attributeFilter = ["data-due", "data-asks", "data-says-again"];
  observer.observe(document.querySelector("main") ?? document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter,
  });
  for (const type of ["pointerdown", "keydown", "scroll"])
    addEventListener(type, onChange, { capture: true, passive: true, signal: controller.signal });
  // Every other board takes taps, so she will try one that is only to be looked at.
  addEventListener(
    "pointerup",
    ({ target }) =>
      mayPoint && target instanceof Element && target.closest("[data-diagram]") && pointAtTask(),
    { signal: controller.signal },
  );
  onChange();
  return () => {
    controller.abort();
    observer.disconnect();
    clearTimeout(timer);
    stopPointing();
  };
}

export function Attention(): null {
  // A class has its teacher to point.
  const mayPoint = useWho() !== "class";
  useEffect(() => watch(mayPoint), [mayPoint]);
  return null;
}
