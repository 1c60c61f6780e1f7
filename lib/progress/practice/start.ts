import { accept, refuse, type Parsed } from "../../game/parsed.ts";
import type { Random } from "../../game/random.ts";
import type { LinkParams } from "../../input/query.ts";
import { boardsHref, boardsParam, parsePuzzle, readBoards, type SetFaults } from "../../puzzles/boards.ts";
import {
  puzzleParams,
  readPuzzle,
  readSetSpec,
  setHref,
  setLinkParams,
  type PosedPuzzle,
} from "../../puzzles/link.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { puzzleSet, type SetSpec } from "../../puzzles/set.ts";
import { hasCounted } from "../events.ts";
import type { LearnerRecord } from "../format.ts";
import { practicePuzzle, streakPuzzle } from "./choose.ts";
import { attemptAt, isFinished, newRound, puzzleOf, type PuzzleRound, type RoundPlace } from "./round.ts";

/** What a link or a button asks for. */
export type RoundRequest =
  | { readonly kind: "practice" | "streak" }
  | { readonly kind: "single"; readonly posed: PosedPuzzle }
  | { readonly kind: "boards"; readonly puzzles: readonly Puzzle[] }
  | { readonly kind: "set"; readonly spec: SetSpec; readonly exactCount: boolean };

export function readRequest(params: URLSearchParams, spareSeed: string): Parsed<RoundRequest, SetFaults> {
  if (params.has("boards")) {
    const puzzles = readBoards(params, parsePuzzle);
    return puzzles.ok ? accept({ kind: "boards", puzzles: puzzles.value }) : puzzles;
  }
  if (params.get("position")) {
    const posed = readPuzzle(params);
    return posed.ok
      ? accept({ kind: "single", posed: posed.value })
      : refuse(posed.error.code, [posed.error.fact]);
  }
  if (!["theme", "count", "seed"].some((name) => params.get(name))) return accept({ kind: "practice" });
  const spec = readSetSpec(params, spareSeed);
  return spec.ok
    ? accept({ kind: "set", spec: spec.value, exactCount: Boolean(params.get("count")) })
    : refuse(spec.error.code, [spec.error.fact]);
}

export function startRound(
  request: RoundRequest,
  learner: LearnerRecord,
  now: number,
  random: Random,
): PuzzleRound {
  switch (request.kind) {
    case "practice":
      return newRound("practice", [practicePuzzle(learner, [], now, random)], random);
    case "streak":
      return newRound("streak", [streakPuzzle([], random)], random);
    case "single":
      return { ...newRound("single", [request.posed.puzzle], random), mixed: request.posed.mixed };
    case "boards":
      return { ...newRound("set", request.puzzles, random), href: boardsHref(request.puzzles) };
    case "set": {
      const { spec, exactCount } = request;
      const { puzzles } = puzzleSet(spec);
      // Nobody needs telling that a small pool falls short of a count that they never gave.
      const href = setHref(exactCount ? spec : { ...spec, count: puzzles.length });
      return { ...newRound("set", puzzles, random), mixed: spec.themes.length > 1, href };
    }
  }
}

/** Where a round was left: at the puzzle reached or, if that is solved and another is waiting, at the next. */
export function placeReached(round: PuzzleRound): RoundPlace {
  const { reached, steps } = round;
  return { round, index: steps[reached]?.solved && steps[reached + 1] ? reached + 1 : reached };
}

/**
 * Where a link leads, given the `fresh` round that it asks for and the learner's `kept` ones. Unfinished work is
 * resumed. A set that this learner has finished starts again for a guest, since the next pupil may be opening
 * it, unless the learner has just been chosen by name.
 */
export function placeFor(
  fresh: PuzzleRound,
  kept: readonly PuzzleRound[],
  learner: LearnerRecord,
  isChosen: boolean,
): RoundPlace {
  const own = kept.filter(({ sitting }) => sitting !== "guest");
  const start = { round: fresh, index: 0 };
  if (fresh.kind === "set") {
    const earlier = (isChosen ? own : kept).find(({ href }) => href === fresh.href);
    if (earlier && (isChosen || !isFinished(earlier))) return placeReached(earlier);
    return earlier || hasCounted(learner, attemptAt(fresh, 0))
      ? { ...start, round: { ...fresh, sitting: "guest" } }
      : start;
  }
  // A browser that restarts may reopen practice by the link of the puzzle that it had reached.
  const isAsked = ({ steps, reached, kind }: PuzzleRound): boolean =>
    fresh.kind !== "single" ||
    (kind !== "set" &&
      steps[reached]?.cells === fresh.steps[0]?.cells &&
      steps[reached]?.turn === fresh.steps[0]?.turn);
  const unfinished = own
    .slice(0, fresh.kind === "single" ? undefined : 1)
    .find((round) => !isFinished(round) && isAsked(round));
  return unfinished ? placeReached(unfinished) : start;
}

export function specOf({ href }: PuzzleRound): SetSpec | null {
  const params = new URLSearchParams(href.split("?")[1]);
  const spec = params.has("seed") ? readSetSpec(params, "") : null;
  return spec?.ok ? spec.value : null;
}

/** Asks for a set once more, be it seeded or a teacher's own. */
export function sameSet(round: PuzzleRound): RoundRequest {
  const spec = specOf(round);
  return spec
    ? { kind: "set", spec, exactCount: true }
    : { kind: "boards", puzzles: round.steps.map(puzzleOf) };
}

/** The address of a place: its set's link, or else its puzzle's. */
export function placeParams({ round, index }: RoundPlace): LinkParams {
  const spec = specOf(round);
  const step = round.steps[index];
  const own = spec
    ? setLinkParams(spec)
    : round.kind === "set"
      ? { boards: boardsParam(round.steps.map(puzzleOf)) }
      : step && puzzleParams({ puzzle: puzzleOf(step), mixed: round.mixed });
  return { position: null, turn: null, theme: null, count: null, seed: null, boards: null, ...own };
}
