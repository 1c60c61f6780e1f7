import { other } from "../../game/board.ts";
import type { Move, Rules, State } from "../../game/rules.ts";
import { shapeOf } from "../../game/symmetry.ts";
import type { Game } from "../../games/game.ts";
import { gamesFrom, totalGames, type GameCounts } from "../../solver/counts.ts";
import { areEqual, bestOf, type Rate, type ScoredMove } from "../../solver/score.ts";
import { pictureOf, type Arrival, type Outlook, type Picture } from "../picture.ts";

export interface TreeNode {
  readonly id: string;
  /** From the start of the game. */
  readonly moves: readonly Move[];
  /** Null at the start. */
  readonly arrival: Arrival | null;
  readonly picture: Picture;
  readonly outlook: Outlook;
  readonly counts: GameCounts | null;
  readonly best: boolean;
  /** Best, where some other move is not. */
  readonly isStarred: boolean;
  /** On a line that was played, which includes variations and moves that can be redone. */
  readonly played: boolean;
  /** On one line of perfect play from the root. */
  readonly onBestLine: boolean;
  /** How many moves this one stands for, when mirror images are folded. */
  readonly mirrors: number;
  /** Empty while the node is closed. */
  readonly children: readonly TreeNode[];
  /** Its children are only the moves played, so it can still be opened. */
  readonly isPartial?: boolean;
}

export interface Tree {
  /** The positions before the root, earliest first. Their children are the variations that leave there. */
  readonly trail: readonly TreeNode[];
  readonly root: TreeNode;
}

export interface TreeFilters {
  readonly bestOnly: boolean;
  readonly foldMirrors: boolean;
}

type Bud = Omit<TreeNode, "children">;

interface TreeRequest extends TreeFilters {
  readonly start: State;
  /** The moves to the root. */
  readonly moves: readonly Move[];
  /** Those moves, then any that can be redone. */
  readonly line: readonly Move[];
  /** Every line in the record, if there are others. */
  readonly lines?: readonly (readonly Move[])[];
  /** Whether a node is open, or undefined to leave that to the tree. */
  readonly isOpen: (node: Bud) => boolean | undefined;
}

/** An ending with no more games than this is drawn whole. */
export const FEW_GAMES = 6;

export function idOf(moves: readonly Move[]): string {
  return ["start", ...moves].join("_");
}

function mirrorGroupsOf(rules: Rules, state: State, rated: readonly ScoredMove[]): Move[][] {
  const groups = new Map<string, Move[]>();
  for (const { move, score } of rated) {
    // Repeats can make mirror images differ in value.
    const key = `${shapeOf(rules.play(state, move).cells)}${score}`;
    groups.set(key, [...(groups.get(key) ?? []), move]);
  }
  return [...groups.values()];
}

/** It is read from `via`, the move that led here, so that a closed node costs no search of its own. */
function outlookAt(rules: Rules, rate: Rate, state: State, via: ScoredMove | undefined): Outlook {
  const ending = rules.endingOf(state);
  if (ending) return { result: ending, over: true, winsIn: 0 };
  const rated = via ?? bestOf(rate(state) ?? [])[0];
  if (!rated) throw new Error("The tree was drawn before its values were known");
  const mover = via ? other(state.turn) : state.turn;
  const result = { win: mover, draw: "draw" as const, loss: other(mover) }[rated.outcome];
  return { result, over: false, winsIn: rated.moves - Number(via?.outcome === "win") };
}

/**
 * Builds the open nodes and their children, and nothing else. A node has no children until `rate`
 * knows them. It must already know the start, and the position before each move played.
 */
export function growTree({ rules, offers }: Game, rate: Rate, request: TreeRequest): Tree {
  const { start, moves, line, lines = [line], isOpen, bestOnly, foldMirrors } = request;

  /** The moves that the record has after these. */
  function triedAfter(path: readonly Move[]): Move[] {
    const through = lines.filter((each) => path.every((move, index) => each[index] === move));
    return [...new Set(through.flatMap((each) => each[path.length] ?? []))];
  }

  function bud(state: State, path: readonly Move[], via?: ScoredMove, before = state): Bud {
    const move = path.at(-1) ?? null;
    return {
      id: idOf(path),
      moves: path,
      arrival: move === null ? null : { mark: other(state.turn), move },
      picture: pictureOf(state, move, rules),
      outlook: outlookAt(rules, rate, state, via),
      counts: offers.includes("counts") ? gamesFrom(state) : null,
      played: move !== null && triedAfter(path.slice(0, -1)).includes(move),
      best: via?.verdict === "best",
      isStarred: via?.verdict === "best" && !areEqual(rate(before) ?? []),
      onBestLine: false,
      mirrors: 1,
    };
  }

  /** The moves that pass the filters. A move that was played always does. */
  function branchesOf(state: State, played: readonly Move[]): { via: ScoredMove; mirrors: number }[] {
    const rated = rate(state) ?? [];
    const groups = foldMirrors ? mirrorGroupsOf(rules, state, rated) : [];
    return rated.flatMap((via) => {
      const { move, verdict } = via;
      const group = groups.find((each) => each.includes(move)) ?? [move];
      const tried = group.filter((each) => played.includes(each));
      const shown =
        tried.length > 0 ? tried.includes(move) : move === group[0] && (verdict === "best" || !bestOnly);
      const standsFor = move === (tried[0] ?? move) ? group.length - Math.max(tried.length - 1, 0) : 1;
      return shown ? [{ via, mirrors: standsFor }] : [];
    });
  }

  /** Only what was played from here, leaving out the way to the root. */
  function variationsAt(state: State, path: readonly Move[], onward?: Move): TreeNode[] {
    return triedAfter(path).flatMap((move) => {
      const via = move !== onward && rate(state)?.find((each) => each.move === move);
      if (!via) return [];
      const [next, longer] = [rules.play(state, move), [...path, move]];
      return { ...bud(next, longer, via, state), children: variationsAt(next, longer) };
    });
  }

  const trail: TreeNode[] = [];
  let rootState = start;
  let root = bud(start, []);
  for (const move of moves) {
    trail.push({ ...root, children: variationsAt(rootState, root.moves, move) });
    const via = rate(rootState)?.find((each) => each.move === move);
    const before = rootState;
    rootState = rules.play(before, move);
    root = bud(rootState, [...root.moves, move], via, before);
  }
  const isSmall = root.counts !== null && totalGames(root.counts) <= FEW_GAMES;

  function grow(state: State, node: Bud): TreeNode {
    const depth = node.moves.length - moves.length;
    const tried = depth === 0 || node.played ? triedAfter(node.moves) : [];
    const leadsOn = line.length > moves.length ? node.played : node.onBestLine;
    const asked = isOpen(node);
    const isWhole = asked ?? (isSmall || depth === 0 || (depth === 1 && leadsOn));
    if (asked === false || (!isWhole && tried.length === 0)) return { ...node, children: [] };
    // Further down, a line that was played is drawn without the moves that were not.
    const branches = branchesOf(state, tried).filter(({ via }) => isWhole || tried.includes(via.move));
    const bestLine = (depth === 0 || node.onBestLine) && branches.find(({ via }) => via.verdict === "best");
    const children = branches.map((branch) => {
      const { via, mirrors } = branch;
      const next = rules.play(state, via.move);
      return grow(next, {
        ...bud(next, [...node.moves, via.move], via, state),
        mirrors,
        onBestLine: branch === bestLine,
      });
    });
    return { ...node, children, isPartial: !isWhole };
  }

  return { trail, root: grow(rootState, root) };
}

export function isOpened({ children, isPartial }: TreeNode): boolean {
  return children.length > 0 && !isPartial;
}

/** A node and everything open below it, each before its children. */
export function flatten<Node extends { readonly children: readonly Node[] }>(node: Node): Node[] {
  return [node, ...node.children.flatMap(flatten)];
}
