import { favouritesOf, type Hands } from "../coach/hands.ts";
import type { Square } from "../game/board.ts";
import { legalMoves } from "../game/position.ts";
import type { Act } from "./clicker.ts";

/** A vote on the act's question. Next plays the favourite or, with none, steps through the squares that could be. */
export function handsAct({ position, answer, pointer }: Act, hands: Hands, onClose: () => void): Act {
  const favourites = favouritesOf(hands);
  const [favourite, rival] = favourites;
  function pick(square: Square): void {
    onClose();
    pointer?.pick(square);
  }
  const targets = favourite || !position ? favourites : legalMoves(position);
  return {
    answer: answer && { ...answer, isOwed: false },
    pointer: { moment: hands.join(), over: "squares", targets, pick },
    onNext: favourite && !rival ? () => pick(favourite) : undefined,
  };
}
