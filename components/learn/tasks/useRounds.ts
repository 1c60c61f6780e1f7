import { useState } from "react";
import { useOwner } from "../../progress/store.ts";
import { useWork, type Work } from "../../progress/work.ts";

interface Rounds<T> {
  readonly shown: T;
  /** Saves the round that follows, so that a reload cannot bring this one back, but leaves this one on show. */
  readonly saveNext: (next: T) => void;
  readonly showNext: () => void;
}

/** A task of several boards or games, and which of them this learner has reached. */
export function useRounds<T>(work: Work<T>): Rounds<T> {
  const [saved = work.empty, change] = useWork(work, useOwner());
  const [held, setHeld] = useState<T | null>(null);
  const shown = held ?? saved;
  return {
    shown,
    saveNext(next) {
      setHeld(shown);
      change(() => next);
    },
    showNext: () => setHeld(null),
  };
}
