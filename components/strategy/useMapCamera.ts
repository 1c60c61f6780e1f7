import { useEffectEvent, useLayoutEffect, useRef } from "react";
import { boardAfterGesture, cameraOn, SHRINK } from "@/lib/strategy/frames.ts";
import { endOfTrail, type MapBoard, type Trail } from "@/lib/strategy/map.ts";
import type { Camera } from "@/lib/views/camera.ts";
import { clamp } from "@/lib/views/geometry.ts";
import { useSize } from "../views/useSize.ts";
import { attachZoomer, type Zoomer } from "../views/zoomer.ts";
import { SIDE } from "./MapDrawing.tsx";

/** A game has at most this many of the opponent's moves. */
const DEEPEST = 5;

const scaled = ({ k, x, y }: Camera, by: number): Camera => ({ k, x: x * by, y: y * by });

/**
 * Keeps the trail's last board in view, by moving the stage's `data-camera`. A gesture zooms freely, and then settles
 * on a board, so that the squares to tap are always over the squares that are drawn.
 */
export function useMapCamera(stage: HTMLElement | null, trail: Trail, onGo: (board: MapBoard) => void): void {
  const width = useSize(stage)?.width;
  const live = useRef<Zoomer>(null);
  const resting = useEffectEvent(() => scaled(cameraOn(trail), width ?? 0));
  const settle = useEffectEvent((from: Camera, to: Camera) => {
    const board = boardAfterGesture(trail, from, to);
    if (board === endOfTrail(trail)) live.current?.glide(resting());
    else onGo(board);
  });

  useLayoutEffect(() => {
    const drawing = stage?.querySelector("[data-camera]");
    if (!stage || !drawing || !width) return;
    function show(camera: Camera): void {
      const { k, x, y } = scaled(camera, SIDE / (width ?? 1));
      drawing?.setAttribute("transform", `translate(${x} ${y}) scale(${k})`);
    }
    const zoomer = attachZoomer(stage, show, (from, to) =>
      settle(scaled(from, 1 / width), scaled(to, 1 / width)),
    );
    const within = (offset: number, k: number): number => clamp(offset, width * (1 - k), 0);
    zoomer.limit(1, SHRINK ** -DEEPEST, ({ k, x, y }) => ({ k, x: within(x, k), y: within(y, k) }));
    zoomer.jump(resting());
    live.current = zoomer;
    return () => {
      live.current = null;
      zoomer.dispose();
    };
  }, [stage, width]);

  useLayoutEffect(() => live.current?.glide(resting()), [trail]);
}
