import { pick } from "@/lib/game/random.ts";
import { endOf, type GameRecord } from "@/lib/game/record.ts";
import type { Move } from "@/lib/game/rules.ts";
import { hintIn } from "@/lib/games/advice.ts";
import { annotateIn, type Computer } from "@/lib/games/game.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import type { PlayableProps } from "../board/PlayableBoard.tsx";
import { gameVoice, type GameKit } from "./kit.ts";
import { useFocus, useSolver, type Solving } from "./useSolver.ts";
import { useTurns } from "./useTurns.ts";

export type Opponent = Pick<Computer, "choices"> & Partial<Pick<Computer, "persona">>;

interface Contest {
  readonly game: GameKit;
  readonly record: GameRecord<Move>;
  /** Anything that changes with each move, and when help is asked for. */
  readonly moment: string;
  readonly computer: Opponent | null;
  readonly waitingFor: "person" | "computer" | null;
  /** Whether to show a best move, and say why. A teacher's reveal does too. */
  readonly showsBest?: boolean;
  readonly onMove: (move: Move, by: "person" | "computer") => void;
}

export interface ContestView {
  readonly board: PlayableProps;
  /** An answer to a tap, or the advice asked for. */
  readonly message: Message | null;
  readonly solver: Solving;
}

/** The board of any game against an opponent, who replies by itself if it is a computer. */
export function useOpponent({
  game,
  record,
  moment,
  computer,
  waitingFor,
  showsBest,
  onMove,
}: Contest): ContestView {
  const state = endOf(record, game.rules);
  const solver = useSolver(game);
  const { rate } = solver;
  useFocus(solver, computer?.persona === "exact" && record.moves.length > 0 ? state : null);
  // A computer that is still working out its move has no choices yet.
  const replies = computer && waitingFor === "computer" ? computer.choices(state, rate) : [];
  const { picked, refusal, onChoose, lit, isRevealed } = useTurns({
    game,
    moment,
    state,
    next: waitingFor,
    role: "contest",
    onPerson: (move) => onMove(move, "person"),
    onComputer: replies.length > 0 ? () => onMove(pick(replies, Math.random), "computer") : null,
  });

  const advice = (showsBest || isRevealed) && waitingFor === "person" ? hintIn(game, rate, state) : null;
  const annotations = advice
    ? annotateIn(game, rate, state, ["best"])
    : annotateIn(game, rate, state, [], record.moves.at(-1));
  return {
    board: { ...game.board(state.cells, { ...annotations, picked }), onChoose, lit },
    message: refusal ?? (advice && gameVoice.tell(advice)),
    solver,
  };
}
