import { expect, test } from "vitest";
import fifteen from "#messages/fifteen";
import { emptyPosition, endingOf, legalMoves, play } from "../../../lib/game/position.ts";
import { cardOn, CARDS, fifteenRemark, squareOfCard, winningSums } from "../../../lib/learn/fifteen.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import { TRIPLES } from "../../support/naive.ts";

const { tell } = speaker(fifteen);
const makesFifteen = (hand) =>
  hand.some((a) => hand.some((b) => hand.some((c) => a < b && b < c && a + b + c === 15)));

test("the sums are the eight lines", () => {
  expect(CARDS.map(squareOfCard).map(cardOn)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(winningSums().map(String).sort()).toEqual(
    TRIPLES.map((line) => String(line.map(cardOn).sort())).sort(),
  );
});

test("in every position, whoever holds three cards that make fifteen has won, and is told which", () => {
  const seen = new Set();
  function visit(position, moves) {
    if (seen.size === seen.add(position.cells.join("")).size) return;
    const hands = [0, 1].map((turn) => moves.filter((_, index) => index % 2 === turn).map(cardOn));
    const winner = hands.findIndex(makesFifteen);
    expect(endingOf(position)).toBe("XO"[winner] ?? (moves.length === 9 ? "draw" : null));
    const { title, text } = tell(fifteenRemark("O", moves));
    expect(title + text).not.toMatch(/top|centre|line|square/);
    if (winner >= 0) {
      expect(title).toBe(["The computer wins", "You win!"][winner]);
      const cards = /^(\d) \+ (\d) \+ (\d) = 15$/.exec(text).slice(1).map(Number);
      expect(makesFifteen(cards) && cards.every((card) => hands[winner].includes(card))).toBe(true);
    }
    for (const square of legalMoves(position)) visit(play(position, square), [...moves, square]);
  }
  visit(emptyPosition(), []);
  expect(seen.size).toBe(5478);
});
