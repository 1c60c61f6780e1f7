import { SQUARES } from "../game/board.ts";
import { legalMoves } from "../game/position.ts";
import type { Act } from "../stage/clicker.ts";
import { subjectOf, type Action, type Go } from "./go.ts";
import type { Scene } from "./kind.ts";
import type { Question } from "./kinds.ts";

function targetsIn({ isClosed, phase, choices, position }: Scene): readonly number[] {
  if (isClosed || phase === "solved") return [];
  if (choices) return choices.flatMap(({ state }, index) => (state === "open" ? index + 1 : []));
  return position ? legalMoves(position) : SQUARES;
}

/** What a question offers to a class's clicker while `scene` is on show. */
export function actOf(question: Question, go: Go, scene: Scene, send: (action: Action) => void): Act {
  const { phase, canRetry, choices, position, isClosed } = scene;
  const subject = subjectOf(question, scene);
  const isSettled = phase === "solved" || (phase === "missed" && isClosed);
  return {
    isBusy: phase === "replying",
    onRetry: canRetry ? () => send("retry") : undefined,
    position: isClosed || canRetry ? undefined : position,
    answer: {
      isShown: go.isRevealed,
      isOwed: !isSettled && go.revealed !== subject,
      toggle: () => send("reveal"),
    },
    pointer: {
      moment: subject,
      over: choices ? "choices" : "squares",
      targets: canRetry ? [] : targetsIn(scene),
      pick: (at) => send({ at }),
    },
  };
}
