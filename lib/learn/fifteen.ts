// Fifteen: pick cards from 1 to 9, and three that add up to 15 win. It is the standard game, with a card for each square.
import type { FifteenFact } from "#messages/fifteen";
import type { SquareLabel } from "../game/annotations.ts";
import { type Mark, type Square } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import { completedLines, type Line } from "../game/lines.ts";
import { emptyPosition, endingOf, playAll } from "../game/position.ts";

/** The card on each square, in reading order. */
const MAGIC_SQUARE: readonly number[] = [2, 7, 6, 9, 5, 1, 4, 3, 8];
export const CARDS: readonly number[] = [...MAGIC_SQUARE].sort();
const TOTAL = 15;

export const cardOn = (square: Square): number => MAGIC_SQUARE[square - 1] ?? 0;
export const squareOfCard = (card: number): Square => MAGIC_SQUARE.indexOf(card) + 1;

/** The cards, written on an ordinary board. */
export const CARD_LABELS: readonly SquareLabel[] = MAGIC_SQUARE.map((card, index) => ({
  square: index + 1,
  text: String(card),
  spoken: String(card),
}));

/** Found by adding up, with no look at the square, so a lesson's claim about them is a check on it. */
export function winningSums(): number[][] {
  return CARDS.flatMap((low) =>
    CARDS.flatMap((middle) => {
      const high = TOTAL - low - middle;
      return low < middle && middle < high && CARDS.includes(high) ? [[low, middle, high]] : [];
    }),
  );
}

export function sumFact({ squares }: Line): FifteenFact {
  const [first = 0, second = 0, third = 0] = squares.map(cardOn);
  return { tag: "fifteen.sum", first, second, third, total: first + second + third };
}

/** It speaks only of cards, since a square's name would give the game away. X starts. */
export function fifteenRemark(you: Mark, moves: readonly Square[]): Remark<FifteenFact> {
  const position = playAll(emptyPosition(), moves);
  const ending = endingOf(position);
  if (ending === "draw")
    return { tone: "fair", title: { tag: "fifteen.drawn" }, text: [{ tag: "fifteen.no-sum" }] };
  if (ending) {
    const text = completedLines(position.cells, ending).slice(0, 1).map(sumFact);
    return ending === you
      ? { tone: "good", title: { tag: "fifteen.won" }, text }
      : { tone: "bad", title: { tag: "fifteen.lost" }, text };
  }
  const last = moves.at(-1);
  const isYours = position.turn === you;
  return {
    tone: "neutral",
    title: { tag: isYours ? "fifteen.your-turn" : "fifteen.their-turn" },
    text: last ? [{ tag: isYours ? "fifteen.it-took" : "fifteen.you-took", card: cardOn(last) }] : [],
  };
}
