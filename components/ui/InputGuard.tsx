"use client";

// Makes one gesture do one thing, on every page. It never waits: only the echo of a tap or a key is dropped.
import { useEffect } from "react";

/** Nobody reads a new question, aims and answers it this soon on the very same spot. */
const ECHO_MS = 450;
const REACH = { finger: 32, mouse: 4 };
const CONTROLS = "button,a,summary,label";
/** Pressing one of these twice in a moment is a slip. Others, such as Undo or zoom, are meant to be drummed on. */
const ONCE = "[data-next],[data-once],[data-square]";
const TEXT_FIELDS = "input[type=text],textarea";

interface Press {
  readonly control: Element | null;
  readonly at: number;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardTaps(signal: AbortSignal): void {
  let last:
    | (Press & {
        readonly x: number;
        readonly y: number;
        readonly goesOn: boolean;
        readonly repeats: boolean;
      })
    | null = null;
  let isFinger = false;

  function isEcho(event: MouseEvent, control: Element | null): boolean {
    if (!last?.control || event.timeStamp - last.at > ECHO_MS) return false;
    // One of a row of like controls, such as Remove, may bring the next under the finger.
    if (last.repeats && control?.matches("[data-repeats]")) return false;
    const isSameSpot =
      Math.hypot(event.clientX - last.x, event.clientY - last.y) <= REACH[isFinger ? "finger" : "mouse"];
    // A mouse counts its own double clicks, and a touch screen often does not.
    const isDouble = event.detail > 1 || (isFinger && isSameSpot);
    if (control === last.control)
      return isDouble && control.closest(ONCE) !== null && !control.closest("[data-repeats]");
    if (last.goesOn && control?.matches("[data-next]")) return isDouble;
    // Something else has come under the pointer, unless the last control is still there and this is its neighbour.
    return (
      (isSameSpot || isDouble) &&
      (!isFinger || !last.control.contains(document.elementFromPoint(last.x, last.y)) || last.goesOn)
    );
  }

  function onPress(event: PointerEvent): void {
    isFinger = event.pointerType !== "mouse";
    // A drawing, such as the tree, takes a press without waiting for its click.
    if (!controlOf(event) && isEcho(event, null)) event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", onPress, { capture: true, signal });
  addEventListener(
    "click",
    (event) => {
      // A key or a script has no count of clicks.
      if (event.detail === 0) return;
      const control = controlOf(event);
      // A label passes its click on to its input.
      if (event.target instanceof HTMLInputElement && event.timeStamp === last?.at) return;
      if (isEcho(event, control)) return swallow(event);
      last = {
        control,
        at: event.timeStamp,
        x: event.clientX,
        y: event.clientY,
        goesOn: control?.matches("[data-next]") ?? false,
        repeats: control?.matches("[data-repeats]") ?? false,
      };
    },
    { capture: true, signal },
  );
}

function guardKeys(signal: AbortSignal): void {
  /** Where the last Enter or Space sent the focus. */
  let handedTo: Press | null = null;
  let pressedAt = -Infinity;
  addEventListener(
    "focusin",
    (event) => {
      if (event.timeStamp - pressedAt < ECHO_MS) handedTo ??= { control: controlOf(event), at: pressedAt };
    },
    { signal },
  );
  addEventListener(
    "keydown",
    (event) => {
      const isPress =
        (event.key === "Enter" || event.key === " ") &&
        !(event.target instanceof Element && event.target.matches(TEXT_FIELDS));
      const control = controlOf(event);
      const isEcho =
        control?.closest("[data-turn]") &&
        control === handedTo?.control &&
        event.timeStamp - handedTo.at < ECHO_MS / 2;
      if (isPress && control && (event.repeat || isEcho)) return swallow(event);
      handedTo = null;
      pressedAt = isPress ? event.timeStamp : -Infinity;
    },
    { capture: true, signal },
  );
}

export function InputGuard(): null {
  useEffect(() => {
    const controller = new AbortController();
    guardTaps(controller.signal);
    guardKeys(controller.signal);
    return () => controller.abort();
  }, []);
  return null;
}
