import type { CoachFact } from "#messages/coach";
import {
  attemptAnnotations,
  attemptReducer,
  attemptRemark,
  isWaiting,
  newAttempt,
  punishmentFact,
  shownPosition,
  type Attempt,
  type AttemptEvent,
} from "@/lib/coach/attempt.ts";
import { annotate } from "@/lib/coach/overlays.ts";
import type { Explanation } from "@/lib/coach/reasons.ts";
import { adviceRemark } from "@/lib/coach/remarks.ts";
import { refusalRemark } from "@/lib/coach/tap.ts";
import type { Square } from "@/lib/game/board.ts";
import type { Remark } from "@/lib/game/facts.ts";
import { marksPlaced, positionKey, type Position } from "@/lib/game/position.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { coachVoice } from "@/lib/text/coach.ts";
import { useDelay } from "../ui/useDelay.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { useReveal } from "../stage/stage.ts";
import type { CoachedGame } from "../game/useCoachedGame.ts";

const REPLY_MS = 1100;

export interface AttemptControls {
  readonly attempt: Attempt;
  readonly board: CoachedGame["board"];
  /** Null while the question stands unanswered. */
  readonly message: Message | null;
  /** How a punishment ended, once it has. */
  readonly footnote: string | null;
  readonly retry: () => void;
  readonly restart: () => void;
}

/** "Find the best move" from `start`. `onAnswer` is called at the tap, before anything is played out. */
export function useAttempt(
  start: Position,
  onAnswer?: (answer: Explanation, attempt: Attempt) => void,
): AttemptControls {
  const [attempt, setAttempt] = useKeyedState(positionKey(start), newAttempt(start));
  const [refusal, setRefusal] = useKeyedState<Remark<CoachFact> | null>(attempt, null);
  const send = (event: AttemptEvent): void => setAttempt(attemptReducer(attempt, event));
  useDelay(isWaiting(attempt) ? attempt : null, REPLY_MS, () => send({ type: "tick" }));
  const position = shownPosition(attempt);
  const revealed = useReveal(attempt.phase === "asking" && marksPlaced(position) > 0 ? position : null);

  function onChoose(square: Square): void {
    if (attempt.phase === "replying" || attempt.phase === "solved") return;
    const refused = attempt.phase === "asking" && refusalRemark(position, square);
    if (refused) return setRefusal(refused);
    const next = attemptReducer(attempt, { type: "choose", square });
    setAttempt(next);
    if (next.answer) onAnswer?.(next.answer, next);
  }

  const ending = punishmentFact(attempt);
  const remark = revealed ? adviceRemark(position) : (refusal ?? attemptRemark(attempt));
  return {
    attempt,
    board: {
      cells: position.cells,
      annotations: revealed ? annotate(position, ["threats", "best"]) : attemptAnnotations(attempt),
      onChoose,
    },
    message: remark && coachVoice.tell(remark),
    footnote: ending && coachVoice.say(ending),
    retry: () => send({ type: "retry" }),
    restart: () => send({ type: "restart" }),
  };
}
