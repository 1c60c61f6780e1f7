import { useMemo, useState } from "react";
import type { Move } from "@/lib/game/rules.ts";
import type { Game } from "@/lib/games/game.ts";
import type { Rate } from "@/lib/solver/score.ts";
import {
  flatten,
  growTree,
  idOf,
  isOpened,
  type Tree,
  type TreeFilters,
  type TreeNode,
} from "@/lib/views/tree/grow.ts";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import type { ViewProps } from "../ViewFrame.tsx";

/** A new start needs a new `key`. */
export interface GameTreeProps extends ViewProps<Move> {
  readonly game: Game;
  /** It must already know the start, and the position before each move played. */
  readonly rate: Rate;
  /** Every line in the record, where it has variations. */
  readonly lines?: readonly (readonly Move[])[];
  readonly filters: TreeFilters;
}

/** What the camera should do about the last change: stay with a node, show everything, or go back to the root. */
export type Aim = { readonly id: string } | "fit" | "root";

export interface TreeState {
  readonly tree: Tree;
  readonly aim: Aim;
  readonly setOpen: (node: TreeNode, open: boolean) => void;
  /** Null when nothing is left to open, or when there would be too much. */
  readonly openLevel: (() => void) | null;
  readonly openBestLine: () => void;
  readonly closeAll: () => void;
}

/** A whole level is opened only below this many closed nodes. The map is for seeing everything. */
const MOST_AT_ONCE = 600;
/** Some games can go round for ever. */
const LONGEST_LINE = 16;
const NONE: ReadonlySet<string> = new Set();

/** Which nodes are open. Those opened by hand stay so as the game goes on, and those closed reopen. */
export function useTree({ game, rate, record, line, lines, filters }: GameTreeProps): TreeState {
  // The same game arrives in new arrays at every render, and growing the tree again would restart its animation.
  const [request] = useKeyedState(JSON.stringify([record.moves, line, lines, filters]), {
    ...record,
    line,
    lines,
    ...filters,
  });
  const [opened, setOpened] = useState(NONE);
  const [closed, setClosed] = useKeyedState(idOf(record.moves), NONE);
  const [aim, setAim] = useKeyedState<Aim>(request, "root");
  const tree = useMemo(
    () =>
      growTree(game, rate, {
        ...request,
        isOpen: ({ id }) => (closed.has(id) ? false : opened.has(id) || undefined),
      }),
    [game, rate, request, opened, closed],
  );
  const tips = useMemo(
    () => flatten(tree.root).filter((node) => !isOpened(node) && !node.outlook.over),
    [tree],
  );

  function open(nodes: readonly TreeNode[], nextAim: Aim): void {
    const ids = new Set(nodes.map(({ id }) => id));
    setOpened(new Set([...opened, ...ids]));
    setClosed(new Set([...closed].filter((id) => !ids.has(id))));
    setAim(nextAim);
  }

  return {
    tree,
    aim,
    setOpen(node, isOpen) {
      if (isOpen) return open([node], { id: node.id });
      setClosed(new Set([...closed, node.id]));
      setAim({ id: node.id });
    },
    openLevel: nextLevel(tips, (level) => open(level, "fit")),
    openBestLine() {
      const { root } = growTree(game, rate, {
        ...request,
        isOpen: ({ moves, onBestLine }) => {
          const depth = moves.length - request.moves.length;
          return depth === 0 || (onBestLine && depth < LONGEST_LINE);
        },
      });
      open(flatten(root).filter(isOpened), "fit");
    },
    closeAll() {
      setOpened(NONE);
      setClosed(new Set(tree.root.children.map(({ id }) => id)));
      setAim("root");
    },
  };
}

/** Opens the closed nodes nearest the root. */
function nextLevel(tips: readonly TreeNode[], open: (level: TreeNode[]) => void): (() => void) | null {
  const depth = Math.min(...tips.map(({ moves }) => moves.length));
  const level = tips.filter(({ moves }) => moves.length === depth);
  return level.length > 0 && level.length <= MOST_AT_ONCE ? () => open(level) : null;
}
