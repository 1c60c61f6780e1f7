// The one way into a learner's record. Only pages that count events may import this, because ts-fsrs comes with it.
import { FSRSAlgorithm, Rating } from "ts-fsrs";
import type { Cell } from "../game/board.ts";
import { digestOf } from "../game/canonical.ts";
import type { Position } from "../game/position.ts";
import { checkSetup } from "../game/setup.ts";
import { puzzleId, questionKey } from "../puzzles/puzzle.ts";
import { moveThemeOf } from "../puzzles/themes.ts";
import { withCounts, type Counts } from "./counts.ts";
import { PLACEMENT } from "./course.ts";
import { isEvidence, type Answer, type LearnerEvent } from "./events.ts";
import type { LearnerRecord, PatternReview } from "./format.ts";
import { unaidedGoals, withDone, withSlips } from "./learner.ts";
import { skillOf, withAnswers } from "./mastery.ts";
import { withHistory } from "./merge.ts";
import { DAY, withReviews } from "./reviews.ts";
import { hasAttempt, stampOf } from "./stamps.ts";

const fsrs = new FSRSAlgorithm({ enable_fuzz: false, maximum_interval: 365 });

function positionOn(board: string | null): Position | null {
  const setup = board && checkSetup([...board.slice(0, 9)] as Cell[], board.endsWith("x") ? "X" : "O");
  return setup && setup.ok ? setup.value : null;
}

/** A pattern that was missed, or needed a hint, is due again at once. One that was right waits as FSRS says. */
function reviewAfter(memory: PatternReview["memory"], isRight: boolean, now: number): PatternReview {
  // A clock that was set back must not make the time since the last answer negative.
  const days = memory ? Math.max(0, Math.round((now - memory.at) / DAY)) : 0;
  // A mistake from a game has no memory yet, but it was a lapse all the same.
  const before = memory ?? (isRight ? fsrs.next_state(null, 0, Rating.Again) : null);
  const state = fsrs.next_state(before, days, isRight ? Rating.Good : Rating.Again);
  const due = isRight ? now + fsrs.next_interval(state.stability, days) * DAY : now;
  return { due, memory: { at: now, ...state } };
}

function withAnswer(record: LearnerRecord, event: LearnerEvent & Answer): LearnerRecord {
  const { skill: theme, outcome, at } = event;
  const position = positionOn(event.board);
  if (!theme || !position || !isEvidence(outcome)) return record;
  const [isRight, stamp, id] = [outcome === "right", stampOf(event), puzzleId({ theme, position })];
  const skill = withAnswers(skillOf(record, theme), [[stamp, isRight ? "1" : "0"]]);
  const tried = { ...record, skills: { ...record.skills, [theme]: skill } };
  const review = record.reviews[id];
  return isRight && !review
    ? tried
    : withReviews(tried, { [id]: { ...reviewAfter(review?.memory ?? null, isRight, at), stamp } });
}

function withStepMissed(record: LearnerRecord, { activity, question, outcome }: Answer): LearnerRecord {
  const [kind, lesson] = activity.split(":");
  return kind === "lesson" && lesson && outcome === "missed"
    ? withSlips(record, { [lesson]: [question] })
    : record;
}

function withSlip(record: LearnerRecord, position: Position | null, event: LearnerEvent): LearnerRecord {
  const theme = position && moveThemeOf(position);
  if (!theme) return record;
  const id = puzzleId({ theme, position });
  const memory = record.reviews[id]?.memory ?? null;
  return withReviews(record, { [id]: { due: event.at, memory, stamp: stampOf(event) } });
}

function withEffect(record: LearnerRecord, event: LearnerEvent): LearnerRecord {
  switch (event.kind) {
    case "answer":
      return withAnswer(withStepMissed(record, event), event);
    case "move":
      return event.outcome === "missed" ? withSlip(record, positionOn(event.board), event) : record;
    case "step":
      return withDone(
        { ...record, checks: { ...record.checks, [event.lesson]: event.checks } },
        { [event.lesson]: [event.step] },
      );
    case "placed":
      return withDone(record, { [PLACEMENT]: [event.lesson] });
    case "pass":
      return { ...record, certificate: event.certificate };
    case "streak":
      return { ...record, bestStreak: Math.max(record.bestStreak, event.length) };
    case "game":
    case "vote":
      return record;
  }
}

function countsOf(event: LearnerEvent): Counts {
  if (event.kind === "answer" && event.skill && isEvidence(event.outcome))
    return { [`${event.skill}.tries`]: 1, [`${event.skill}.right`]: Number(event.outcome === "right") };
  if (event.kind !== "game") return {};
  const { opponent, outcome, isHelped } = event;
  const unaided = isHelped ? 0 : unaidedGoals({ win: 0, draw: 0, loss: 0, [outcome]: 1 }, opponent);
  return { [`${opponent}.${outcome}`]: 1, [`${opponent}.unaided`]: unaided };
}

/** A puzzle that she has met in a round must not count afresh by its own link, as under "Look again". */
function ownLinkOf(event: LearnerEvent): string[] {
  if (event.kind !== "answer" || !event.skill || !/^(set|practice|streak)/.test(event.activity)) return [];
  const position = positionOn(event.board);
  const attempt = position && digestOf(questionKey({ theme: event.skill, position }));
  return attempt ? [stampOf({ ...event, attempt })] : [];
}

/** The very same record, if the event's attempt has been counted already. */
export function withEvent(record: LearnerRecord, event: LearnerEvent): LearnerRecord {
  if (hasAttempt(record, event.attempt)) return record;
  const counted = withCounts(withEffect(record, event), event.source, countsOf(event));
  return withHistory(counted, [stampOf(event), ...ownLinkOf(event)], [event]);
}
