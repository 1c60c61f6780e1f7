// What is in front of the class. Questions, games and replays register here, and the presenter's bar works them.
import { useId, useLayoutEffect, useState, useSyncExternalStore } from "react";
import type { Hands } from "@/lib/coach/hands.ts";
import type { Act } from "@/lib/stage/clicker.ts";
import { newAudience } from "../ui/audience.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { noteShown } from "./shown.ts";
import { useWho } from "./who.ts";

const { subscribe, announce } = newAudience();
const acts = new Map<string, Act | null>();
const EMPTY: Act = {};
let onStage = EMPTY;
let lit: number | null = null;

/** A game and a search may share the stage. Where two offer the same thing, the later one has it. */
function gather(): void {
  const offers = [...acts.values()].flatMap((act) => Object.entries(act ?? {}));
  onStage = Object.fromEntries(offers.filter(([, offer]) => offer));
  announce();
}

/** Offers an act to the class, if there is one. It returns the target that the clicker has lit. */
export function useAct(act: Act | null): number | null {
  const id = useId();
  const hasClass = useWho() === "class";
  useLayoutEffect(() => {
    if (!hasClass) return;
    acts.set(id, act);
    gather();
  });
  useLayoutEffect(() => () => void (acts.delete(id) && gather()), [id, hasClass]);
  return useSyncExternalStore(
    subscribe,
    () => (act?.pointer && act.pointer.moment === onStage.pointer?.moment ? lit : null),
    () => null,
  );
}

export function useStage(): Act {
  return useSyncExternalStore(
    subscribe,
    () => onStage,
    () => EMPTY,
  );
}

/** Where a live class meets the presenter's bar: its place there, and the squares that its tablets have chosen. */
let tablets: { readonly slot?: Element | null; readonly hands: Hands } = { hands: [] };
const NO_TABLETS = tablets;

export function changeTablets(changes: Partial<typeof tablets>): void {
  tablets = { ...tablets, ...changes };
  announce();
}

export function useTablets(): typeof tablets {
  return useSyncExternalStore(
    subscribe,
    () => tablets,
    () => NO_TABLETS,
  );
}

export function light(target: number | null): void {
  lit = target;
  announce();
}

/** For an act that has something to reveal, but is not asked by the question engine. A new `key` hides it again. */
export function useAnswer(key: string | null, isQuestion = false): Act["answer"] {
  const shownFor = useWho() === "class" ? key : null;
  const [isShown, setShown] = useKeyedState(shownFor, false);
  const [seen, setSeen] = useState<readonly string[]>([]);
  if (shownFor === null) return undefined;
  return {
    isShown,
    isOwed: isQuestion && !seen.includes(shownFor),
    toggle() {
      noteShown(shownFor);
      setSeen([...seen, shownFor]);
      setShown(!isShown);
    },
  };
}
