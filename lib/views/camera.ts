import { clamp, type Box, type Point, type Size } from "./geometry.ts";
import type { Layout } from "./tree/layout.ts";

/** A point of the drawing appears at (x + k × its x, y + k × its y). */
export interface Camera extends Point {
  readonly k: number;
}

/** Below this scale boards cannot be read, and the tree is drawn as an outline. */
export const OUTLINE_SCALE = 0.3;
export const MAX_SCALE = 4;

type Extent = Pick<Layout<unknown>, "bounds" | "shape">;

export function scaleToFit(box: Size, stage: Size): number {
  return Math.min(stage.width / box.width, stage.height / box.height);
}

export function centredOn(box: Box, stage: Size, k: number): Camera {
  return {
    k,
    x: stage.width / 2 - k * (box.x + box.width / 2),
    y: stage.height / 2 - k * (box.y + box.height / 2),
  };
}

/** The smallest pan that brings `box` on stage, or that fills the stage with it if it is too big. */
export function revealing(camera: Camera, box: Box, stage: Size): Camera {
  const { k } = camera;
  const slide = (offset: number, from: number, length: number, room: number): number => {
    const ends = [-k * from, room - k * (from + length)];
    return clamp(offset, Math.min(...ends), Math.max(...ends));
  };
  return {
    k,
    x: slide(camera.x, box.x, box.width, stage.width),
    y: slide(camera.y, box.y, box.height, stage.height),
  };
}

/** Keeps the drawing from being dragged out of sight. */
export function tethered(camera: Camera, extent: Extent, stage: Size): Camera {
  const drawn = projection(camera, extent, stage);
  const { bounds } = extent;
  const pull = (from: number, length: number, room: number): number => {
    const slack = Math.min(room / 2, length / 2, 240 * camera.k);
    return clamp(from, Math.min(0, room - length) - slack, Math.max(0, room - length) + slack) - from;
  };
  return {
    k: camera.k,
    x: camera.x + pull(drawn.x + drawn.kx * bounds.x, drawn.kx * bounds.width, stage.width),
    y: camera.y + pull(drawn.y + drawn.ky * bounds.y, drawn.ky * bounds.height, stage.height),
  };
}

export interface Projection extends Point {
  readonly kx: number;
  readonly ky: number;
}

/** A tree of a thousand nodes would shrink to a flat line, so in outline its levels stay apart. */
export function projection({ x, y, k }: Camera, { bounds, shape }: Extent, stage: Size): Projection {
  const isDown = shape.direction === "down";
  const room = isDown ? stage.height / bounds.height : stage.width / bounds.width;
  const stretch = k < OUTLINE_SCALE ? Math.sqrt(OUTLINE_SCALE / k) : 1;
  const apart = Math.max(k, Math.min(OUTLINE_SCALE * stretch, 0.85 * room));
  return isDown
    ? { kx: k, ky: apart, x, y: y + (k - apart) * (bounds.y + bounds.height / 2) }
    : { kx: apart, ky: k, x: x + (k - apart) * (bounds.x + bounds.width / 2), y };
}

/** The part of the drawing that is on stage, with `spare` of the stage added on every side. */
export function sightOf({ x, y, k }: Camera, { width, height }: Size, spare = 0): Box {
  const grown = (1 + 2 * spare) / k;
  return {
    x: (-x - spare * width) / k,
    y: (-y - spare * height) / k,
    width: width * grown,
    height: height * grown,
  };
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/** Whether any of the rectangle between two points, grown by `reach`, is in the box. */
export function crosses(box: Box, from: Point, to: Point, reach: number): boolean {
  return (
    Math.max(from.x, to.x) + reach >= box.x &&
    Math.min(from.x, to.x) - reach <= box.x + box.width &&
    Math.max(from.y, to.y) + reach >= box.y &&
    Math.min(from.y, to.y) - reach <= box.y + box.height
  );
}
