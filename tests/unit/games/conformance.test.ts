// What every game must satisfy. A game added to GAMES is tested here with no more work.
import { describe, expect, test } from "vitest";
import { tapOn } from "../../../lib/coach/tap.ts";
import { other } from "../../../lib/game/board.ts";
import { completedLines } from "../../../lib/game/lines.ts";
import { formatMoves, parsePosition, readMoves } from "../../../lib/game/notation.ts";
import { endsOf, stateKey } from "../../../lib/game/rules.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { solve } from "../../../lib/games/solvers.ts";
import { bestOf } from "../../../lib/solver/score.ts";
import { rateFromTable } from "../../../lib/solver/solver.ts";
import { randomGames } from "../../support/games.ts";

const OPPOSITE = { win: "loss", draw: "draw", loss: "win" };

describe.each(Object.values(GAMES))("$id", ({ id: game, rules, computers }) => {
  const rate = game === "standard" ? rateFromTable : (state) => solve(game, state);
  const movesBy = (id, state) => computers.find((each) => each.id === id).choices(state, rate);
  const { side } = rules;
  const games = randomGames(rules, 40, 9);
  const states = games.flatMap((game) => game.states);
  const rank = ({ outcome, plies }) =>
    outcome === "draw" ? 0 : outcome === "win" ? 1000 - plies : plies - 1000;

  test("its lines are straight, on the board and all different", () => {
    for (const { squares } of rules.lines) {
      const places = squares.map((square) => [Math.floor((square - 1) / side), (square - 1) % side]);
      const steps = places
        .slice(1)
        .map(([row, column], at) => `${row - places[at][0]},${column - places[at][1]}`);
      expect(new Set(steps).size).toBe(1);
      expect(["0,1", "1,0", "1,1", "1,-1"]).toContain(steps[0]);
      expect(squares.every((square) => square >= 1 && square <= side * side)).toBe(true);
    }
    expect(new Set(rules.lines.map(({ squares }) => squares.join())).size).toBe(rules.lines.length);
  });

  test("there is a move until the end and none after, and only a line decides a game", () => {
    for (const state of states) {
      const [moves, ending] = [rules.legalMoves(state), rules.endingOf(state)];
      expect(moves.length === 0).toBe(ending !== null);
      expect(new Set(moves).size).toBe(moves.length);
      expect(completedLines(state.cells, other(state.turn), rules.lines).length > 0).toBe(
        ending === "X" || ending === "O",
      );
    }
  });

  test("a move passes the turn, changes only its own squares and leaves the old state alone", () => {
    for (const state of states) {
      const copy = structuredClone(state);
      for (const move of rules.legalMoves(state)) {
        const { from, to } = endsOf(move);
        const expected = state.cells.with(to - 1, state.turn);
        expect([state.cells[to - 1], from && state.cells[from - 1]]).toEqual(["-", from && state.turn]);
        expect(rules.play(state, move)).toMatchObject({
          cells: from ? expected.with(from - 1, "-") : expected,
          turn: other(state.turn),
        });
      }
      expect(state).toEqual(copy);
    }
  });

  test("its positions and games survive being written in a link", () => {
    for (const { cells, turn } of states)
      expect(parsePosition(cells.join("").toLowerCase(), turn, rules)).toEqual({
        ok: true,
        value: { cells, turn },
      });
    for (const { start, moves } of games)
      expect(readMoves(start, formatMoves(moves, rules), rules)).toEqual({ moves, problem: null });
  });

  test("one or two taps make every legal move, and no other", () => {
    for (const state of states.slice(0, 120)) {
      const taps = (picked) => state.cells.map((_, index) => tapOn(rules, state, picked, index + 1));
      const made = taps(null).flatMap((tap) => (tap.picked ? taps(tap.picked) : [tap]));
      expect(made.flatMap((tap) => tap.move ?? [])).toEqual(rules.legalMoves(state));
    }
  });

  test("each move's value follows from the best reply to it, and its verdict from the other moves", () => {
    for (const state of new Map(states.slice(0, 150).map((each) => [stateKey(each), each])).values()) {
      const rated = rate(state);
      expect(rated.map(({ move }) => move)).toEqual(rules.legalMoves(state));
      const [best] = rated.toSorted((first, second) => rank(second) - rank(first));
      for (const each of rated) {
        const after = rules.play(state, each.move);
        const ending = rules.endingOf(after);
        const [reply] = bestOf(rate(after));
        const outcome = reply
          ? OPPOSITE[reply.outcome]
          : ending === "draw"
            ? "draw"
            : ending === state.turn
              ? "win"
              : "loss";
        const verdict =
          rank(each) === rank(best) ? "best" : outcome === best.outcome ? "inaccuracy" : "mistake";
        expect(each).toMatchObject({
          outcome,
          verdict,
          plies: outcome === "draw" ? 0 : (reply?.plies ?? 0) + 1,
        });
      }
    }
  });

  test("a mirror image has the same values", () => {
    for (const { cells, turn } of states.slice(0, 100)) {
      const flipped = cells.map((_, index) => cells[(index % side) * side + Math.floor(index / side)]);
      const ranks = (each) => rate({ cells: each, turn }).map(rank).sort();
      expect(ranks(flipped)).toEqual(ranks(cells));
    }
  });

  test("the perfect player keeps every draw, and wins within the number of moves promised", () => {
    const choices = (state) => (state.turn === "X" ? movesBy("perfect", state) : rules.legalMoves(state));
    let wins = 0;
    for (const game of randomGames(rules, 60, 4, choices)) {
      const ending = rules.endingOf(game.states.at(-1));
      wins += Number(ending === "X");
      game.states.slice(0, -1).forEach((state, index) => {
        if (state.turn !== "X") return;
        const [{ outcome, moves }] = bestOf(rate(state));
        if (outcome === "draw") expect(ending).not.toBe("O");
        if (outcome !== "win") return;
        expect(ending).toBe("X");
        expect(Math.ceil((game.moves.length - index) / 2)).toBeLessThanOrEqual(moves);
      });
    }
    expect(wins).toBeGreaterThan(5);
  });

  test("the careful player takes a win, does not lose at once by choice, and can be beaten", () => {
    let mistakes = 0;
    for (const state of states.filter((each) => !rules.endingOf(each))) {
      const rated = rate(state);
      const careful = movesBy("blocker", state);
      const chosen = rated.filter(({ move }) => careful.includes(move));
      const isSudden = (each) => each.outcome === "loss" && each.plies <= 2;
      expect(chosen.length).toBeGreaterThan(0);
      if (rated.some((each) => rank(each) === 999)) expect(chosen.map(rank)).toEqual(chosen.map(() => 999));
      if (!rated.every(isSudden)) expect(chosen.some(isSudden)).toBe(false);
      mistakes += chosen.filter(({ verdict, outcome }) => verdict === "mistake" && outcome === "loss").length;
    }
    expect(mistakes).toBeGreaterThan(0);
  });
});
