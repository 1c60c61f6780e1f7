import { useEffect, useMemo } from "react";
import * as v from "valibot";
import type { Position } from "@/lib/game/position.ts";
import { streakEvent } from "@/lib/progress/events.ts";
import {
  isFinished,
  nextPlace,
  readPlace,
  RoundSchema,
  scoreOfRound,
  withFirstChoice,
  withStepEvent,
  type PuzzleRound,
  type RoundPlace,
  type StepEvent,
} from "@/lib/progress/practice/round.ts";
import {
  placeFor,
  placeParams,
  placeReached,
  readRequest,
  sameSet,
  startRound,
  type RoundRequest,
} from "@/lib/progress/practice/start.ts";
import { newSeed } from "@/lib/puzzles/link.ts";
import { questionKey } from "@/lib/puzzles/puzzle.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";
import { useStorageValue } from "../browser/storage.ts";
import { currentAddress, setHash, setParams, useHistoryMemo, useParams } from "../browser/url.ts";
import { countAnswer } from "../progress/answers.ts";
import {
  CLASS,
  countEvent,
  currentLearnerId,
  currentOwner,
  isMember,
  readRecordOf,
} from "../progress/store.ts";
import { workOf, type Work } from "../progress/work.ts";

/** A learner's latest rounds, newest first. */
const ROUNDS: Work<PuzzleRound[]> = { name: "rounds", schema: v.array(RoundSchema), empty: [] };
const ROUNDS_KEPT = 5;

/** The place last gone to since the page loaded. */
let lastPlace: RoundPlace | undefined;
let movedOn = false;

/** Whether the learner has asked for another puzzle since the page loaded. */
export function hasMovedOn(): boolean {
  return movedOn;
}

function roundsOf(owner: string): readonly PuzzleRound[] {
  return workOf(owner, ROUNDS).read();
}

/** The round as it now stands, since another tab or a later page may have taken it further. */
function latest(round: PuzzleRound): PuzzleRound {
  return roundsOf(round.owner).find(({ id }) => id === round.id) ?? round;
}

function keep(round: PuzzleRound): void {
  // A single puzzle is all in its link, and would only push out the round that it was opened from.
  if (round.kind === "single" || (round.owner !== CLASS && !isMember(round.owner))) return;
  workOf(round.owner, ROUNDS).change((rounds) =>
    [round, ...rounds.filter(({ id }) => id !== round.id)].slice(0, ROUNDS_KEPT),
  );
}

export function go(place: RoundPlace, replace = false): void {
  const round = { ...place.round, reached: Math.max(place.round.reached, place.index) };
  movedOn ||= !replace;
  lastPlace = { ...place, round };
  keep(round);
  setParams(placeParams(place), { replace, memo: JSON.stringify(lastPlace) });
}

function roundFor(request: RoundRequest): PuzzleRound {
  const owner = currentOwner();
  return { ...startRound(request, readRecordOf(owner), Date.now(), Math.random), owner };
}

export function startAfresh(request: RoundRequest, given?: Partial<PuzzleRound>): void {
  go({ round: { ...roundFor(request), ...given }, index: 0 });
  // A teacher's words must not follow the learner into other puzzles.
  const { pathname, search, hash } = currentAddress();
  if (request.kind !== "boards" && hash) setHash(pathname + search);
  // The buttons that lead here lie below the board on a phone.
  scrollTo(0, 0);
}

export function startForGuest(round: PuzzleRound): void {
  startAfresh(sameSet(round), { sitting: "guest" });
}

export function startAgain(round: PuzzleRound): void {
  const { id, steps } = round.firstGo ?? round;
  startAfresh(sameSet(round), { sitting: "again", name: round.name, firstGo: { id, steps } });
}

export function goOn({ round, index }: RoundPlace): void {
  if (round.kind === "single") startAfresh({ kind: "practice" });
  else go(nextPlace({ round: latest(round), index }, readRecordOf(round.owner), Date.now(), Math.random));
}

/**
 * Counts what was just done at the position `at`. The round keeps each outcome that the record gives it.
 * A slower win is a `choice` with no event, and a hint is an event with no choice.
 */
export function recordStep(place: RoundPlace, event: StepEvent | null, at: Position, choice?: number): void {
  const { index } = place;
  const before = latest(place.round);
  const { owner, sitting, kind } = before;
  const chosen = choice ? withFirstChoice(before, index, at, choice) : before;
  const round = !event
    ? chosen
    : withStepEvent(chosen, index, event, at, (attempt, puzzle, deed) => {
        if (sitting === "again") return "repeat";
        const outcome = countAnswer(sitting === "guest" ? CLASS : owner, attempt, puzzle, deed);
        // Its own link, as under "Look again", must not count it afresh, nor credit a guest's answer to the owner.
        countEvent(owner, { attempt: questionKey(puzzle), effect: (record) => record });
        return outcome;
      });
  if (round === before) return;
  if (kind === "streak" && event === "solved")
    countEvent(owner, streakEvent(`${round.id} ${index}`, scoreOfRound(round)));
  go({ round, index }, true);
}

/** It leaves history alone, because Safari refuses more than a few changes to that each second. */
export function rename({ round }: RoundPlace, name: string): void {
  keep({ ...latest(round), name });
}

function isHere({ owner }: PuzzleRound): boolean {
  return owner === CLASS || owner === currentLearnerId();
}

/** Someone who opens a set's link anew may be the next pupil, even where the browser keeps the history entry. */
function isOpenedAnew({ round, index }: RoundPlace): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return !lastPlace && round.kind === "set" && index >= round.steps.length && arrival?.type === "navigate";
}

/** Gives a place to a history entry that has none, or has one that is `left` by someone else. */
function arrive(params: URLSearchParams, left: RoundPlace | null): void {
  // The Present button adds an entry for the place already on show.
  const isSame = ([name, value]: [string, string | null]): boolean => params.get(name) === value;
  if (lastPlace && isHere(lastPlace.round) && Object.entries(placeParams(lastPlace)).every(isSame))
    return go({ ...lastPlace, round: latest(lastPlace.round) }, true);

  // The address of somebody else's practice holds only the puzzle that they had reached.
  const isPersonal = left?.round.kind === "practice" || left?.round.kind === "streak";
  const request = readRequest(isPersonal ? new URLSearchParams() : params, newSeed(Math.random));
  if (!request.ok) return;
  const isSwitch = left !== null && !isHere(left.round);
  const owner = currentOwner();
  go(
    placeFor(roundFor(request.value), owner === CLASS ? [] : roundsOf(owner), readRecordOf(owner), isSwitch),
    true,
  );
}

/** The card of an earlier go at the same set, if one is still kept. */
export function earlierCard({ owner, href, id }: PuzzleRound): RoundPlace | null {
  const round = roundsOf(owner).find((each) => each.href === href && each.id !== id && isFinished(each));
  return round ? { round, index: round.steps.length } : null;
}

/** A go at the same set that was left with answers in it, as by going Back to the last pupil's card. */
export function unfinishedGo({ owner, href }: PuzzleRound): RoundPlace | null {
  const round = roundsOf(owner).find(
    (each) => each.href === href && !isFinished(each) && each.sitting !== "again" && each.steps[0]?.outcome,
  );
  return round ? placeReached(round) : null;
}

/**
 * A round is its learner's work in hand. Each history entry carries its place, and a copy of the round so that
 * Back and reload work even with storage blocked.
 */
export function useRound(): { readonly place: RoundPlace | null; readonly refusal: string | null } {
  const params = useParams();
  const memo = useHistoryMemo();
  const left = useMemo(() => readPlace(memo), [memo]);
  const round = useStorageValue(() =>
    left && isHere(left.round) && !isOpenedAnew(left) ? latest(left.round) : null,
  );
  const place = left && round ? { round, index: left.index } : null;

  const isLost = round === null;
  useEffect(() => {
    if (params && isLost) arrive(params, left);
  }, [params, isLost, left]);
  useEffect(() => {
    if (left && round) lastPlace = { round, index: left.index };
  }, [left, round]);

  const request = params && !left ? readRequest(params, "") : null;
  return { place, refusal: request && !request.ok ? puzzleVoice.say(request.error.fact) : null };
}
