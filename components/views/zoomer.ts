import { interpolateNumber } from "d3-interpolate";
import { select } from "d3-selection";
import { zoom, zoomTransform, ZoomTransform, type D3ZoomEvent } from "d3-zoom";
import type { Camera } from "@/lib/views/camera.ts";
import { clamp } from "@/lib/views/geometry.ts";
import { animate } from "./animate.ts";

export interface Zoomer {
  /** Where the camera is, or where it is gliding to. */
  heading(): Camera;
  jump(camera: Camera): void;
  glide(camera: Camera): void;
  /** Zooms about the middle of the stage. */
  scaleBy(factor: number): void;
  limit(least: number, most: number, constrain: (camera: Camera) => Camera): void;
  dispose(): void;
}

const ZOOM_KEYS: Readonly<Record<string, number>> = { "+": 1.6, "=": 1.6, "-": 1 / 1.6 };
export const TAP_SLOP = 6;

function asTransform({ k, x, y }: Camera): ZoomTransform {
  return new ZoomTransform(k, x, y);
}

/** In a text, the wheel scrolls the page until the reader has turned to the drawing. A trackpad's pinch sets `ctrlKey`. */
function isForUs(event: MouseEvent, stage: HTMLElement): boolean {
  if (event.type !== "wheel") return !event.button;
  return event.ctrlKey || stage.matches(":focus-within, [data-wheel-zooms] *");
}

/** d3 would claim every touch. Hiding one finger's upright swipes from it leaves them to scroll the page. */
function leaveScrollingAlone(stage: HTMLElement, signal: AbortSignal): void {
  let first: Touch | undefined;
  let owner: "page" | "stage" | null = null;
  function onStart({ touches }: TouchEvent): void {
    first = touches[0];
    owner = touches.length > 1 ? "stage" : null;
  }
  function onMove(event: TouchEvent): void {
    const across = Math.abs((event.touches[0]?.clientX ?? 0) - (first?.clientX ?? 0));
    const down = Math.abs((event.touches[0]?.clientY ?? 0) - (first?.clientY ?? 0));
    if (!owner && Math.max(across, down) > TAP_SLOP) {
      owner = across > down || stage.closest("[data-enlarged]") ? "stage" : "page";
    }
    if (owner !== "stage") event.stopImmediatePropagation();
  }
  stage.addEventListener("touchstart", onStart, { capture: true, passive: true, signal });
  stage.addEventListener("touchmove", onMove, { capture: true, passive: true, signal });
}

/**
 * Pan and zoom by drag, wheel, pinch and keys. `onMove` runs outside React, at the pace of the gesture, and `onEnd`
 * once a gesture that moved the camera is over.
 */
export function attachZoomer(
  stage: HTMLElement,
  onMove: (camera: Camera) => void,
  onEnd?: (from: Camera, to: Camera) => void,
): Zoomer {
  const selection = select(stage);
  const listening = new AbortController();
  let target: Camera | null = null;
  let stopGliding = (): void => {};
  let constrain = (camera: Camera): Camera => camera;

  function halt(): void {
    stopGliding();
    target = null;
  }
  const behaviour = zoom<HTMLElement, unknown>()
    .filter((event: MouseEvent) => isForUs(event, stage))
    .clickDistance(TAP_SLOP)
    .constrain((transform) => asTransform(constrain(transform)))
    .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (!isSteering) {
        halt();
        beforeGesture ??= shown;
      }
      shown = transform;
      onMove(transform);
    })
    .on("end", () => {
      const from = beforeGesture;
      beforeGesture = null;
      if (from) onEnd?.(from, shown);
    });
  let shown: Camera = zoomTransform(stage);
  let beforeGesture: Camera | null = null;
  let isSteering = false;
  function steer(camera: Camera): void {
    isSteering = true;
    behaviour.transform(selection, asTransform(camera));
    isSteering = false;
  }

  const zoomer: Zoomer = {
    heading: () => target ?? zoomTransform(stage),
    jump(camera) {
      halt();
      steer(camera);
    },
    glide(to) {
      halt();
      target = to;
      const from = zoomTransform(stage);
      stopGliding = animate((progress) => {
        // Scale changes at an even rate, and the offset keeps pace with it, so the flight is straight.
        const k = from.k * (to.k / from.k) ** progress;
        const share = Math.abs(to.k - from.k) < 1e-6 ? progress : (k - from.k) / (to.k - from.k);
        steer({ k, x: interpolateNumber(from.x, to.x)(share), y: interpolateNumber(from.y, to.y)(share) });
      });
    },
    scaleBy(factor) {
      const { k, x, y } = zoomer.heading();
      const [least, most] = behaviour.scaleExtent();
      const by = clamp(k * factor, least, most) / k;
      const [middleX, middleY] = [stage.clientWidth / 2, stage.clientHeight / 2];
      zoomer.glide(
        constrain({ k: k * by, x: middleX + (x - middleX) * by, y: middleY + (y - middleY) * by }),
      );
    },
    limit(least, most, rule) {
      behaviour.scaleExtent([least, most]);
      constrain = rule;
    },
    dispose() {
      halt();
      listening.abort();
      selection.on(".zoom", null);
    },
  };

  function onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    const factor = ZOOM_KEYS[key];
    if (!factor || ctrlKey || metaKey) return;
    const from = zoomer.heading();
    zoomer.scaleBy(factor);
    onEnd?.(from, zoomer.heading());
  }
  leaveScrollingAlone(stage, listening.signal);
  stage.addEventListener("keydown", onKey, { signal: listening.signal });
  selection.call(behaviour).on("dblclick.zoom", null);
  return zoomer;
}
