import type { Mark } from "@/lib/game/board.ts";
import type { Result } from "@/lib/game/position.ts";
import { endOf } from "@/lib/game/record.ts";
import { emptyState, type Move, type State } from "@/lib/game/rules.ts";
import { useAct } from "../stage/stage.ts";
import { KITS, type GameKit } from "./kit.ts";
import { useOpponent, type ContestView, type Opponent } from "./useOpponent.ts";

export type Moves = readonly [moves: readonly Move[], setMoves: (moves: readonly Move[]) => void];

interface Duel {
  readonly game?: GameKit;
  readonly start?: State;
  readonly you?: Mark;
  readonly computer: Opponent;
  /** The board is out of sight, so nobody moves. */
  readonly isPaused?: boolean;
  readonly onMove?: (ending: Result | null) => void;
}

export interface DuelView extends ContestView {
  readonly state: State;
  readonly ending: Result | null;
  readonly restart: () => void;
}

/** One game against a computer, with no score. The caller keeps its moves. */
export function useDuel([moves, setMoves]: Moves, duel: Duel): DuelView {
  const { game = KITS.standard, you = "X", computer, isPaused, onMove } = duel;
  const { rules } = game;
  const record = { start: duel.start ?? emptyState(rules), moves };
  const state = endOf(record, rules);
  const ending = rules.endingOf(state);
  const restart = (): void => setMoves([]);
  const view = useOpponent({
    game,
    record,
    moment: [you, ...moves].join(),
    computer,
    waitingFor: ending || isPaused ? null : state.turn === you ? "person" : "computer",
    onMove(move) {
      setMoves([...moves, move]);
      onMove?.(rules.endingOf(rules.play(state, move)));
    },
  });
  useAct({ onNewGame: ending && !isPaused ? restart : undefined });
  const asks = !ending && !isPaused && state.turn === you;
  return { ...view, board: { ...view.board, asks }, state, ending, restart };
}
