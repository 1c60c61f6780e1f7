// What there is to say about each step of a search, and the line of pseudocode that it carries out.
import type { SearchFact } from "#messages/search";
import { other, type Mark } from "../../game/board.ts";
import { squaresOf } from "../../game/tactics.ts";
import { resultScoring, type Method, type Payoff, type Run } from "./run.ts";
import { windowOf, type Call, type Step, type StepKind } from "./steps.ts";

/** Whether a run's score is the true one, or only a bound on it because moves were skipped. */
export function boundOf({ least, most, score }: Run): "exact" | "lower" | "upper" {
  return least === most ? "exact" : least === score ? "lower" : "upper";
}

function riseFact(frame: Call, keepSecret: boolean): SearchFact {
  const { run, heard } = frame;
  const [before, latest] = [run.tries[heard - 2], run.tries[heard - 1]];
  if (!latest) throw new Error("Nothing has risen");
  const { square, best, window } = latest;
  const news = {
    square,
    score: latest.run.score,
    bound: boundOf(latest.run),
    turn: run.vertex.position.turn,
  };
  if (keepSecret) return { tag: "search.step.rise", ...news };
  if (before?.best === best) return { tag: "search.step.rise-no-better", ...news, best };
  const was = before?.window ?? run.window;
  if (was.alpha !== window.alpha) return { tag: "search.step.rise-alpha", ...news, ...window };
  if (was.beta !== window.beta) return { tag: "search.step.rise-beta", ...news, ...window };
  return { tag: "search.step.rise-best", ...news };
}

/** With `keepSecret`, it does not give away the score that the learner is to predict. */
export function stepFact({ kind, frame, callers, visits }: Step, keepSecret = false): SearchFact {
  const { run, moves } = frame;
  const { turn } = run.vertex.position;
  const square = moves.at(-1);
  const here = { turn, them: other(turn), score: run.score, result: resultScoring(run.score) };
  switch (kind) {
    case "arrive": {
      const count = run.vertex.edges.length;
      return square
        ? { tag: "search.step.arrive", ...here, count, square }
        : { tag: "search.step.begin", ...here, count };
    }
    case "score":
      return square
        ? { tag: "search.step.score", ...here, square }
        : { tag: "search.step.already-over", ...here };
    case "rise":
      return riseFact(frame, keepSecret);
    case "cut": {
      const { alpha, beta } = windowOf(frame);
      return {
        tag: keepSecret ? "search.step.cut-secret" : "search.step.cut",
        ...here,
        elsewhere: turn === "X" ? beta : alpha,
        squares: squaresOf(run.skipped),
        count: run.skipped.length,
      };
    }
    case "settle": {
      if (callers.length === 0) return { tag: "search.step.finish", ...here, visits };
      const bound = boundOf(run);
      return bound === "exact"
        ? { tag: "search.step.settle", ...here }
        : { tag: "search.step.settle-bound", ...here, bound };
    }
  }
}

/** The question about a run's score or, after a wrong guess, why it is wrong. */
export function predictionFact(run: Run, guess: Payoff | undefined): SearchFact {
  const { turn } = run.vertex.position;
  if (guess === undefined) return { tag: "search.prediction.question", turn };
  return run.tries.some((each) => each.run.score === guess)
    ? { tag: "search.prediction.has-better", guess, turn }
    : { tag: "search.prediction.not-scored", guess };
}

interface CodeLine {
  readonly id: "define" | "if-over" | "loop" | "recurse" | "raise" | "lower" | "cut" | "return";
  readonly indent: number;
  /** The step that this line carries out, and whose turn it must be. */
  readonly step?: StepKind;
  readonly turn?: Mark;
}

const CODE: readonly CodeLine[] = [
  { id: "define", indent: 0, step: "arrive" },
  { id: "if-over", indent: 1, step: "score" },
  { id: "loop", indent: 1 },
  { id: "recurse", indent: 2 },
  { id: "raise", indent: 2, step: "rise", turn: "X" },
  { id: "lower", indent: 2, step: "rise", turn: "O" },
  { id: "cut", indent: 2, step: "cut" },
  { id: "return", indent: 1, step: "settle" },
];

export function pseudocode(method: Method): CodeLine[] {
  return CODE.filter(({ id }) => id !== "cut" || method === "alpha-beta");
}

export function isRunning({ step, turn }: CodeLine, { kind, frame }: Step): boolean {
  return step === kind && (!turn || turn === frame.run.vertex.position.turn);
}
