import { stateKey, type Rules, type State } from "@/lib/game/rules.ts";
import type { Question, Solutions, VariantId } from "@/lib/games/solvers.ts";
import type { Rate, ScoredMove } from "@/lib/solver/score.ts";

export interface Knowledge {
  /** A state that is not known yet is asked for, and there is a new `Knowledge` when it arrives. */
  readonly rate: Rate;
  readonly hasFailed: boolean;
}

export interface SolverClient {
  readonly knowledge: () => Knowledge;
  /** The worker runs only while there is a listener. */
  readonly subscribe: (listener: () => void) => () => void;
  /** Says what is on the board now. A search that was for something else is cancelled. */
  readonly focusOn: (state: State) => void;
  readonly retry: () => void;
}

/** A game's solver as a page sees it: a store of values that a worker fills on demand. */
export function solverClient(id: VariantId, rules: Rules, startWorker: () => Worker): SolverClient {
  const known = new Map<string, readonly ScoredMove[]>();
  const wanted = new Map<string, State>();
  let focus: State | null = null;
  let listener: (() => void) | null = null;
  let worker: Worker | null = null;
  let asked: Question | null = null;
  let onBoard: string | null = null;
  /** A worker has answered since the last failure, so the next may be a passing one. */
  let hasAnswered = false;
  let knowledge = knowledgeNow(false);

  function knowledgeNow(hasFailed: boolean): Knowledge {
    const rate: Rate = (state) => {
      const key = stateKey(state);
      const rated = known.get(key) ?? (rules.endingOf(state) ? [] : null);
      if (!rated) {
        wanted.set(key, state);
        queueMicrotask(ask);
      }
      return rated;
    };
    return { rate, hasFailed };
  }

  function publish(hasFailed = false): void {
    knowledge = knowledgeNow(hasFailed);
    listener?.();
  }

  /** A search cannot be interrupted from outside, so its worker is ended. */
  function cancel(): void {
    worker?.terminate();
    worker = null;
    asked = null;
  }

  function receive({ data }: MessageEvent<Solutions>): void {
    for (const [key, rated] of data) known.set(key, rated);
    const awaited = [...wanted.keys()].filter((key) => known.has(key));
    for (const key of awaited) wanted.delete(key);
    asked = null;
    hasAnswered = true;
    // Looking ahead changes nothing on screen, so it is not announced.
    if (awaited.length > 0) publish();
    ask();
  }

  function fail(): void {
    cancel();
    publish(!hasAnswered);
    hasAnswered = false;
    queueMicrotask(ask);
  }

  /** A worker that is ended while it loads may still report an error, which must not be held against the next. */
  function hire(): Worker {
    const hired = startWorker();
    return Object.assign(hired, {
      onmessage: (event: MessageEvent<Solutions>) => hired === worker && receive(event),
      onerror: () => hired === worker && fail(),
    });
  }

  function ask(): void {
    if (!listener || asked || knowledge.hasFailed || (wanted.size === 0 && !focus)) return;
    asked = { game: id, states: [...wanted.values()], focus };
    focus = null;
    try {
      worker ??= hire();
      worker.postMessage(asked);
    } catch {
      fail();
    }
  }

  return {
    knowledge: () => knowledge,
    subscribe(next) {
      listener = next;
      queueMicrotask(ask);
      return () => {
        listener = null;
        cancel();
      };
    },
    focusOn(state) {
      focus = state;
      const key = stateKey(state);
      const isAsked = (sought: string | null): boolean =>
        asked?.states.some((each) => stateKey(each) === sought) ?? false;
      const isStale = !isAsked(key) && (!known.has(key) || isAsked(onBoard));
      onBoard = key;
      if (asked && isStale) {
        cancel();
        // Whoever still wants something asks again.
        wanted.clear();
        publish();
      }
      queueMicrotask(ask);
    },
    retry: () => publish(),
  };
}
