// The strategy tree laid out in rings round the learner, with a wall outside that closes as she answers.
import { hierarchy, tree, type HierarchyPointNode } from "d3-hierarchy";
import { arc, linkRadial, pointRadial } from "d3-shape";
import type { StrategyNode } from "./strategy.ts";

/** The drawing runs this far from its centre each way. */
export const REACH = 500;
const WALL = { innerRadius: 474, outerRadius: 494, padAngle: 0.022 };
const RINGS = { few: [0, 180, 366], many: [0, 132, 272, 404] };
const LARGEST_TILE = { few: 136, many: 92 };
const FULL_TURN = 2 * Math.PI;

interface Tile {
  readonly node: StrategyNode;
  readonly x: number;
  readonly y: number;
  /** From its parent. */
  readonly branch: string;
  /** Its stretch of the wall, if its branch ends here. */
  readonly brick: string | null;
}

interface Rosette {
  readonly tiles: readonly Tile[];
  readonly tileSize: number;
}

type Placed = HierarchyPointNode<StrategyNode | null>;

export function rosetteOf(roots: readonly StrategyNode[]): Rosette {
  const centre = hierarchy<StrategyNode | null>(null, (node) => node?.children ?? [...roots]);
  const rings = centre.height < RINGS.few.length ? "few" : "many";
  const radiusOf = ({ depth }: Placed): number => RINGS[rings][depth] ?? 0;
  const placed = tree<StrategyNode | null>()
    .size([FULL_TURN, 1])
    .separation((node) => 1 / radiusOf(node))(centre);

  const ends = placed.leaves().sort((first, second) => first.x - second.x);
  function brickOf(node: Placed): string | null {
    const index = ends.indexOf(node);
    if (index < 0) return null;
    // Evenly sized, in the order of their branches.
    const [startAngle = 0, endAngle = 0] = [index, index + 1].map((at) => (at * FULL_TURN) / ends.length);
    return arc().cornerRadius(8)({ ...WALL, startAngle, endAngle });
  }

  const tiles = placed.links().flatMap(({ source, target }): Tile[] => {
    if (!target.data) return [];
    const [x, y] = pointRadial(target.x, radiusOf(target));
    const from = source.depth === 0 ? target.x : source.x;
    const branch = linkRadial()({ source: [from, radiusOf(source)], target: [target.x, radiusOf(target)] });
    return [{ node: target.data, x, y, branch: branch ?? "", brick: brickOf(target) }];
  });
  const gaps = tiles.flatMap((tile, index) =>
    tiles.slice(0, index).map(({ x, y }) => Math.max(Math.abs(tile.x - x), Math.abs(tile.y - y))),
  );
  return { tiles, tileSize: Math.min(LARGEST_TILE[rings], 0.92 * Math.min(...gaps)) };
}
