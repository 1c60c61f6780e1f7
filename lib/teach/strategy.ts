import type { Square } from "../game/board.ts";
import { parsePosition } from "../game/notation.ts";
import { orThrow } from "../game/parsed.ts";
import type { Position } from "../game/position.ts";
import { choicesOf, UNBEATABLE_ORDER, type CardId } from "../players/cards.ts";

/** X is to move in each, so that the reader is always X. */
const EXAMPLES: readonly Position[] = [
  "XX-OO----",
  "OO--X----",
  "XO--X---O",
  "O---X---O",
  "O--------",
  "----X---O",
  "----O----",
  "XOX-O-OXO",
].map((cells) => orThrow(parsePosition(cells, "x")));

interface StrategyStep {
  readonly card: CardId;
  readonly position: Position;
  readonly squares: readonly Square[];
}

/** The rules that never lose, in order, each with a board on which it is the first to apply. */
export function strategySteps(): StrategyStep[] {
  return UNBEATABLE_ORDER.map((card) => {
    const position = EXAMPLES.find((each) => choicesOf(UNBEATABLE_ORDER, each).card === card);
    if (!position) throw new Error(`No example shows the rule “${card}”.`);
    return { card, position, squares: choicesOf(UNBEATABLE_ORDER, position).squares };
  });
}
