import { positionKey } from "../../lib/game/position.ts";
import { withEvent } from "../../lib/progress/reduce.ts";
import { eventAfter } from "../../lib/progress/stamps.ts";

let attempts = 0;

/** The record after one more deed, which is a new attempt unless `origin` names one. */
export function withDeed(record, deed, origin = {}) {
  const whole = { who: "1", at: 0, source: "here", attempt: `go ${(attempts += 1)}`, ...origin };
  return withEvent(record, eventAfter(record, deed, whole));
}

export const answer = ({ theme, position }, outcome) => ({
  kind: "answer",
  activity: "single",
  question: "1",
  board: positionKey(position),
  skill: theme,
  given: [1],
  outcome,
});
export const game = (opponent, outcome, isHelped = false) => ({
  kind: "game",
  activity: "play",
  opponent,
  outcome,
  isHelped,
});
export const slip = (position) => ({
  kind: "move",
  activity: "play",
  board: positionKey(position),
  given: [9],
  outcome: "missed",
});
export const step = (lesson, done = "check", checks = ["check"]) => ({
  kind: "step",
  activity: `lesson:${lesson}`,
  lesson,
  step: done,
  checks,
});
