import { centredOn, revealing, scaleToFit, type Camera } from "@/lib/views/camera.ts";
import { clamp, type Box, type Size } from "@/lib/views/geometry.ts";
import type { TreeNode } from "@/lib/views/tree/grow.ts";
import { boxAround, type Layout } from "@/lib/views/tree/layout.ts";
import type { Aim } from "@/lib/views/tree/opening.ts";
import { fitted, READABLE, roomyScale, type Shot } from "./useTreeCamera.ts";

function boxOf(nodes: readonly TreeNode[], layout: Layout<TreeNode>): Box {
  return boxAround(
    nodes.flatMap(({ id }) => layout.byId.get(id) ?? []),
    layout.shape,
  );
}

/** As much of the tree as can be read. Where that is not all, each part in turn outranks the one before. */
function onRoot(root: TreeNode, layout: Layout<TreeNode>, size: Size): Camera {
  const previous = layout.byId.get(root.id)?.parent?.node ?? root;
  const beside = layout.nodes.filter(({ isBeside }) => isBeside).map(({ node }) => node);
  const parts = [[...beside, root], [previous, root, ...root.children], root.children.slice(0, 1), [root]];
  const k = clamp(scaleToFit(layout.bounds, size), READABLE, roomyScale(size));
  return parts
    .filter((part) => part.length > 0)
    .reduce(
      (camera, part) => revealing(camera, boxOf(part, layout), size),
      centredOn(layout.bounds, size, k),
    );
}

/** Brings a node on stage at a size that can be read, moving as little as possible. */
export function onNode(camera: Camera, node: TreeNode, layout: Layout<TreeNode>, size: Size): Camera {
  const box = boxOf([node], layout);
  return camera.k < READABLE ? centredOn(box, size, 1) : revealing(camera, box, size);
}

/** Where to look after the tree has changed. A node that opens stays put, unless its children need the room. */
export function aimCamera(
  aim: Aim,
  root: TreeNode,
  layout: Layout<TreeNode>,
  { camera, before }: Shot<TreeNode>,
  size: Size,
): Camera {
  if (aim === "fit") return fitted(layout, size);
  const [was, now] = aim === "root" ? [] : [before?.byId.get(aim.id), layout.byId.get(aim.id)];
  if (!now) return onRoot(root, layout, size);
  const { k, x, y } = camera;
  const steady = was
    ? { k, x: x + k * (was.x - now.x), y: y + k * (was.y - now.y) }
    : onRoot(root, layout, size);
  return onNode(
    revealing(steady, boxOf([now.node, ...now.node.children], layout), size),
    now.node,
    layout,
    size,
  );
}
