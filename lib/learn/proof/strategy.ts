// A learner's answers as a strategy: what the examiner makes of it, and its tree.
import { MARKS, type Square } from "../../game/board.ts";
import { emptyPosition, play, type Position } from "../../game/position.ts";
import { examine, type Examination } from "../../players/examiner.ts";
import { withMover } from "../../puzzles/puzzle.ts";
import {
  canGoWrong,
  forcedSquares,
  isMiss,
  isQuiet,
  patternKey,
  repliesTo,
  squareOn,
  squaresInPlay,
  type ProofAnswer,
} from "./boards.ts";

/** An answer holds for both marks, so X can stand for both. */
const SEATS = MARKS.map((starter) => ({ starter, player: "X" as const }));

/** Where no answer is asked for, the examiner tries every square that she might play. */
export function examineStrategy(answers: readonly ProofAnswer[]): Examination {
  const known = new Map(answers.map((answer) => [patternKey(answer.position), answer]));
  function squaresIn(position: Position): Square[] | null {
    if (!isQuiet(position) || !canGoWrong(position)) return squaresInPlay(position);
    const answer = known.get(patternKey(position));
    return answer ? [squareOn(position, answer)] : null;
  }
  return examine(squaresIn, SEATS, (position) => patternKey(position) + position.turn);
}

export interface StrategyNode {
  readonly pattern: string;
  /** The learner is X. */
  readonly position: Position;
  state: "open" | "safe" | "hole";
  /** Her answer, unless it is still open. */
  square: Square | null;
  readonly children: StrategyNode[];
}

/** The boards that call for a choice, once the opponent has moved and any blocks are made. */
function choicesAfter(position: Position): Position[] {
  return repliesTo(position)
    .filter(canGoWrong)
    .flatMap((next) =>
      isQuiet(next) ? [next] : forcedSquares(next).flatMap((square) => choicesAfter(play(next, square))),
    );
}

/** Each pattern hangs once, from the first answer that led to it. A missed win or block stands by itself. */
export function strategyTree(answers: readonly ProofAnswer[]): StrategyNode[] {
  const nodes = new Map<string, StrategyNode>();
  const grow = (positions: readonly Position[]): StrategyNode[] =>
    positions.flatMap((position) => {
      const pattern = patternKey(position);
      if (nodes.has(pattern)) return [];
      const node: StrategyNode = { pattern, position, state: "open", square: null, children: [] };
      nodes.set(pattern, node);
      return [node];
    });

  const roots = grow([emptyPosition("X"), ...choicesAfter(emptyPosition("O"))]);
  for (const answer of answers) {
    if (isMiss(answer)) roots.push(...grow([withMover(answer.position, "X")]));
    const node = nodes.get(patternKey(answer.position));
    if (!node) continue;
    node.square = squareOn(node.position, answer);
    node.state = isMiss(answer) ? "hole" : "safe";
    if (node.state === "safe") node.children.push(...grow(choicesAfter(play(node.position, node.square))));
  }
  return roots;
}

export function countNodes(nodes: readonly StrategyNode[], state: StrategyNode["state"]): number {
  return nodes.reduce(
    (sum, node) => sum + Number(node.state === state) + countNodes(node.children, state),
    0,
  );
}
