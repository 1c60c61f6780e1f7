import { useLayoutEffect, useState, type ReactElement, type ReactNode } from "react";
import { crosses } from "@/lib/views/camera.ts";
import type { Box, Point } from "@/lib/views/geometry.ts";
import { homeIn, type Branching, type Layout, type Placed, type Shape } from "@/lib/views/tree/layout.ts";
import { animate } from "../animate.ts";

/** Up to this many nodes are all drawn, so that a screen reader can browse those off stage. */
const ALWAYS_DRAWN = 60;

/** From the edge of one card to the edge of the next. Along the trail, which is level, it is straight. */
function linkPath(from: Point, to: Point, { direction, card }: Shape): string {
  const isDown = direction === "down";
  const gap = isDown ? to.y - from.y : to.x - from.x;
  const reach = Math.min((isDown ? card.height : card.width) / 2, Math.max(gap / 2, 0));
  const middle = (isDown ? from.y : from.x) + gap / 2;
  return isDown
    ? `M${from.x},${from.y + reach}C${from.x},${middle},${to.x},${middle},${to.x},${to.y - reach}`
    : `M${from.x + reach},${from.y}C${middle},${from.y},${middle},${to.y},${to.x - reach},${to.y}`;
}

interface Props<Node> {
  readonly layout: Layout<Node>;
  /** Nodes outside this box are left out, except the one to `keep`. */
  readonly box: Box;
  readonly keep?: string;
  /** Each kind of link is one path, drawn in this order. */
  readonly links: readonly {
    readonly className: string | undefined;
    readonly leadsTo: (node: Node) => boolean;
  }[];
  /** Draws a node around the origin. */
  readonly children: (placed: Placed<Node>) => ReactNode;
}

/** The nodes of a layout and the links between them, gliding when the layout changes. */
export function Branches<Node extends Branching<Node>>({
  layout,
  box,
  keep,
  links,
  children,
}: Props<Node>): ReactElement {
  const { at, opacity, leaving } = useTween(layout);
  const { nodes, shape } = layout;
  const inSight = (from: Point, to: Point): boolean =>
    nodes.length <= ALWAYS_DRAWN || crosses(box, from, to, 70);
  const joins = nodes.flatMap((placed) => {
    const ends = placed.parent && ([at(placed.parent), at(placed)] as const);
    return ends && inSight(...ends) ? [{ node: placed.node, path: linkPath(...ends, shape) }] : [];
  });

  function draw(placed: Placed<Node>): ReactNode {
    const { id } = placed.node;
    const point = at(placed);
    const isLeaving = !layout.byId.has(id);
    if (isLeaving ? !crosses(box, point, point, 70) : id !== keep && !inSight(point, point)) return null;
    return (
      <g
        key={id}
        transform={`translate(${point.x} ${point.y})`}
        opacity={opacity(placed)}
        aria-hidden={isLeaving || undefined}
        pointerEvents={isLeaving ? "none" : undefined}
      >
        {children(placed)}
      </g>
    );
  }

  return (
    <>
      {links.map(({ className, leadsTo }) => (
        <path
          key={className}
          className={className}
          d={joins.map(({ node, path }) => (leadsTo(node) ? path : "")).join("")}
        />
      ))}
      {[...leaving.slice(0, ALWAYS_DRAWN), ...nodes].map(draw)}
    </>
  );
}

interface Tween<Node> {
  /** Where a node is drawn just now. */
  readonly at: (placed: Placed<Node>) => Point;
  /** New nodes fade in, and those that have gone fade out. */
  readonly opacity: (placed: Placed<Node>) => number;
  readonly leaving: readonly Placed<Node>[];
}

/** Carries nodes from their places in the last layout to their places in this one. */
function useTween<Node extends Branching<Node>>(layout: Layout<Node>): Tween<Node> {
  const [{ from, to, progress }, setTween] = useState({ from: layout, to: layout, progress: 1 });
  if (to !== layout) setTween({ from: to, to: layout, progress: 0 });
  const isMoving = from !== to;
  useLayoutEffect(() => {
    if (!isMoving) return;
    return animate((next) =>
      setTween((tween) => ({ from: next < 1 ? tween.from : tween.to, to: tween.to, progress: next })),
    );
  }, [to, isMoving]);

  return {
    at(placed) {
      if (!isMoving) return placed;
      const [start, end] = [homeIn(from, placed) ?? placed, homeIn(to, placed) ?? placed];
      return { x: start.x + (end.x - start.x) * progress, y: start.y + (end.y - start.y) * progress };
    },
    opacity: ({ node }) => (!to.byId.has(node.id) ? 1 - progress : from.byId.has(node.id) ? 1 : progress),
    leaving: isMoving ? from.nodes.filter(({ node }) => !to.byId.has(node.id)) : [],
  };
}
