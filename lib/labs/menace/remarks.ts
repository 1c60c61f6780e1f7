import type { CoachFact } from "#messages/coach";
import type { MenaceFact } from "#messages/menace";
import type { TasksFact } from "#messages/tasks";
import { stateFact } from "../../coach/remarks.ts";
import { factsOf, type Remark } from "../../game/facts.ts";
import { needsBox } from "./boxes.ts";
import { stretchOf } from "./curve.ts";
import { hasResigned, outcomeOf, totalOf, type Bout, type Machine, type Rewards } from "./machine.ts";

const FEWEST_COMPARED = 10;
const MOST_COMPARED = 100;

function rewardFact(change: number): MenaceFact {
  if (change === 0) return { tag: "menace.game.unchanged" };
  return { tag: change > 0 ? "menace.game.gains" : "menace.game.loses", count: Math.abs(change) };
}

/** What the coach says while a person plays MENACE. */
export function boutRemark(game: Bout, rewards: Rewards): Remark<MenaceFact | TasksFact | CoachFact> {
  const outcome = outcomeOf(game);
  if (outcome) {
    const reward = rewardFact(rewards[outcome]);
    if (hasResigned(game))
      return {
        tone: "good",
        title: { tag: "menace.game.resigns" },
        text: [{ tag: "menace.game.empty-box" }, reward],
      };
    if (outcome === "draw") return { tone: "fair", title: { tag: "tasks.draw" }, text: [reward] };
    const text = [stateFact(game.position), reward];
    return outcome === "win"
      ? { tone: "fair", title: { tag: "menace.game.won" }, text }
      : { tone: "good", title: { tag: "tasks.you-won" }, text };
  }
  const draw = game.draws.at(-1);
  if (game.position.turn === "X" || !draw?.square) {
    const tag = needsBox(game.position) ? "menace.game.shakes" : "menace.game.no-box";
    return { tone: "neutral", title: { tag: "menace.game.its-move" }, text: [{ tag }] };
  }
  const { box, beads, square } = draw;
  const count = beads[box.squares.indexOf(square)] ?? 0;
  return {
    tone: "neutral",
    title: { tag: "tasks.your-move" },
    text: [{ tag: "menace.game.drew", number: box.index + 1, square, count, total: totalOf(beads) }],
  };
}

/** The learning curve in brief: its first games beside its latest. */
export function trainingRemark({ outcomes, resignations, refills }: Machine): Remark<MenaceFact> {
  const games = outcomes.length;
  if (games === 0)
    return {
      tone: "neutral",
      title: { tag: "menace.training.no-games" },
      text: [{ tag: "menace.training.untouched" }],
    };
  const span = Math.min(MOST_COMPARED, Math.floor(games / 2));
  const compares = span >= FEWEST_COMPARED;
  return {
    tone: "neutral",
    title: { tag: "menace.training.played", games },
    text: factsOf<MenaceFact>(
      !compares && { tag: "menace.training.score", ...stretchOf(outcomes, 1, games) },
      compares && { tag: "menace.training.first", span, ...stretchOf(outcomes, 1, span) },
      compares && { tag: "menace.training.last", span, ...stretchOf(outcomes, games - span + 1, games) },
      resignations > 0 && { tag: "menace.training.resigned", count: resignations },
      refills > 0 && { tag: "menace.training.refilled", count: refills },
    ),
  };
}
