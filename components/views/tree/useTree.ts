import { useMemo } from "react";
import { stateKey, type Move } from "@/lib/game/rules.ts";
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
import {
  openingAt,
  OpeningSchema,
  openness,
  UNTOUCHED,
  withClosed,
  withOpened,
  type Aim,
} from "@/lib/views/tree/opening.ts";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { useRemembered } from "../useRemembered.ts";
import type { ViewProps } from "../ViewFrame.tsx";

/** A new start needs a new `key`. */
export interface GameTreeProps extends ViewProps<Move> {
  readonly game: Game;
  /** It must already know the start, and the position before each move played. */
  readonly rate: Rate;
  /** Every line in the record, where it has variations. */
  readonly lines?: readonly (readonly Move[])[];
  readonly filters: TreeFilters;
  /** A figure has no board or Undo beside it, and its text may speak of the filters, so they are not folded away. */
  readonly isFigure?: boolean;
}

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

/** Which nodes are open. */
export function useTree({ game, rate, record, line, lines, filters, isFigure }: GameTreeProps): TreeState {
  // The same game arrives in new arrays at every render, and growing the tree again would restart its animation.
  const [request] = useKeyedState(JSON.stringify([record.moves, line, lines, filters]), {
    ...record,
    line,
    lines,
    ...filters,
  });
  const name = `tree:${game.id}:${stateKey(record.start)}`;
  const [remembered, remember] = useRemembered(name, OpeningSchema, UNTOUCHED, isFigure);
  const opening = useMemo(() => openingAt(remembered, idOf(request.moves)), [remembered, request]);
  const tree = useMemo(
    () => growTree(game, rate, { ...request, isOpen: openness(opening) }),
    [game, rate, request, opening],
  );
  const tips = useMemo(
    () => flatten(tree.root).filter((node) => !isOpened(node) && !node.outlook.over),
    [tree],
  );

  function open(nodes: readonly TreeNode[], aim: Aim): void {
    const ids = nodes.map(({ id }) => id);
    remember(withOpened(opening, ids, aim));
  }

  return {
    tree,
    aim: opening.aim,
    setOpen: (node, isOpen) =>
      isOpen ? open([node], { id: node.id }) : remember(withClosed(opening, node.id)),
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
    closeAll: () =>
      remember({ ...UNTOUCHED, root: opening.root, closed: tree.root.children.map(({ id }) => id) }),
  };
}

/** Opens the closed nodes nearest the root. */
function nextLevel(tips: readonly TreeNode[], open: (level: TreeNode[]) => void): (() => void) | null {
  const depth = Math.min(...tips.map(({ moves }) => moves.length));
  const level = tips.filter(({ moves }) => moves.length === depth);
  return level.length > 0 && level.length <= MOST_AT_ONCE ? () => open(level) : null;
}
