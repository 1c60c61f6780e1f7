import { KEPT } from "@/lib/kept/kinds.ts";
import type { Move, Rules, State } from "@/lib/game/rules.ts";
import { movesNumbered, numberOf } from "@/lib/learn/saved-game.ts";
import type { Moves } from "../game/useDuel.ts";
import { useOwner } from "../progress/store.ts";
import { CLASS } from "../storage/kept.ts";
import { newId } from "../storage/newId.ts";
import { useWork } from "../storage/work.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { useStepName } from "./context.ts";

const NO_GAME = KEPT.stepGame.empty.value;

interface Options {
  /** Its result counts, so a learner's is kept too. */
  readonly counts?: boolean;
  /** Tells apart the games of a step that has several. */
  readonly part?: string;
}

/** A step's game, and an id that makes its result count once. A class's is kept, so that it outlasts the slide. */
export function useStepGame(
  rules: Rules,
  start: State,
  { counts, part = "" }: Options = {},
): readonly [Moves, string] {
  const [owner, name] = [useOwner(), useStepName() + part];
  const [stored = NO_GAME, store] = useWork(KEPT.stepGame, owner, name);
  const [passing, setPassing] = useKeyedState(name, NO_GAME);
  const isKept = counts || owner === CLASS;
  // Pressing Present takes a game that does not count along.
  const game = counts || (isKept && stored.moves.length > 0) ? stored : passing;
  // The step may have had another board when it was saved.
  const moves = movesNumbered(rules, start, game.moves);

  function setMoves(next: readonly Move[]): void {
    const changed =
      next.length === 0 ? NO_GAME : { id: (moves && game.id) || newId(), moves: next.map(numberOf) };
    if (isKept) store(() => changed);
    setPassing(changed);
  }
  return [[moves ?? [], setMoves], game.id];
}
