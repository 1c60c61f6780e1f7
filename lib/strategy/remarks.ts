// What is said and marked about one board of the map.
import type { CoachFact } from "#messages/coach";
import type { StrategyFact } from "#messages/strategy";
import { explainMove } from "../coach/explain.ts";
import { reasonFacts } from "../coach/facts.ts";
import { didFact, stateFact } from "../coach/remarks.ts";
import { trickiestMoves } from "../coach/traps.ts";
import { other } from "../game/board.ts";
import { factsOf, type Remark } from "../game/facts.ts";
import { emptyPosition, playAll } from "../game/position.ts";
import { tricksterMoves } from "../players/trickster.ts";
import { rateMove } from "../solver/solver.ts";
import { losingReplies, mapMove, type MapBoard } from "./map.ts";

const TONES = { win: "good", draw: "neutral", loss: "bad" } as const;

/** How many replies lose, where the opponent has a choice. */
export function repliesFact(board: MapBoard): StrategyFact | null {
  const [losing, replies] = [losingReplies(board).length, board.inside.length];
  if (replies < 2 || !board.answer) return null;
  const them = other(board.you);
  return losing === replies
    ? { tag: "strategy.all-lose", them }
    : { tag: "strategy.losing", them, losing, replies };
}

export function boardRemark(board: MapBoard): Remark<StrategyFact | CoachFact> {
  const { you, moves, position, reply, answer, outcome } = board;
  const [them, tone] = [other(you), TONES[outcome]];
  const after = (count: number): typeof position => playAll(emptyPosition(), moves.slice(0, count));
  if (!answer) {
    return reply
      ? { tone, title: didFact({ before: after(-1), move: reply }), text: [stateFact(position)] }
      : { tone, title: { tag: "strategy.they-open", them }, text: [{ tag: "strategy.any-opening", them }] };
  }
  const before = after(-1);
  const isSlip = reply !== null && outcome === "win" && rateMove(after(-2), reply).verdict === "mistake";
  // Any opening has its own map. Later, only a link can make a move that the map would not.
  const liked = tricksterMoves(before);
  const isOffMap = reply !== null && !liked.includes(answer);
  // Explore counts only the next reply, and would seem to disagree.
  const isPatient =
    liked.includes(answer) &&
    outcome === "draw" &&
    !trickiestMoves(before).some((each) => liked.includes(each));
  return {
    tone,
    title: reply ? { tag: "strategy.answer", them, reply, answer } : { tag: "strategy.you-open", answer },
    text: factsOf<StrategyFact | CoachFact>(
      isSlip && { tag: "strategy.slip", them },
      ...reasonFacts(explainMove(before, answer)),
      isOffMap && { tag: "strategy.off-map", better: mapMove(before) },
    ),
    more: isPatient ? [{ tag: "strategy.later" }] : undefined,
  };
}
