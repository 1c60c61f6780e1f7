import { MARKS } from "../game/board.ts";
import { positionKey, type Position, type Result } from "../game/position.ts";
import { emptyState, type Rules } from "../game/rules.ts";
import { winIn, type Solver } from "./score.ts";

interface Node {
  readonly position: Position;
  readonly ending: Result | null;
  readonly parents: Node[];
  moveCount: number;
}

/** A position that one side can force. Any other is a draw. */
interface Decided {
  readonly moverWins: boolean;
  readonly plies: number;
}

/** Every position that a game can reach, whoever starts, each with those that lead to it. */
function graphOf(rules: Rules): Map<string, Node> {
  const nodes = new Map<string, Node>();
  function nodeFor({ cells, turn }: Position): Node {
    const position = { cells, turn };
    const key = positionKey(position);
    const node = nodes.get(key) ?? { position, ending: rules.endingOf(position), parents: [], moveCount: 0 };
    nodes.set(key, node);
    return node;
  }
  for (const starter of MARKS) nodeFor(emptyState(rules, starter));
  // A Map's iterator also visits entries added along the way.
  for (const node of nodes.values()) {
    const moves = rules.legalMoves(node.position);
    node.moveCount = moves.length;
    for (const move of moves) nodeFor(rules.play(node.position, move)).parents.push(node);
  }
  return nodes;
}

/** Works back from the finished games, nearest first. To arrive at one of `drawn` ends the game in a draw. */
function decide(nodes: Iterable<Node>, drawn: ReadonlySet<Node | undefined>): Map<Node, Decided> {
  const decided = new Map<Node, Decided>();
  const losingMoves = new Map<Node, number>();
  for (const node of nodes) {
    if (node.ending && node.ending !== "draw")
      decided.set(node, { moverWins: node.ending === node.position.turn, plies: 0 });
  }
  for (const [node, { moverWins, plies }] of decided) {
    for (const parent of node.parents) {
      if (decided.has(parent) || drawn.has(parent)) continue;
      const losing = (losingMoves.get(parent) ?? 0) + Number(moverWins);
      losingMoves.set(parent, losing);
      if (!moverWins || losing === parent.moveCount)
        decided.set(parent, { moverWins: !moverWins, plies: plies + 1 });
    }
  }
  return decided;
}

/**
 * Solves a small game, even one in which play can go round in circles.
 *
 * The values stay exact under the rule of three repeats. A winner who hurries never meets a position
 * twice, so only those already seen twice matter, and the game is solved again with them as draws.
 */
export function backwardsSolver(rules: Rules): Solver {
  const graph = graphOf(rules);
  const fresh = decide(graph.values(), new Set());
  let latest = { repeats: "", decided: fresh };

  function decidedGiven(seenTwice: readonly string[]): Map<Node, Decided> {
    const repeats = seenTwice.join();
    if (repeats && repeats !== latest.repeats)
      latest = { repeats, decided: decide(graph.values(), new Set(seenTwice.map((key) => graph.get(key)))) };
    return repeats ? latest.decided : fresh;
  }

  return (state) => {
    const decided = decidedGiven(state.seenTwice ?? []);
    return rules.legalMoves(state).map((move) => {
      const key = positionKey(rules.play(state, move));
      const node = graph.get(key);
      if (!node) throw new Error(`No game reaches ${key}`);
      const next = decided.get(node);
      return next ? winIn(next.plies + 1) * (next.moverWins ? -1 : 1) : 0;
    });
  };
}
