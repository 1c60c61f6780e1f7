import { interpolateArray } from "d3-interpolate";
import { useEffectEvent, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { revealing, type Camera } from "@/lib/views/camera.ts";
import { clamp, type Box } from "@/lib/views/geometry.ts";
import type { Vertex } from "@/lib/views/graph.ts";
import { placeOver, rowEdges, type Place } from "@/lib/views/map/places.ts";
import { animate } from "../animate.ts";
import { useSize } from "../useSize.ts";
import { attachZoomer, type Zoomer } from "../zoomer.ts";
import { createPainter, type Scene } from "./painter.ts";

interface MapCanvas {
  readonly placeAt: (pointer: { readonly clientX: number; readonly clientY: number }) => Place;
  /** Pans, and zooms if need be, until a place can be seen. */
  readonly reveal: (place: Place) => void;
  readonly zoomTo: (place: Place) => void;
  readonly zoomBy: (factor: number) => void;
}

const WHOLE: Camera = { k: 1, x: 0, y: 0 };
/** A chosen node takes this much of the width, so that its neighbours can still be reached. */
const CHOSEN_WIDTH = 0.94;

function screenQueries(): MediaQueryList[] {
  return ["prefers-color-scheme: dark", "forced-colors: active", `resolution: ${devicePixelRatio}dppx`].map(
    (query) => matchMedia(`(${query})`),
  );
}

/** Changes when the canvas needs other colours or another number of pixels. */
function useScreen(): string {
  return useSyncExternalStore(
    // A new function at each render, so the query for the density is renewed when that changes.
    (onChange) => {
      const queries = screenQueries();
      for (const query of queries) query.addEventListener("change", onChange);
      return () => queries.forEach((query) => query.removeEventListener("change", onChange));
    },
    () =>
      screenQueries()
        .map(({ media, matches }) => `${media}${matches}`)
        .join(),
    () => "",
  );
}

function within({ k, x }: Camera, width: number): Camera {
  return { k, x: clamp(x, width * (1 - k), 0), y: 0 };
}

function spanOf({ firstGame, vertex }: Place, root: Vertex, width: number): Box {
  return { x: (width * firstGame) / root.games, width: (width * vertex.games) / root.games, y: 0, height: 0 };
}

function closeUp(place: Place, root: Vertex, width: number, share = CHOSEN_WIDTH): Camera {
  const span = spanOf(place, root, width);
  const k = Math.max(1, (share * width) / span.width);
  return within({ k, x: width / 2 - k * (span.x + span.width / 2), y: 0 }, width);
}

/** Draws the map on the canvas inside `stage`, at most once a frame, and zooms it from side to side. */
export function useMapCanvas(
  stage: HTMLElement | null,
  root: Vertex,
  wanted: Omit<Scene, "camera">,
): MapCanvas {
  const { chosen, pointed, shares } = wanted;
  const size = useSize(stage);
  const screen = useScreen();
  const scene = useRef<Scene>({ ...wanted, camera: WHOLE });
  const live = useRef<{ zoomer: Zoomer; update: (change: Partial<Scene>) => void }>(null);
  const latest = useEffectEvent(() => wanted);

  useLayoutEffect(() => {
    const canvas = stage?.querySelector("canvas");
    if (!stage || !canvas || !size) return;
    const paint = createPainter(canvas, root, size);
    let request: number | null = null;
    function update(change: Partial<Scene>): void {
      scene.current = { ...scene.current, ...change };
      request ??= requestAnimationFrame(() => {
        request = null;
        paint(scene.current);
      });
    }
    const zoomer = attachZoomer(stage, (camera) => update({ camera }));
    zoomer.limit(1, root.games, (camera) => within(camera, size.width));
    scene.current = { ...latest(), camera: closeUp(latest().chosen, root, size.width) };
    zoomer.jump(scene.current.camera);
    paint(scene.current);
    live.current = { zoomer, update };
    return () => {
      live.current = null;
      zoomer.dispose();
      if (request !== null) cancelAnimationFrame(request);
    };
  }, [stage, root, size, screen]);

  const zoomTo = (place: Place): void => live.current?.zoomer.glide(closeUp(place, root, size?.width ?? 1));
  const follow = useEffectEvent(zoomTo);
  useLayoutEffect(() => {
    if (scene.current.chosen === chosen) return;
    follow(chosen);
    const between = interpolateArray([...scene.current.shares], [...shares]);
    return animate((progress) => live.current?.update({ shares: between(progress) }));
  }, [chosen, shares]);
  useLayoutEffect(() => live.current?.update({ chosen, pointed }), [chosen, pointed]);

  return {
    zoomTo,
    zoomBy: (factor) => live.current?.zoomer.scaleBy(factor ** 2),
    placeAt({ clientX, clientY }) {
      if (!stage) return chosen;
      const { left, top, width, height } = stage.getBoundingClientRect();
      const { camera, shares: drawn } = scene.current;
      const row = rowEdges(drawn, height).findLastIndex((edge) => edge <= clientY - top);
      return placeOver(root, ((clientX - left - camera.x) / (camera.k * width)) * root.games, row);
    },
    reveal(place) {
      if (!live.current || !size) return;
      const camera = live.current.zoomer.heading();
      const span = spanOf(place, root, size.width);
      const share = (camera.k * span.width) / size.width;
      const fitting = clamp(share, 0.04, 1);
      live.current.zoomer.glide(
        fitting === share
          ? within(revealing(camera, span, size), size.width)
          : closeUp(place, root, size.width, fitting),
      );
    },
  };
}
