// Where each board lies in the map, in units of the whole map's side.
import type { Square } from "../game/board.ts";
import type { Camera } from "../views/camera.ts";
import { clamp, type Point } from "../views/geometry.ts";
import { endOfTrail, type MapBoard, type Trail } from "./map.ts";

/** A board's size against the board that holds it. */
export const SHRINK = 0.285;
/** The room round a board's squares, which is a playable board's too. */
export const MARGIN = 0.025;

/** Less than this much of a level, or of the map's side, is a slip of the fingers. */
const LEAST_ZOOM = 0.08;
const LEAST_DRAG = 0.3;

/** The corner of the board that a square holds. */
export function cornerIn(square: Square): Point {
  const along = (index: number): number => MARGIN + ((index + 0.5) * (1 - 2 * MARGIN)) / 3 - SHRINK / 2;
  return { x: along((square - 1) % 3), y: along(Math.floor((square - 1) / 3)) };
}

/** The camera with which the trail's last board fills the view. */
export function cameraOn(trail: Trail): Camera {
  return trail.reduce<Camera>(
    (camera, { reply }) => {
      if (!reply) return camera;
      const corner = cornerIn(reply);
      return { k: camera.k / SHRINK, x: (camera.x - corner.x) / SHRINK, y: (camera.y - corner.y) / SHRINK };
    },
    { k: 1, x: 0, y: 0 },
  );
}

function trailUnder(board: MapBoard, { x, y }: Point, levels: number): Trail {
  const third = (along: number): number => clamp(Math.floor((3 * (along - MARGIN)) / (1 - 2 * MARGIN)), 0, 2);
  const square = 3 * third(y) + third(x) + 1;
  const next = levels > 0 && board.inside.find(({ reply }) => reply === square);
  if (!next) return [board];
  const corner = cornerIn(square);
  return [board, ...trailUnder(next, { x: (x - corner.x) / SHRINK, y: (y - corner.y) / SHRINK }, levels - 1)];
}

/** The board that a gesture is heading for: one further in, one further out or, after a drag, a neighbour. */
export function boardAfterGesture(trail: Trail, from: Camera, to: Camera): MapBoard {
  const zoomed = Math.log(from.k / to.k) / Math.log(SHRINK);
  const levels =
    Math.abs(zoomed) < LEAST_ZOOM ? 0 : Math.sign(zoomed) * Math.max(1, Math.round(Math.abs(zoomed)));
  const depth = trail.length - 1;
  if (levels < 0) return trail[depth + levels] ?? trail[0];
  if (levels === 0 && Math.hypot(to.x - from.x, to.y - from.y) < LEAST_DRAG) return endOfTrail(trail);

  // A zoom aims at the point that it leaves where it was, and a drag at the middle of the view.
  const aim = (axis: "x" | "y"): number => {
    const inView = levels > 0 ? (from[axis] * to.k - to[axis] * from.k) / (to.k - from.k) : 0.5;
    return (clamp(inView, 0, 1) - to[axis]) / to.k;
  };
  const found = trailUnder(trail[0], { x: aim("x"), y: aim("y") }, depth + levels);
  return endOfTrail(found.length > depth ? found : trail);
}
