import { EMPTY_HAND, tapOn } from "@/lib/coach/tap.ts";
import type { Square } from "@/lib/game/board.ts";
import type { RulesFor } from "@/lib/game/record.ts";
import { STANDARD_RULES, type Move, type State } from "@/lib/game/rules.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { coachVoice } from "@/lib/text/coach.ts";
import { useDelay } from "../ui/useDelay.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";

/** Long enough to see one mark land before the next, and to outlast a double click. */
const THINKING_MS = 700;

interface Turns<M extends Move> {
  /** Anything that changes with each move. A change empties the hand and starts the machine's wait again. */
  readonly moment: unknown;
  readonly position: State;
  readonly next: "person" | "machine" | null;
  /** It gets only legal moves. */
  readonly onPerson: (move: M) => void;
  readonly onMachine?: () => void;
  readonly thinkingMs?: number;
}

export interface TurnTaking {
  /** The piece in hand, between the two taps of a slide. */
  readonly picked: Square | null;
  /** The coach's answer to a tap that made no move. */
  readonly refusal: Message | null;
  readonly onChoose: (square: Square) => void;
}

/** Turns a person's taps into moves, and gives a machine its turn after a pause. Every game on a screen uses it. */
export function useTurns<M extends Move = Square>(
  { moment, position, next, onPerson, onMachine, thinkingMs = THINKING_MS }: Turns<M>,
  ...[rules = STANDARD_RULES]: RulesFor<M>
): TurnTaking {
  const [{ picked, remark }, setHand] = useKeyedState(moment, EMPTY_HAND);
  useDelay(next === "machine" ? moment : null, thinkingMs, () => onMachine?.());

  function onChoose(square: Square): void {
    if (next !== "person") return;
    const tap = tapOn(rules, position, picked, square);
    setHand("move" in tap ? EMPTY_HAND : tap);
    if ("move" in tap) onPerson(tap.move as M);
  }
  return { picked, refusal: remark && coachVoice.tell(remark), onChoose };
}
