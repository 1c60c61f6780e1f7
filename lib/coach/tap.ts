import type { CoachFact } from "#messages/coach";
import { cellAt, type Square } from "../game/board.ts";
import { factsOf, type Remark } from "../game/facts.ts";
import type { Position } from "../game/position.ts";
import { endsOf, STANDARD_RULES, type Move, type Rules, type State } from "../game/rules.ts";
import { stateFact } from "./remarks.ts";

/** The square of a piece that has been picked up, and the coach's answer to a tap that made no move. */
export interface Hand {
  readonly picked: Square | null;
  readonly remark: Remark<CoachFact> | null;
}

export const EMPTY_HAND: Hand = { picked: null, remark: null };

/** What choosing a square does. A slide takes two taps: the piece, then where it goes. */
export function tapOn(
  rules: Rules,
  state: State,
  picked: Square | null,
  square: Square,
): { readonly move: Move } | Hand {
  const { turn } = state;
  const { side } = rules;
  const moves = rules.legalMoves(state).map((move) => ({ move, ...endsOf(move) }));
  const chosen = moves.find(({ from, to }) => from === picked && to === square);
  if (chosen) return { move: chosen.move };

  const reachOf = (piece: Square): Square[] => moves.filter(({ from }) => from === piece).map(({ to }) => to);
  const answer = (title: CoachFact, text: readonly CoachFact[], inHand = picked): Hand => ({
    picked: inHand,
    remark: { tone: "neutral", title, text },
  });
  const cell = cellAt(state.cells, square);

  if (moves.length === 0) {
    const text = factsOf<CoachFact>(
      stateFact(state, rules),
      !rules.pieces && { tag: "coach.tap.no-more-marks" },
    );
    return answer({ tag: "coach.title.over" }, text);
  }
  if (cell !== "-" && moves.some(({ from }) => from === null)) {
    return answer({ tag: "coach.title.taken" }, [
      { tag: "coach.tap.taken", square, mark: cell, side },
      { tag: cell === turn && rules.pieces ? "coach.tap.place-first" : "coach.tap.choose-empty" },
    ]);
  }
  if (square === picked) return EMPTY_HAND;
  const reach = reachOf(square);
  if (reach.length > 0)
    return answer(
      { tag: "coach.title.picked-up", turn, square, side },
      [{ tag: "coach.tap.slide-it", reach, side }],
      square,
    );
  if (cell === turn) return answer({ tag: "coach.title.stuck" }, [{ tag: "coach.tap.stuck" }], null);
  if (picked === null)
    return answer({ tag: "coach.title.choose-piece", turn }, [{ tag: "coach.tap.choose-piece" }]);
  return answer({ tag: cell === "-" ? "coach.title.out-of-reach" : "coach.title.taken" }, [
    { tag: "coach.tap.reach", reach: reachOf(picked), side },
  ]);
}

/** Why a square cannot be played in the standard game, or null if it can. */
export function refusalRemark(position: Position, square: Square): Remark<CoachFact> | null {
  const tap = tapOn(STANDARD_RULES, position, null, square);
  return "remark" in tap ? tap.remark : null;
}

/** The squares that are worth a tap: the empty ones, the pieces that can slide, or the one in hand and its reach. */
export function squaresOnOffer(rules: Rules, state: State, picked: Square | null): Square[] {
  const moves = rules.legalMoves(state).map(endsOf);
  const squares = moves.flatMap(({ from, to }) =>
    picked === null ? (from ?? to) : from === picked ? [from, to] : [],
  );
  return [...new Set(squares)].sort((first, second) => first - second);
}
