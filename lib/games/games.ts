import { other } from "../game/board.ts";
import type { Move, Rules, State } from "../game/rules.ts";
import { bestOf } from "../solver/score.ts";
import { annotateIn, type Game, type GameId } from "./game.ts";
import { misereReason } from "./misere.ts";
import { MORRIS } from "./morris.ts";
import { FOUR_BY_FOUR_FOUR, FOUR_BY_FOUR_THREE, MISERE } from "./placing.ts";
import { raceReason } from "./race.ts";
import { reasoningFrom } from "./reason.ts";
import type { VariantId } from "./solvers.ts";
import { STANDARD } from "./standard.ts";

/** Wins at once if it can, and otherwise does not lose at once or to the very next move if it can help it. */
function carefulMoves(rules: Rules, state: State): Move[] {
  const them = other(state.turn);
  const judged = rules.legalMoves(state).map((move) => {
    const after = rules.play(state, move);
    const ending = rules.endingOf(after);
    if (ending === state.turn) return { move, worth: 1 };
    if (ending === them) return { move, worth: -2 };
    const loses = rules.legalMoves(after).some((reply) => rules.endingOf(rules.play(after, reply)) === them);
    return { move, worth: loses ? -1 : 0 };
  });
  const top = Math.max(...judged.map(({ worth }) => worth));
  return judged.filter(({ worth }) => worth === top).map(({ move }) => move);
}

/** Its computers have the ids of their like on the standard ladder. */
function variant(id: VariantId, rules: Rules, aim: Game["aim"] = "make"): Game {
  const game: Game = {
    id,
    rules,
    aim,
    reasoning: reasoningFrom(rules, aim === "make" ? raceReason : misereReason, (rate, state, last) =>
      annotateIn(game, rate, state, ["threats"], last),
    ),
    computers: [
      { id: "random", persona: "random", choices: (state) => rules.legalMoves(state) },
      {
        id: "blocker",
        persona: aim === "make" ? "careful" : "dodger",
        choices: (state) => carefulMoves(rules, state),
      },
      // Always a quickest win, so that it cannot go round in circles.
      {
        id: "perfect",
        persona: "exact",
        choices: (state, rate) => bestOf(rate(state) ?? []).map(({ move }) => move),
      },
    ],
    offers: [],
    isUnfamiliar: true,
  };
  return game;
}

export const GAMES: Readonly<Record<GameId, Game>> = {
  standard: STANDARD,
  misere: variant("misere", MISERE, "avoid"),
  morris: variant("morris", MORRIS),
  "4x4-3": variant("4x4-3", FOUR_BY_FOUR_THREE),
  "4x4-4": variant("4x4-4", FOUR_BY_FOUR_FOUR),
};
