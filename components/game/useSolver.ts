import { useEffect, useEffectEvent, useMemo, useSyncExternalStore } from "react";
import { stateKey, type State } from "@/lib/game/rules.ts";
import type { GameKit } from "./kit.ts";
import type { Knowledge, SolverClient } from "./solverClient.ts";

export type Solving = Knowledge & Pick<SolverClient, "focusOn" | "retry">;

/** The values of a game's moves. No worker starts until one is asked for. */
export function useSolver({ openSolver }: GameKit): Solving {
  const { subscribe, knowledge, focusOn, retry } = useMemo(() => openSolver(), [openSolver]);
  return { ...useSyncExternalStore(subscribe, knowledge, knowledge), focusOn, retry };
}

/** Keeps the solver working on the state that is on the board, and one move ahead of it. */
export function useFocus({ focusOn }: Solving, state: State | null): void {
  const focus = useEffectEvent(() => state && focusOn(state));
  const key = state && stateKey(state);
  useEffect(() => void focus(), [key, focusOn]);
}
