import type { ComponentProps } from "react";
import type { Overlay } from "@/lib/coach/overlays.ts";
import { marksPlaced, positionKey } from "@/lib/game/position.ts";
import { endOf, type GameRecord } from "@/lib/game/record.ts";
import type { Move } from "@/lib/game/rules.ts";
import { commentaryOn, plainCommentaryOn } from "@/lib/games/commentary.ts";
import type { Rate } from "@/lib/solver/score.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import type { PlayableProps } from "../board/PlayableBoard.tsx";
import { useWho } from "../stage/who.ts";
import { gameVoice, type GameKit } from "./kit.ts";
import type { ShowMe } from "./ShowMe.tsx";
import { useDemo } from "./useDemo.ts";
import { useTurns, type ClassRole } from "./useTurns.ts";

interface Options {
  readonly record: GameRecord<Move>;
  readonly show: readonly Overlay[];
  /** It gets only legal moves. */
  readonly onMove: (move: Move) => void;
  readonly commentOn?: typeof commentaryOn;
  /** By default, a board that has been set up for a class is a question. */
  readonly role?: ClassRole;
}

/** Props for a `PlayableBoard`, a `Coach` and a `ShowMe`. */
export interface CoachedGame {
  readonly board: PlayableProps;
  readonly coach: { readonly message: Message; readonly footnote: string | null };
  readonly showMe: ComponentProps<typeof ShowMe>;
  /** The coach has more to say once the solver answers. */
  readonly isWaiting: boolean;
}

/** Any game in which the learner plays both sides and the coach comments. */
export function useCoachedGame(game: GameKit, rate: Rate, options: Options): CoachedGame {
  const { record, show, onMove, commentOn = commentaryOn } = options;
  const state = endOf(record, game.rules);
  const isOver = game.rules.endingOf(state) !== null;
  const isSetUp = record.moves.length === 0 && marksPlaced(state) > 0 && !isOver;
  const moment = [positionKey(record.start), ...record.moves].join();
  const { picked, refusal, onChoose, lit, isRevealed } = useTurns({
    game,
    moment,
    state,
    next: "person",
    role: options.role ?? (isSetUp ? "question" : "free"),
    onPerson: onMove,
  });
  // In front of a class the coach keeps its opinion until the teacher asks.
  const isQuiet = useWho() === "class" && !isRevealed;
  const { annotations, remark, footnote, isWaiting, canDemonstrate } = (
    isQuiet ? plainCommentaryOn : isRevealed ? commentaryOn : commentOn
  )(game, rate, record, show);
  const demo = useDemo(`${moment} ${isQuiet}`);
  const { frame } = demo;

  const said = gameVoice.tell(
    isQuiet && !isOver ? { ...remark, title: { tag: "coach.title.question", turn: state.turn } } : remark,
  );
  const interruption = demo.message ?? refusal;
  return {
    // During a demonstration the board on show is not the real one, so a tap only brings that back.
    board: frame
      ? { ...game.board(frame.position.cells, frame.annotations), onChoose: demo.stop }
      : { ...game.board(state.cells, { ...annotations, picked }), onChoose, lit },
    coach: interruption
      ? { message: interruption, footnote: null }
      : { message: said, footnote: gameVoice.say(footnote) },
    showMe: { demo, frames: canDemonstrate ? () => game.reasoning.demonstrate(rate, record) : null },
    isWaiting,
  };
}
