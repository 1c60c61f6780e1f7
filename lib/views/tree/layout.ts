import { hierarchy, tree, type HierarchyPointNode } from "d3-hierarchy";
import type { Box, Point, Size } from "../geometry.ts";

/** Which way the tree grows, and how much room each node takes. */
export interface Shape {
  readonly direction: "down" | "across";
  readonly card: Size;
  readonly siblingGap: number;
  readonly levelGap: number;
}

export interface Branching<Node> {
  readonly id: string;
  readonly children: readonly Node[];
}

/** A node, with the centre of its card. */
export interface Placed<Node> extends Point {
  readonly node: Node;
  readonly parent: Placed<Node> | null;
  /** Counted from the first node of the trail. */
  readonly level: number;
  /** On the trail, or on a variation that leaves it. */
  readonly isBeside: boolean;
}

export interface Layout<Node> {
  readonly shape: Shape;
  /** In reading order: the trail, then each node before its children. */
  readonly nodes: readonly Placed<Node>[];
  readonly byId: ReadonlyMap<string, Placed<Node>>;
  readonly bounds: Box;
}

export function boxAround(points: readonly Point[], { card }: Shape, margin = 14): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    x: left - card.width / 2 - margin,
    y: top - card.height / 2 - margin,
    width: Math.max(...xs) - left + card.width + 2 * margin,
    height: Math.max(...ys) - top + card.height + 2 * margin,
  };
}

/** Slides a family that has its level to itself in under the levels above, so that one open line stays narrow. */
function tuckIn<Node>(root: HierarchyPointNode<Node>): void {
  let [low, high] = [0, 0];
  for (
    let level = root.children ?? [];
    level.length > 0;
    level = level.flatMap((each) => each.children ?? [])
  ) {
    const [first, last] = [level[0] ?? root, level.at(-1) ?? root];
    if (first.parent === last.parent) {
      const isWider = last.x - first.x > high - low;
      const shift = isWider
        ? (low + high - first.x - last.x) / 2
        : Math.max(low - first.x, 0) + Math.min(high - last.x, 0);
      for (const member of level) member.each((below) => (below.x += shift));
    }
    [low, high] = [Math.min(low, first.x), Math.max(high, last.x)];
  }
}

/** The root goes at the origin. The trail leads up to it from the side, where a tree has room to spare. */
export function layOut<Node extends Branching<Node>>(
  root: Node,
  shape: Shape,
  trail: readonly Node[] = [],
): Layout<Node> {
  const { direction, card, siblingGap, levelGap } = shape;
  const [breadth, depth] = direction === "down" ? [card.width, card.height] : [card.height, card.width];
  const tidy = tree<Node>()
    .nodeSize([breadth + siblingGap, depth + levelGap])
    .separation((first, second) => (first.parent === second.parent ? 1 : 1.2))(hierarchy(root));
  tuckIn(tidy);

  const byId = new Map<string, Placed<Node>>();
  function place(
    node: Node,
    along: number,
    deep: number,
    parentId: string | undefined,
    isBeside = false,
  ): void {
    const parent = byId.get(parentId ?? "") ?? null;
    const point = direction === "down" ? { x: along, y: deep } : { x: deep, y: along };
    byId.set(node.id, { ...point, node, parent, level: parent ? parent.level + 1 : 0, isBeside });
  }
  // Variations run alongside the trail, on the side away from the tree. Later ones lie nearer, so that no link crosses a card.
  const lanes = new Map<string, number>();
  let lastLane = 0;
  function assignLane(node: Node, lane: number): void {
    lanes.set(node.id, lane);
    node.children.forEach((child, index) => assignLane(child, index === 0 ? lane : ++lastLane));
  }
  for (const { children } of [...trail].reverse())
    for (const child of children) assignLane(child, ++lastLane);
  function placeBeside(node: Node, step: number, parentId: string | undefined): void {
    place(node, step * (breadth + 20), 0 - (lanes.get(node.id) ?? 0) * (depth + 16), parentId, true);
    for (const child of node.children) placeBeside(child, step + 1, node.id);
  }
  trail.forEach((node, index) => placeBeside(node, index - trail.length, trail[index - 1]?.id));
  tidy.eachBefore(({ data, x, y, parent }) => place(data, x, y, (parent?.data ?? trail.at(-1))?.id));

  const nodes = [...byId.values()];
  return { shape, nodes, byId, bounds: boxAround(nodes, shape) };
}

/** Where a node is in `layout`, or failing that its nearest ancestor: the place it grows from or shrinks to. */
export function homeIn<Node extends Branching<Node>>(
  layout: Layout<Node>,
  placed: Placed<Node> | null,
): Placed<Node> | null {
  return placed && (layout.byId.get(placed.node.id) ?? homeIn(layout, placed.parent));
}
