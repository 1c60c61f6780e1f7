// A round lives among its owner's kept rounds, and nowhere else. A history entry holds only the way to it.
import { useEffect, useMemo } from "react";
import * as v from "valibot";
import { positionKey, type Position } from "@/lib/game/position.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { withRound } from "@/lib/progress/practice/kept.ts";
import {
  nextPlace,
  placeFor,
  placeParams,
  placeReached,
  readRequest,
  sameSet,
  startRound,
  type RoundRequest,
} from "@/lib/progress/practice/start.ts";
import {
  activityOf,
  isBegun,
  isFinished,
  RoundSchema,
  scoreOfRound,
  withFirstChoice,
  withStepEvent,
  type PuzzleRound,
  type RoundPlace,
  type StepEvent,
} from "@/lib/progress/practice/round.ts";
import { newSeed } from "@/lib/puzzles/link.ts";
import { questionKey } from "@/lib/puzzles/puzzle.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";
import { useStorageValue } from "../storage/areas.ts";
import { currentAddress, setHash, setParams, useHistoryMemo, useParams } from "../address/url.ts";
import { answerTo, countAnswer, countEvent, countReply } from "../progress/counting.ts";
import { currentLearnerId, currentOwner, isMember, readRecordOf } from "../progress/store.ts";
import { CLASS } from "../storage/kept.ts";
import { workOf } from "../storage/work.ts";
import { seatedLearner } from "../stage/seat.ts";
import { stopOf } from "../stage/plan.ts";

export interface OwnedPlace extends RoundPlace {
  readonly owner: string;
}

const Pointer = v.object({
  round: v.object({ id: v.string(), owner: v.string(), kind: RoundSchema.entries.kind }),
  index: v.number(),
});
type Pointer = v.InferOutput<typeof Pointer>;

/** Where the page last was, for a history entry that something else adds. */
let lastSeen: Pointer | undefined;
let movedOn = false;

/** Whether the learner has asked for another puzzle since the page loaded. */
export function hasMovedOn(): boolean {
  return movedOn;
}

function roundsOf(owner: string): readonly PuzzleRound[] {
  return workOf(owner, KEPT.rounds).read();
}

/** The round as it now stands, since another tab may have taken it further. */
function latest({ owner, round }: OwnedPlace): PuzzleRound {
  return roundsOf(owner).find(({ id }) => id === round.id) ?? round;
}

function keep(owner: string, round: PuzzleRound): void {
  if (owner === CLASS || isMember(owner))
    workOf(owner, KEPT.rounds).change((rounds) => withRound(rounds, round));
}

function show(owner: string, { round, index }: RoundPlace, replace: boolean): void {
  movedOn ||= !replace;
  lastSeen = { round: { id: round.id, owner, kind: round.kind }, index };
  keep(owner, { ...round, reached: Math.max(round.reached, index) });
  setParams(placeParams({ round, index }), { replace, memo: JSON.stringify(lastSeen) });
}

export function go(place: OwnedPlace): void {
  show(place.owner, { ...place, round: latest(place) }, false);
}

function roundFor(request: RoundRequest): PuzzleRound {
  return startRound(request, readRecordOf(currentOwner()), Date.now(), Math.random);
}

/** For a round other than the one in the address. */
function turnTo(owner: string, place: RoundPlace, keepsWords = false): void {
  show(owner, place, false);
  // A teacher's words must not follow the learner into other puzzles.
  const { pathname, search, hash } = currentAddress();
  if (!keepsWords && hash) setHash(pathname + search);
  // The buttons that lead here lie below the board on a phone.
  scrollTo(0, 0);
}

export function startAfresh(request: RoundRequest, given?: Partial<PuzzleRound>): void {
  turnTo(currentOwner(), { round: { ...roundFor(request), ...given }, index: 0 }, request.kind === "boards");
}

export function startForGuest(round: PuzzleRound): void {
  startAfresh(sameSet(round), { sitting: "guest" });
}

export function startAgain(round: PuzzleRound): void {
  const { id, steps } = round.firstGo ?? round;
  startAfresh(sameSet(round), { sitting: "again", name: round.name, firstGo: { id, steps } });
}

export function carryOn(round: PuzzleRound): void {
  turnTo(currentOwner(), placeReached(round));
}

export function goOn(place: OwnedPlace): void {
  const { owner, round, index } = place;
  if (round.kind === "single") return startAfresh({ kind: "practice" });
  show(
    owner,
    nextPlace({ round: latest(place), index }, readRecordOf(owner), Date.now(), Math.random),
    false,
  );
}

/**
 * Counts what was just done at the position `at`. The round keeps each outcome that the record gives it.
 * A slower win is a `choice` with no event, and a hint is an event with no choice.
 */
export function recordStep(place: OwnedPlace, event: StepEvent | null, at: Position, choice?: number): void {
  const { owner, index } = place;
  const before = latest(place);
  const { sitting, kind } = before;
  const activity = activityOf(before);
  const where = { activity, question: String(index + 1) };
  const chosen = choice ? withFirstChoice(before, index, at, choice) : before;
  let isCounted = false;
  const round = !event
    ? chosen
    : withStepEvent(chosen, index, event, at, (attempt, puzzle, tried) => {
        // A fork is settled by what follows it, but the move on its own board was her first.
        const square = positionKey(puzzle.position) === positionKey(at) ? choice : chosen.steps[index]?.first;
        const asked = { ...where, given: square ? [square] : [] };
        isCounted ||= square === choice;
        if (sitting === "again") return "repeat";
        if (sitting === "own") return countAnswer(owner, attempt, puzzle, asked, tried);
        // The puzzle's own link, as under "Look again", must not credit a guest's answer to the owner.
        countEvent(owner, questionKey(puzzle), answerTo(puzzle, { ...asked, given: [] }, "shown"));
        return countAnswer(CLASS, attempt, puzzle, asked, tried);
      });
  // Only a first try counts towards a skill, but a teacher needs to know of a child who keeps on missing.
  if (event === "missed" && choice && !isCounted && sitting === "own") {
    const theme = before.steps[index]?.theme;
    countReply(owner, where, { marking: "wrong", isSolved: false, given: [choice], position: at, theme });
  }
  if (round === before) return;
  if (kind === "streak" && event === "solved")
    countEvent(owner, `${round.id} ${index}`, { kind: "streak", activity, length: scoreOfRound(round) });
  keep(owner, round);
}

export function rename(place: OwnedPlace, name: string): void {
  keep(place.owner, { ...latest(place), name });
}

function isHere({ round: { owner } }: Pointer): boolean {
  return owner === CLASS || owner === currentLearnerId();
}

function roundAt(pointer: Pointer | null | undefined): PuzzleRound | null {
  if (!pointer || !isHere(pointer)) return null;
  const round = roundsOf(pointer.round.owner).find(({ id }) => id === pointer.round.id);
  // Undoing an import may have left the round short of this entry.
  return round && pointer.index <= round.reached ? round : null;
}

/** Someone who opens a set's link anew may be the next pupil, even where the browser keeps the history entry. */
function isOpenedAnew({ kind, steps }: PuzzleRound, index: number): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return !lastSeen && kind === "set" && index >= steps.length && arrival?.type === "navigate";
}

/** Gives a place to a history entry that has none, or has one that is `left` by someone else. */
function arrive(params: URLSearchParams, left: Pointer | null): void {
  // The Present button adds an entry for the place already on show.
  const round = roundAt(lastSeen);
  const isSame = ([name, value]: [string, string | null]): boolean => params.get(name) === value;
  if (round && lastSeen && Object.entries(placeParams({ round, index: lastSeen.index })).every(isSame))
    return show(lastSeen.round.owner, { round, index: lastSeen.index }, true);

  // The address of somebody else's practice holds only the puzzle that they had reached.
  const isSwitch = left !== null && !isHere(left);
  const isPersonal = isSwitch && (left.round.kind === "practice" || left.round.kind === "streak");
  const request = readRequest(isPersonal ? new URLSearchParams() : params, newSeed(Math.random));
  if (!request.ok) return;
  const owner = currentOwner();
  // A class that comes back to a stop of its plan finds its round as it was.
  const isResumed = owner === CLASS && stopOf(params) !== undefined;
  const kept = owner === CLASS && !isResumed ? [] : roundsOf(owner);
  const place = placeFor(
    roundFor(request.value),
    kept,
    readRecordOf(owner),
    isSwitch || isResumed || seatedLearner() !== null,
    Date.now(),
  );
  show(owner, place, true);
}

/** The card of an earlier go at the same set, if one is still kept. */
export function earlierCard({ owner, round: { href, id } }: OwnedPlace): OwnedPlace | null {
  const round = roundsOf(owner).find((each) => each.href === href && each.id !== id && isFinished(each));
  return round ? { owner, round, index: round.steps.length } : null;
}

/** A go at the same set that was left with answers in it, as by going Back to the last pupil's card. */
export function unfinishedGo({ owner, round: { href } }: OwnedPlace): OwnedPlace | null {
  const round = roundsOf(owner).find(
    (each) => each.href === href && !isFinished(each) && each.sitting !== "again" && isBegun(each),
  );
  return round ? { owner, ...placeReached(round) } : null;
}

/** Her latest set or streak that was left half done. Another go at the one on show is offered only until that begins. */
export function useHalfDone(shown: PuzzleRound | null): PuzzleRound | undefined {
  const isUnderWay = ({ kind, href }: PuzzleRound): boolean =>
    shown?.kind === kind && shown.href === href && isBegun(shown);
  return useStorageValue(() =>
    roundsOf(currentOwner()).find(
      (round) =>
        (round.kind === "streak" || round.kind === "set") &&
        round.sitting === "own" &&
        isBegun(round) &&
        !isFinished(round) &&
        !isUnderWay(round),
    ),
  );
}

export function useRound(): { readonly place: OwnedPlace | null; readonly refusal: string | null } {
  const params = useParams();
  const memo = useHistoryMemo();
  const left = useMemo(() => {
    const read = v.safeParse(v.pipe(v.string(), v.parseJson(), Pointer), memo);
    return read.success ? read.output : null;
  }, [memo]);
  const round = useStorageValue(() => {
    const kept = roundAt(left);
    return kept && left && !isOpenedAnew(kept, left.index) ? kept : null;
  });
  const place = left && round ? { owner: left.round.owner, round, index: left.index } : null;

  const isLost = round === null;
  useEffect(() => {
    if (params && isLost) arrive(params, left);
  }, [params, isLost, left]);
  useEffect(() => {
    if (left && round) lastSeen = left;
  }, [left, round]);

  const request = params && !left ? readRequest(params, "") : null;
  return { place, refusal: request && !request.ok ? puzzleVoice.say(request.error.fact) : null };
}
