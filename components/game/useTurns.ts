import { EMPTY_HAND, squaresOnOffer, tapOn } from "@/lib/coach/tap.ts";
import type { Square } from "@/lib/game/board.ts";
import { positionKey } from "@/lib/game/position.ts";
import type { Move, State } from "@/lib/game/rules.ts";
import type { Game } from "@/lib/games/game.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { coachVoice } from "@/lib/text/coach.ts";
import { useAct, useAnswer } from "../stage/stage.ts";
import { useDelay } from "../ui/useDelay.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";

/** Long enough to see one mark land before the next, and to outlast a double click. */
const THINKING_MS = 700;

/**
 * What a class does at the board. It plays a `contest` to the end, tries things out in `free` play, is owed the
 * answer to a `question`, and only watches a `script`, once it has answered any `trap` that the script falls into.
 */
export type ClassRole = "contest" | "free" | "question" | "script" | "trap";

interface Turns {
  readonly game: Game;
  /** Anything that changes with each move. A change empties the hand and starts the machine's wait again. */
  readonly moment: string;
  readonly state: State;
  readonly next: "person" | "computer" | null;
  readonly role: ClassRole;
  /** It gets only legal moves. */
  readonly onPerson: (move: Move) => void;
  /** Null while the computer has yet to work its move out. */
  readonly onComputer?: (() => void) | null;
}

export interface TurnTaking {
  /** The piece in hand, between the two taps of a slide. */
  readonly picked: Square | null;
  /** The coach's answer to a tap that made no move. */
  readonly refusal: Message | null;
  readonly onChoose: (square: Square) => void;
  readonly lit: Square | null;
  /** The teacher has asked for the coach's opinion. */
  readonly isRevealed: boolean;
}

/** Turns taps, or a class's clicker, into moves, and gives the computer its turn after a pause. */
export function useTurns({ game, moment, state, next, role, onPerson, onComputer }: Turns): TurnTaking {
  const { rules } = game;
  const isTheirs = next === "computer";
  const answer = useAnswer(
    next === "person" ? positionKey(state) : null,
    role === "question" || role === "trap",
  );
  const isRevealed = answer?.isShown ?? false;
  const [{ picked, remark }, setHand] = useKeyedState(`${moment} ${isRevealed}`, EMPTY_HAND);
  useDelay(isTheirs && onComputer ? moment : null, THINKING_MS, () => onComputer?.());

  function onChoose(square: Square): void {
    if (next !== "person") return;
    const tap = tapOn(rules, state, picked, square);
    setHand("move" in tap ? EMPTY_HAND : tap);
    if ("move" in tap) onPerson(tap.move);
  }

  const offered = answer ? squaresOnOffer(rules, state, picked) : [];
  const lit = useAct({
    answer,
    isBusy: isTheirs,
    needsMove: role === "contest",
    position: offered.length > 0 && game.offers.includes("tactics") ? state : undefined,
    pointer: answer && {
      moment: positionKey(state),
      over: "squares",
      targets: role === "script" || (role === "trap" && !answer.isOwed) ? [] : offered,
      pick: onChoose,
    },
  });
  return { picked, refusal: remark && coachVoice.tell(remark), onChoose, lit, isRevealed };
}
