import { useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from "react";
import {
  centredOn,
  encloses,
  MAX_SCALE,
  OUTLINE_SCALE,
  projection,
  scaleToFit,
  sightOf,
  tethered,
  type Camera,
} from "@/lib/views/camera.ts";
import type { Box, Size } from "@/lib/views/geometry.ts";
import type { Layout } from "@/lib/views/tree/layout.ts";
import { attachZoomer, type Zoomer } from "../zoomer.ts";

/** How much of each node can be made out. */
export type Detail = "outline" | "boards" | "initials" | "words" | "figures";

/** What is worth drawing: the box is a little more than the stage shows. */
export interface Sight {
  readonly box: Box;
  readonly detail: Detail;
}

export interface Shot<Node> {
  readonly camera: Camera;
  /** The layout that the camera was looking at, or null to start afresh. */
  readonly before: Layout<Node> | null;
}

interface TreeCamera {
  readonly sight: Sight | null;
  readonly steer: (choose: (camera: Camera) => Camera) => void;
  readonly zoomBy: (factor: number) => void;
  readonly fit: () => void;
}

/** The smallest scale at which a card's words are drawn. */
export const READABLE = 1;

/** Each kind of label waits for the scale at which it is 12 px. */
function detailAt(k: number): Detail {
  if (k < 0.45) return k < OUTLINE_SCALE ? "outline" : "boards";
  return k < READABLE - 0.001 ? "initials" : k < 2.15 ? "words" : "figures";
}

/** As large as a small tree is allowed to grow: more on a wall than in a panel. */
export function roomyScale({ width, height }: Size): number {
  return Math.max(1.25, Math.min(width, height) / 300);
}

export function fitted({ bounds }: Layout<unknown>, size: Size): Camera {
  return centredOn(bounds, size, Math.min(0.97 * scaleToFit(bounds, size), roomyScale(size)));
}

/**
 * Pans and zooms `world` without rendering. React hears of it only when other nodes, or more or
 * less detail, come into sight. `aim` says where to look whenever the layout or the size changes.
 */
export function useTreeCamera<Node>(
  stage: HTMLElement | null,
  world: RefObject<SVGGElement | null>,
  layout: Layout<Node>,
  size: Size | null,
  aim: (shot: Shot<Node>, size: Size) => Camera,
): TreeCamera {
  const zoomer = useRef<Zoomer>(null);
  const last = useRef<{ layout: Layout<Node>; size: Size }>(null);
  const [sight, setSight] = useState<Sight | null>(null);

  const onMove = useEffectEvent((camera: Camera) => {
    if (!size) return;
    const { x, y, kx, ky } = projection(camera, layout, size);
    world.current?.setAttribute("transform", `matrix(${kx} 0 0 ${ky} ${x} ${y})`);
    const detail = detailAt(camera.k);
    const seen = sightOf(camera, size);
    const stillServes =
      sight?.detail === detail &&
      (detail === "outline" || (encloses(sight.box, seen) && sight.box.width < 2.5 * seen.width));
    if (!stillServes) setSight({ box: sightOf(camera, size, 0.2), detail });
  });
  useLayoutEffect(() => {
    if (!stage) return;
    const attached = attachZoomer(stage, onMove);
    zoomer.current = attached;
    last.current = null;
    return attached.dispose;
  }, [stage]);

  const aimNow = useEffectEvent(aim);
  useLayoutEffect(() => {
    if (!zoomer.current || !size) return;
    const least = Math.min(fitted(layout, size).k, 0.5);
    zoomer.current.limit(least, MAX_SCALE, (camera) => tethered(camera, layout, size));
    const before = last.current?.size === size ? last.current.layout : null;
    zoomer.current[before ? "glide" : "jump"](aimNow({ camera: zoomer.current.heading(), before }, size));
    last.current = { layout, size };
  }, [stage, layout, size]);

  const steer = (choose: (camera: Camera) => Camera): void =>
    zoomer.current?.glide(choose(zoomer.current.heading()));
  return {
    sight,
    steer,
    zoomBy: (factor) => zoomer.current?.scaleBy(factor),
    fit: () => steer((camera) => (size ? fitted(layout, size) : camera)),
  };
}
