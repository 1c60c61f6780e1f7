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
import { puzzleId, type Puzzle } from "../../puzzles/puzzle.ts";
import { puzzleSet, type SetSpec } from "../../puzzles/set.ts";
import type { LearnerRecord } from "../format.ts";
import { dueReviews } from "../reviews.ts";
import { hasCounted } from "../stamps.ts";
import { practicePuzzle, streakPuzzle } from "./choose.ts";
import {
  attemptAt,
  isBegun,
  isFinished,
  isLast,
  stepOf,
  lengthOf,
  newRound,
  puzzleOf,
  type PuzzleRound,
  type RoundPlace,
} from "./round.ts";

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

/** Practice that is taken up again begins, as a `fresh` round would, with what she has missed meanwhile. */
function withReviewFirst(
  { round, index }: RoundPlace,
  fresh: PuzzleRound,
  due: readonly string[],
): RoundPlace {
  const ids = round.steps.map((step) => puzzleId(puzzleOf(step)));
  const [review] = fresh.steps;
  const id = review ? puzzleId(puzzleOf(review)) : "";
  const at = round.steps[index]?.solved ? index + 1 : index;
  const isFree = at < (lengthOf(round) ?? 0) && !round.steps[at]?.outcome;
  return review && isFree && due.includes(id) && !ids.includes(id)
    ? { round: { ...round, steps: [...round.steps.slice(0, at), review] }, index: at }
    : { round, index };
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
  now: number,
): RoundPlace {
  const own = kept.filter(({ sitting }) => sitting !== "guest");
  const start = { round: fresh, index: 0 };
  if (fresh.kind === "set") {
    const earlier = (isChosen ? own : kept).find((round) => round.href === fresh.href && isBegun(round));
    if (earlier && (isChosen || !isFinished(earlier))) return placeReached(earlier);
    return earlier || hasCounted(learner, attemptAt(fresh, 0))
      ? { ...start, round: { ...fresh, sitting: "guest" } }
      : start;
  }
  const open = own.filter((round) => !isFinished(round));
  if (fresh.kind !== "single") {
    const practice = open.find((round) => round.kind === fresh.kind && isBegun(round));
    return practice ? withReviewFirst(placeReached(practice), fresh, dueReviews(learner, now)) : start;
  }
  // A browser that restarts may reopen practice by the link of the puzzle that it had reached.
  const reopened = open.find(
    ({ steps, reached, kind }) =>
      (kind === "practice" || kind === "streak") &&
      steps[reached]?.cells === fresh.steps[0]?.cells &&
      steps[reached]?.turn === fresh.steps[0]?.turn,
  );
  return reopened ? placeReached(reopened) : start;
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

/** The next puzzle, chosen only now so that it answers to the last, or else the summary. */
export function nextPlace(
  place: RoundPlace,
  learner: LearnerRecord,
  now: number,
  random: Random,
): RoundPlace {
  const { round } = place;
  const index = place.index + 1;
  if (isLast(place) || index < round.steps.length) return { round, index };
  const seen = round.steps.map((step) => puzzleId(puzzleOf(step)));
  const puzzle =
    round.kind === "streak" ? streakPuzzle(seen, random) : practicePuzzle(learner, seen, now, random);
  return { round: { ...round, steps: [...round.steps, stepOf(puzzle)] }, index };
}
