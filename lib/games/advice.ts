import { adviceFact } from "../coach/remarks.ts";
import type { Highlight } from "../game/annotations.ts";
import type { Remark } from "../game/facts.ts";
import type { State } from "../game/rules.ts";
import { bestOf, type Rate } from "../solver/score.ts";
import type { Game, Said } from "./game.ts";

/** A best move for the side to move, and why. Null until the values are known, or if the game is over. */
export function adviceIn(
  { reasoning }: Game,
  rate: Rate,
  state: State,
): { remark: Remark<Said>; highlights: readonly Highlight[] } | null {
  const move = reasoning.choose(rate, state);
  const judgement = move === null ? null : reasoning.judge(rate, state, move);
  if (!judgement) return null;
  const { scored, text, highlights } = judgement;
  const title = adviceFact(state, scored.move, scored, bestOf(rate(state) ?? []).length === 1);
  return { remark: { tone: "neutral", title, text }, highlights };
}

/** The same advice to a learner: the move, with the reason kept back until it is asked for. */
export function hintIn(game: Game, rate: Rate, state: State): Remark<Said> | null {
  const move = game.reasoning.choose(rate, state);
  const advice = adviceIn(game, rate, state);
  if (move === null || !advice) return null;
  const text: Said[] = [{ tag: "coach.you.try", move, side: game.rules.side }];
  return { tone: "neutral", title: { tag: "coach.title.hint" }, text, more: advice.remark.text };
}
