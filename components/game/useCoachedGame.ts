import type { ComponentProps } from "react";
import type { Overlay } from "@/lib/coach/overlays.ts";
import { positionKey } from "@/lib/game/position.ts";
import { endOf, type GameRecord } from "@/lib/game/record.ts";
import { stateKey, type Move } from "@/lib/game/rules.ts";
import { commentaryOn, plainCommentaryOn } from "@/lib/games/commentary.ts";
import type { Rate } from "@/lib/solver/score.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import type { BoardProps } from "../board/BoardDrawing.tsx";
import { usePresenting } from "../address/url.ts";
import type { GameKit } from "./kit.ts";
import { ShowMe } from "./ShowMe.tsx";
import { useReveal } from "../stage/stage.ts";
import { useDemo } from "./useDemo.ts";
import { useTurns, type TurnTaking } from "./useTurns.ts";

/** Props for a `PlayableBoard`, a `Coach` and a `ShowMe`. */
export interface CoachedGame {
  readonly board: BoardProps & Pick<TurnTaking, "onChoose">;
  readonly coach: { readonly message: Message; readonly footnote: string | null };
  readonly showMe: ComponentProps<typeof ShowMe>;
  /** The coach has more to say once the solver answers. */
  readonly isWaiting: boolean;
}

/** Any game in which the learner plays both sides and the coach comments. `onMove` gets only legal moves. */
export function useCoachedGame(
  game: GameKit,
  rate: Rate,
  record: GameRecord<Move>,
  show: readonly Overlay[],
  onMove: (move: Move) => void,
  commentOn = commentaryOn,
): CoachedGame {
  const { rules } = game;
  const presenting = usePresenting();
  const state = endOf(record, rules);
  const revealed = useReveal(game.offers.includes("tactics") ? state : stateKey(state));
  // In front of a class the coach keeps its opinion until the teacher asks.
  const isQuiet = presenting && !revealed;
  const { annotations, remark, footnote, isWaiting, canDemonstrate } = (
    isQuiet ? plainCommentaryOn : revealed ? commentaryOn : commentOn
  )(game, rate, record, show);
  const moment = [positionKey(record.start), ...record.moves, isQuiet].join();
  const demo = useDemo(moment);
  const { frame } = demo;
  const { picked, refusal, onChoose } = useTurns<Move>(
    { moment, position: state, next: "person", onPerson: onMove },
    rules,
  );

  const isAsking = isQuiet && !rules.endingOf(state);
  const said = game.voice.tell(
    isAsking ? { ...remark, title: { tag: "coach.title.question", turn: state.turn } } : remark,
  );
  const interruption = demo.message ?? refusal;
  return {
    // During a demonstration the board on show is not the real one, so a tap only brings that back.
    board: frame
      ? { ...game.board(frame.position.cells, frame.annotations), onChoose: demo.stop }
      : { ...game.board(state.cells, { ...annotations, picked }), onChoose },
    coach: interruption
      ? { message: interruption, footnote: null }
      : { message: said, footnote: game.voice.say(footnote) },
    showMe: { demo, frames: canDemonstrate ? () => game.reasoning.demonstrate(rate, record) : null },
    isWaiting,
  };
}
