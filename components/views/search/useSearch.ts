import { useMemo } from "react";
import type { SearchFact } from "#messages/search";
import { factsOf } from "@/lib/game/facts.ts";
import { positionKey, type Position } from "@/lib/game/position.ts";
import { choicesOf, type Act } from "@/lib/stage/clicker.ts";
import { clamp } from "@/lib/views/geometry.ts";
import { vertexOf } from "@/lib/views/graph.ts";
import { GuessesSchema, SCORES, tallyOf, type Tally } from "@/lib/views/search/guesses.ts";
import { predictionFact, stepFact } from "@/lib/views/search/narration.ts";
import { runOf, type Method, type Payoff, type Run } from "@/lib/views/search/run.ts";
import { stepAt, type Step } from "@/lib/views/search/steps.ts";
import { useDelay } from "../../ui/useDelay.ts";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { useRemembered } from "../useRemembered.ts";

export interface SearchState {
  readonly root: Run;
  readonly step: Step;
  /** What there is to say at this step. */
  readonly facts: readonly SearchFact[];
  /** The learner has yet to predict this step's score, so it must not be shown. */
  readonly asking: boolean;
  readonly playing: boolean;
  readonly tally: Tally;
  readonly goTo: (index: number) => void;
  readonly setPlaying: (playing: boolean) => void;
  /** Gives the score that is being asked for. */
  readonly tell: () => void;
  readonly guess: (score: Payoff) => void;
  /** Clears the predictions of a search that is kept. */
  readonly forget?: () => void;
}

interface Settings {
  readonly method: Method;
  readonly predict: boolean;
  readonly speed: number;
}

const STEP_MS = 1800;

/** A search is only a step number. Unless that is `kept` elsewhere, it starts again with a new position or method. */
export function useSearch(
  position: Position,
  { method, predict, speed }: Settings,
  onPredict?: (isRight: boolean, score: number) => void,
  kept?: readonly [number, (index: number) => void],
): SearchState {
  const root = runOf(vertexOf(position), method);
  const own = useKeyedState(root, 0);
  const [wanted, setIndex] = kept ?? own;
  const index = Math.min(wanted, root.steps - 1);
  const [wantsToPlay, setWantsToPlay] = useKeyedState(root, false);
  const [guesses, setGuesses] = useRemembered(
    `guesses:${method}:${positionKey(position)}`,
    GuessesSchema,
    [],
    !kept,
  );
  const [told, setTold] = useKeyedState<number | null>(root, null);
  const step = useMemo(() => stepAt(root, index), [root, index]);
  const { run } = step.frame;

  const latest = guesses.filter((guess) => guess.index === index).at(-1)?.score;
  const isQuestion = predict && step.kind === "settle" && told !== index;
  const asking = isQuestion && latest !== run.score;
  const atEnd = index === root.steps - 1;
  const playing = wantsToPlay && !atEnd;
  // A prediction that was right is left up long enough to be read.
  useDelay(playing && !asking ? step : null, isQuestion ? STEP_MS : STEP_MS / speed, () =>
    setIndex(index + 1),
  );

  return {
    root,
    step,
    facts: asking
      ? [predictionFact(run, latest)]
      : factsOf<SearchFact>(isQuestion && { tag: "search.prediction.right" }, stepFact(step, predict)),
    asking,
    playing,
    tally: tallyOf(root, guesses),
    goTo(next) {
      setWantsToPlay(false);
      setIndex(clamp(next, 0, root.steps - 1));
    },
    forget: kept && (() => setGuesses([])),
    setPlaying(next) {
      if (atEnd) setIndex(0);
      setWantsToPlay(next);
    },
    tell: () => setTold(index),
    guess(score) {
      setGuesses([...guesses, { index, score }]);
      onPredict?.(score === run.score, score);
    },
  };
}

/** A class steps through a search, and picks each score that it is asked for. */
export function actOfSearch({ root, step: { index }, asking, goTo, tell, guess }: SearchState): Act {
  const onPrevious = index > 0 ? () => goTo(index - 1) : undefined;
  if (!asking) return { onPrevious, onNext: index < root.steps - 1 ? () => goTo(index + 1) : undefined };
  return {
    onPrevious,
    answer: { isShown: false, isOwed: true, toggle: tell },
    pointer: choicesOf(`score ${index}`, SCORES, guess),
  };
}
