import { describe, expect, test } from "vitest";
import { seeded, shuffled } from "../../../lib/game/random.ts";
import { rescuerOf } from "../../../lib/labs/cards/remarks.ts";
import { canBeBeaten, searchBothWays } from "../../../lib/labs/cards/search.ts";
import { CARD_IDS, CARDS, UNBEATABLE_ORDER } from "../../../lib/players/cards.ts";
import { empties, flip, hasLine, put, solved } from "../../support/naive.ts";

const EMPTY = "---------";
const NAIVE = UNBEATABLE_ORDER.map((card) => (card === "stop-fork" ? "take-fork-square" : card));

function fired(rules, board, turn) {
  const squaresOf = (card) => CARDS[card]({ cells: [...board], turn });
  const card = rules.find((each) => squaresOf(each).length > 0) ?? null;
  return { card, squares: card ? squaresOf(card) : empties(board) };
}

/** [games, losses], by walking every game to its end with no table and no memory. */
function walk(rules, mark, board = EMPTY, turn = "X") {
  if (hasLine(board, flip(turn))) return [1, Number(turn === mark)];
  if (!board.includes("-")) return [1, 0];
  return (turn === mark ? fired(rules, board, turn).squares : empties(board))
    .map((square) => walk(rules, mark, put(board, square, turn), flip(turn)))
    .reduce(([games, losses], below) => [games + below[0], losses + below[1]]);
}

/** The game obeys the cards, is lost, and is lost for good from the blamed move and no sooner. */
function expectTrueDefeat(rules, { mark, defeat: { moves, blame } }) {
  let board = EMPTY;
  moves.forEach((square, index) => {
    const turn = index % 2 ? "O" : "X";
    const choices = fired(rules, board, turn);
    expect(turn === mark ? choices.squares : empties(board)).toContain(square);
    if (index + 1 === blame.move) {
      expect([turn, blame]).toMatchObject([mark, { ...choices, square }]);
      const rescuer = rescuerOf(blame);
      for (const safe of rescuer ? fired([rescuer], board, turn).squares : [])
        expect(solved(put(board, safe, turn), flip(turn)).result).not.toBe(flip(mark));
      if (rules.includes(rescuer)) expect(rules.indexOf(rescuer)).toBeGreaterThan(rules.indexOf(blame.card));
    }
    board = put(board, square, turn);
    expect(solved(board, flip(turn)).result === flip(mark)).toBe(index + 1 >= blame.move);
  });
  expect(hasLine(board, flip(mark))).toBe(true);
}

describe("the search", () => {
  test("with no cards it meets every game there is", () => {
    expect(searchBothWays([])).toMatchObject([
      { games: 255_168, losses: 77_904, defeat: { blame: { card: null } } },
      { games: 255_168, losses: 131_184, defeat: { blame: { card: null } } },
    ]);
  });

  test("proves the classic order both ways, and blames the naive card in the corner trap", () => {
    expect(canBeBeaten(searchBothWays(UNBEATABLE_ORDER))).toBe(false);
    const [starting, second] = searchBothWays(NAIVE);
    expect(starting.defeat).toBeNull();
    expect(second.defeat.moves.slice(0, 3)).toEqual([1, 5, 9]);
    expect(second.defeat.blame).toMatchObject({ card: "take-fork-square", move: 4, squares: [3, 7] });
  });

  test("agrees with a plain walk of every game, for seeded lists of every length", () => {
    const random = seeded(6);
    const lists = Array.from({ length: 18 }, (_, index) =>
      shuffled(CARD_IDS, random).slice(0, 1 + (index % 9)),
    );
    for (const rules of [UNBEATABLE_ORDER, NAIVE, ...lists]) {
      for (const report of searchBothWays(rules)) {
        expect([report.games, report.losses], rules.join()).toEqual(walk(rules, report.mark));
        expect(report.openings.reduce((sum, { games }) => sum + games, 0)).toBe(report.games);
        expect(report.defeat === null).toBe(report.losses === 0);
        if (report.defeat) expectTrueDefeat(rules, report);
      }
    }
  });

  test("blames truly for every set of cards in the classic order", () => {
    const unbeatable = [];
    for (let set = 0; set < 2 ** UNBEATABLE_ORDER.length; set++) {
      const rules = UNBEATABLE_ORDER.filter((_, bit) => set & (1 << bit));
      const reports = searchBothWays(rules);
      for (const report of reports) if (report.defeat) expectTrueDefeat(rules, report);
      if (!canBeBeaten(reports)) unbeatable.push(rules.join());
    }
    expect(unbeatable[0]).toBe("win,block,stop-fork,centre,corner");
  });
});
