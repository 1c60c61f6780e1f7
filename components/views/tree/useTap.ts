import { useRef, type DOMAttributes, type MouseEvent, type PointerEvent } from "react";
import { TAP_SLOP } from "../zoomer.ts";

interface Tap<Target> {
  readonly stage: DOMAttributes<Element>;
  readonly on: (target: Target) => DOMAttributes<Element>;
}

/** A click this soon after a release belongs to it. */
const CLICK_MS = 500;

/**
 * A tap goes to what was pressed, wherever that has glided by the release. A click would be lost, since it needs
 * both on one element. A click with no press before it, as from a screen reader, still counts.
 */
export function useTap<Target>(onTap: (target: Target, part: EventTarget) => void): Tap<Target> {
  const pressed = useRef<{ target: Target; part: EventTarget; x: number; y: number }>(null);
  const releasedAt = useRef(-Infinity);

  function isStill({ clientX, clientY }: PointerEvent): boolean {
    const press = pressed.current;
    return press !== null && Math.hypot(clientX - press.x, clientY - press.y) <= 2 * TAP_SLOP;
  }
  const forget = (): void => void (pressed.current = null);

  return {
    stage: {
      onPointerDownCapture: forget,
      onPointerCancel: forget,
      onPointerMove: (event) => isStill(event) || forget(),
      onPointerUp(event) {
        releasedAt.current = event.timeStamp;
        if (pressed.current && isStill(event)) onTap(pressed.current.target, pressed.current.part);
        forget();
      },
    },
    on: (target) => ({
      onPointerDown({ isPrimary, button, target: part, clientX: x, clientY: y }) {
        if (isPrimary && button === 0) pressed.current = { target, part, x, y };
      },
      onClick(event: MouseEvent) {
        if (event.timeStamp - releasedAt.current > CLICK_MS) onTap(target, event.target);
      },
    }),
  };
}
