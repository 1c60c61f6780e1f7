import { positionKey } from "../../lib/game/position.ts";
import { pick, seeded } from "../../lib/game/random.ts";
import { emptyState } from "../../lib/game/rules.ts";

/** Every position that X can start towards, without its history. For the small games only. */
export function allStates(rules) {
  const start = emptyState(rules);
  const seen = new Map([[positionKey(start), start]]);
  for (const state of seen.values()) {
    for (const move of rules.legalMoves(state)) {
      const { cells, turn } = rules.play(state, move);
      seen.set(positionKey({ cells, turn }), { cells, turn });
    }
  }
  return [...seen.values()];
}

/** Seeded games played to the end, with each side starting in turn. `choices` narrows the moves. */
export function randomGames(rules, count, seed, choices = (state) => rules.legalMoves(state)) {
  const random = seeded(seed);
  return Array.from({ length: count }, (_, index) => {
    const start = emptyState(rules, index % 2 ? "O" : "X");
    const game = { start, moves: [], states: [start] };
    for (let state = start; !rules.endingOf(state); game.states.push(state)) {
      game.moves.push(pick(choices(state), random));
      state = rules.play(state, game.moves.at(-1));
    }
    return game;
  });
}

export const stateOf = (text, turn) => ({ cells: [...text], turn });
export const marksOn = ({ cells }) => cells.filter((cell) => cell !== "-").length;
