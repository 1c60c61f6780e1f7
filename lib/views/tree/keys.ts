import { isOpened, type TreeNode } from "./grow.ts";
import type { Layout, Placed, Shape } from "./layout.ts";

interface TreeAction {
  readonly kind: "visit" | "open" | "close" | "choose";
  readonly node: TreeNode;
}

/** For each way that a tree can grow, where each arrow points in it. */
const ARROWS: Readonly<Record<Shape["direction"], Readonly<Record<string, string>>>> = {
  down: { ArrowDown: "in", ArrowUp: "out", ArrowRight: "next", ArrowLeft: "previous" },
  across: { ArrowRight: "in", ArrowLeft: "out", ArrowDown: "next", ArrowUp: "previous" },
};

/** What a key does on a node. An arrow goes the way that it points in the drawing. */
export function treeActionFor(
  key: string,
  { nodes, shape }: Layout<TreeNode>,
  at: Placed<TreeNode>,
): TreeAction | null {
  const { node, parent } = at;
  const next = nodes[nodes.indexOf(at) + 1];
  const row = nodes.filter(({ level }) => level === at.level);
  const visit = (placed: typeof at | null | undefined): TreeAction => ({
    kind: "visit",
    node: placed?.node ?? node,
  });
  switch (ARROWS[shape.direction][key] ?? key) {
    case "next":
      return visit(row[row.indexOf(at) + 1]);
    case "previous":
      return visit(row[row.indexOf(at) - 1]);
    case "in":
      if (next?.parent === at && !node.isPartial) return visit(next);
      return node.outlook.over || at.isBeside ? visit(at) : { kind: "open", node };
    case "out":
      return isOpened(node) && !at.isBeside ? { kind: "close", node } : visit(parent);
    case "Home":
      return visit(nodes[0]);
    case "End":
      return visit(nodes.at(-1));
    case "Enter":
    case " ":
      return { kind: "choose", node };
    default:
      return null;
  }
}
