import { describe, expect, test } from "vitest";
import { positionKey } from "../../../lib/game/position.ts";
import { endOf } from "../../../lib/game/record.ts";
import { emptyState } from "../../../lib/game/rules.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { MORRIS } from "../../../lib/games/morris.ts";
import { FOUR_BY_FOUR_FOUR, FOUR_BY_FOUR_THREE, MISERE } from "../../../lib/games/placing.ts";
import { solve } from "../../../lib/games/solvers.ts";
import { searchSolver } from "../../../lib/solver/negamax.ts";
import { bestOf } from "../../../lib/solver/score.ts";
import { plainMinimax } from "../../support/plain-minimax.ts";
import { allStates, marksOn, randomGames, stateOf } from "../../support/games.ts";

/** Plies to the end: positive if the mover wins, negative if they lose, and 0 for a draw. */
const signed = ({ outcome, plies }) => (outcome === "loss" ? -plies : plies);
const openings = (game) => solve(game, emptyState(GAMES[game].rules)).map(signed);

test("the openings have their known values", () => {
  expect(openings("misere").map(Math.sign)).toEqual([-1, -1, -1, -1, 0, -1, -1, -1, -1]);
  expect(openings("morris").map(Math.sign)).toEqual([0, -1, 0, -1, 1, -1, 0, -1, 0]);
  expect(openings("morris")[4]).toBe(9);
  expect(openings("4x4-3")).toEqual([11, 7, 7, 11, 7, 5, 5, 7, 7, 5, 5, 7, 11, 7, 7, 11]);
  expect(openings("4x4-4")).toEqual(Array(16).fill(0));
});

test("the games have their known sizes", () => {
  expect([allStates(MISERE).length, allStates(MORRIS).length]).toEqual([5478, 5390]);
  expect([FOUR_BY_FOUR_THREE.lines.length, FOUR_BY_FOUR_FOUR.lines.length]).toEqual([24, 10]);
});

/** A forward search to a fixed depth, which knows nothing but the rules. */
function winsWithin(rules, state, mark, plies) {
  const ending = rules.endingOf(state);
  if (ending || plies === 0) return ending === mark;
  const wins = (move) => winsWithin(rules, rules.play(state, move), mark, plies - 1);
  const moves = rules.legalMoves(state);
  return state.turn === mark ? moves.some(wins) : moves.every(wins);
}

test.each(["misere", "morris"])("in every position of %s, the value follows from those after it", (game) => {
  const { rules } = GAMES[game];
  const states = allStates(rules);
  const values = new Map(states.map((state) => [positionKey(state), solve(game, state)]));
  for (const state of states) {
    const expected = rules.legalMoves(state).map((move) => {
      const after = rules.play(state, move);
      const ending = rules.endingOf(after);
      if (ending) return ending === "draw" ? 0 : ending === state.turn ? 1 : -1;
      const reply = signed(bestOf(values.get(positionKey(after)))[0]);
      return reply && -(reply + Math.sign(reply));
    });
    expect(values.get(positionKey(state)).map(signed).join()).toBe(expected.join());
  }
});

describe("Morris, where positions repeat", () => {
  const start = stateOf("XOX---OXO", "X");
  const shuffle = ["1-4", "9-6", "4-1", "6-9"];

  test("the third time is a draw, and the second is not", () => {
    const after = (moves) => MORRIS.endingOf(endOf({ start, moves }, MORRIS));
    expect(after(shuffle)).toBeNull();
    expect(after([...shuffle, ...shuffle.slice(0, 3)])).toBeNull();
    expect(after([...shuffle, ...shuffle])).toBe("draw");
  });

  test("values allow for the repeats so far, as a search through the real rules finds", () => {
    const DEPTH = 5;
    // Players who like to go back on their tracks, and never finish a line.
    const dawdle = (state) => {
      const moves = MORRIS.legalMoves(state).filter(
        (move) => !/[XO]/.test(MORRIS.endingOf(MORRIS.play(state, move))),
      );
      const back = moves.filter((move) => state.seenOnce?.includes(positionKey(MORRIS.play(state, move))));
      return moves.length > 0 ? [...moves, ...back, ...back, ...back, ...back] : MORRIS.legalMoves(state);
    };
    const states = randomGames(MORRIS, 25, 3, dawdle).flatMap((game) =>
      game.states.filter((each) => each.seenTwice?.length).slice(0, 6),
    );
    let changed = 0;
    for (const state of states) {
      const fresh = solve("morris", { cells: state.cells, turn: state.turn });
      solve("morris", state).forEach((rated, index) => {
        const after = MORRIS.play(state, rated.move);
        const soonest = (mark) =>
          [0, 1, 2, 3, 4].findIndex((plies) => winsWithin(MORRIS, after, mark, plies)) + 1;
        expect(soonest(state.turn) - soonest(after.turn)).toBe(rated.plies <= DEPTH ? signed(rated) : 0);
        changed += Number(rated.outcome !== fresh[index].outcome);
      });
    }
    expect(changed).toBeGreaterThan(5);
  });
});

test.each(["4x4-3", "4x4-4"])("%s agrees with plain minimax on seeded mid-game positions", (game) => {
  const { rules } = GAMES[game];
  const [plain, kept] = [plainMinimax(rules), searchSolver(rules)];
  const states = randomGames(rules, 50, 16).flatMap((each) =>
    each.states.filter((state) => marksOn(state) >= 5),
  );
  const results = new Set();
  for (const state of states) {
    const expected = plain(state);
    // A solver keeps what it has learnt, which must not change its answers.
    expect([searchSolver(rules)(state), kept(state)]).toEqual([expected, expected]);
    for (const score of expected) results.add(score);
  }
  expect(results.size).toBeGreaterThanOrEqual(7);
});
