import { describe, expect, test } from "vitest";
import { emptyPosition, endingOf, legalMoves, play, positionKey } from "../../../lib/game/position.ts";
import { seeded } from "../../../lib/game/random.ts";
import { CARD_IDS, CARDS, choicesOf, UNBEATABLE_ORDER } from "../../../lib/players/cards.ts";
import { goalAgainst, OPPONENT_IDS } from "../../../lib/players/ladder.ts";
import { chooseMove, OPPONENTS, rulePlayer } from "../../../lib/players/opponents.ts";
import { empties, flip, forkSquares, newThreats, put, solved, winningSquares } from "../../support/naive.ts";
import { position, text, UNFINISHED } from "../../support/positions.ts";

const SLOW = { timeout: 120_000 };
const SEATS = ["XX", "XO", "OX", "OO"].map(([mark, starter]) => ({ mark, starter }));

/** Folds every game in which `mark` follows `player`, over all its choices and all replies. */
function overEveryGame(player, { mark, starter }, { end, own, reply }) {
  const known = new Map();
  function visit(at) {
    const key = positionKey(at);
    if (!known.has(key)) {
      const [squares, fold] = at.turn === mark ? [player(at), own] : [legalMoves(at), reply];
      known.set(key, endingOf(at) ? end(endingOf(at)) : fold(squares.map((each) => visit(play(at, each)))));
    }
    return known.get(key);
  }
  return visit(emptyPosition(starter));
}

const any = (values) => values.some(Boolean);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const canLose = (player, seat) =>
  overEveryGame(player, seat, { end: (ending) => ending === flip(seat.mark), own: any, reply: any });

describe("rule cards", () => {
  const among = (squares) => (board) => empties(board).filter((square) => squares.includes(square));
  const definitions = {
    win: winningSquares,
    block: (board, me) => winningSquares(board, flip(me)),
    fork: forkSquares,
    "stop-fork": (board, me) =>
      forkSquares(board, flip(me)).length === 0
        ? []
        : empties(board).filter((square) => {
            const after = put(board, square, me);
            const isQuietBlock = (block) => newThreats(after, block, flip(me)).length < 2;
            return empties(after).every(isQuietBlock) || newThreats(board, square, me).some(isQuietBlock);
          }),
    centre: among([5]),
    "opposite-corner": (board, me) =>
      empties(board).filter((square) => board[{ 1: 8, 3: 6, 7: 2, 9: 0 }[square]] === flip(me)),
    corner: among([1, 3, 7, 9]),
    edge: among([2, 4, 6, 8]),
    "take-fork-square": (board, me) => forkSquares(board, flip(me)),
  };

  test.for(CARD_IDS)("%s allows exactly the squares of its definition, in every position", SLOW, (id) => {
    const differs = (at) => CARDS[id](at).join() !== definitions[id](text(at), at.turn).join();
    expect(UNFINISHED.filter(differs).map(positionKey)).toEqual([]);
  });

  test("the first card that applies decides, and with none any square will do", () => {
    const at = position("XX-OO----", "x");
    expect(choicesOf(["win", "block"], at)).toEqual({ card: "win", squares: [3] });
    expect(choicesOf(["centre", "block", "win"], at)).toEqual({ card: "block", squares: [6] });
    expect(choicesOf(["centre"], at)).toEqual({ card: null, squares: [3, 6, 7, 8, 9] });
    expect(choicesOf(["block"], position("XXXOO----"))).toEqual({ card: null, squares: [] });
  });

  test("stopping a fork escapes both corner traps, and taking the fork square does not", () => {
    expect(CARDS["stop-fork"](position("X---O---X"))).toEqual([2, 4, 6, 8]);
    expect(CARDS["stop-fork"](position("O---X---X"))).toEqual([3, 7]);
    expect(CARDS["take-fork-square"](position("X---O---X"))).toEqual([3, 7]);
  });

  test.for(SEATS)("the full order never loses as $mark when $starter starts", SLOW, (seat) => {
    expect(canLose(rulePlayer(UNBEATABLE_ORDER), seat)).toBe(false);
  });

  test("it loses once the naive card replaces stopping a fork", SLOW, () => {
    const naive = UNBEATABLE_ORDER.map((id) => (id === "stop-fork" ? "take-fork-square" : id));
    expect(canLose(rulePlayer(naive), { mark: "O", starter: "X" })).toBe(true);
  });
});

describe("the ladder", () => {
  test.for(OPPONENT_IDS)("%s can be beaten only if its rung says so, in every seat", SLOW, (id) => {
    const beatable = !["perfect", "trickster"].includes(id);
    expect(SEATS.map((seat) => canLose(OPPONENTS[id], seat))).toEqual(SEATS.map(() => beatable));
    expect(goalAgainst(id)).toBe(beatable ? "win" : "draw");
  });

  test.for(SEATS)("each rung beats random play more often as $mark when $starter starts", SLOW, (seat) => {
    const end = (ending) => Number(ending === seat.mark);
    const chances = OPPONENT_IDS.map((id) =>
      overEveryGame(OPPONENTS[id], seat, { end, own: mean, reply: mean }),
    );
    expect(chances[0]).toBeCloseTo(seat.mark === seat.starter ? 737 / 1260 : 121 / 420, 12);
    expect([...new Set(chances)].sort((first, second) => first - second)).toEqual(chances);
  });

  test.for(SEATS)("the trickster reaches the limit as $mark when $starter starts", SLOW, (seat) => {
    // Taking its worst choice each time shows that every choice reaches the limit.
    const chance = overEveryGame(OPPONENTS.trickster, seat, {
      end: (ending) => Number(ending === seat.mark),
      own: (values) => Math.min(...values),
      reply: mean,
    });
    expect(chance).toBeCloseTo(seat.mark === seat.starter ? 191 / 192 : 866 / 945, 12);
  });

  test.for(["perfect", "trickster"])("%s keeps the result and hurries a win everywhere", SLOW, (id) => {
    const faults = UNFINISHED.filter((at) => {
      const before = solved(text(at), at.turn);
      const values = OPPONENTS[id](at).map((each) => solved(put(text(at), each, at.turn), flip(at.turn)));
      const isSound = ({ result, plies }) =>
        result === before.result && (result !== at.turn || plies === before.plies - 1);
      return values.length === 0 || !values.every(isSound);
    });
    expect(faults.map(positionKey)).toEqual([]);
  });

  test("perfect varies among best moves, and a seed repeats its choices", () => {
    const replies = (random) =>
      Array.from({ length: 40 }, () => chooseMove(OPPONENTS.perfect, position("----X----"), random));
    expect([...new Set(replies(seeded(1)))].sort()).toEqual([1, 3, 7, 9]);
    expect(replies(seeded(2))).toEqual(replies(seeded(2)));
  });
});
