import type { LearnFactsFact } from "#messages/learn-facts";
import { framesOf, type Frame } from "../coach/demo.ts";
import { highlightLines } from "../coach/highlights.ts";
import { annotate } from "../coach/overlays.ts";
import { stateFact } from "../coach/remarks.ts";
import { WHY_KINDS, whyTask, type WhyTask } from "../coach/why.ts";
import type { Annotations } from "../game/annotations.ts";
import { other } from "../game/board.ts";
import { LINES } from "../game/lines.ts";
import { parseMoves } from "../game/notation.ts";
import { orThrow } from "../game/parsed.ts";
import { endingOf, isOver, play, type Position, type Result } from "../game/position.ts";
import { emptyState } from "../game/rules.ts";
import { GAMES } from "../games/games.ts";
import { solve, VARIANT_IDS, type VariantId } from "../games/solvers.ts";
import { OPPONENT_IDS } from "../players/ladder.ts";
import { OPPONENTS } from "../players/opponents.ts";
import { fitsTheme, moveThemeOf } from "../puzzles/themes.ts";
import { bestOf, type ScoredMove } from "../solver/score.ts";
import { rateMoves } from "../solver/solver.ts";
import {
  ContentError,
  listIn,
  markOf,
  oneOf,
  overlaysOf,
  positionOf,
  required,
  squareOf,
  type Attributes,
} from "./attributes.ts";
import { meetsGoal, type Challenge } from "./challenge.ts";
import { readRules, type CardList } from "../labs/cards/list.ts";
import { searchAs } from "../labs/cards/search.ts";

const EXERCISE_GOALS = [
  "win",
  "block",
  "win-or-block",
  "fork",
  "block-and-fork",
  "stop-fork",
  "opening",
  "win-in-three",
  "best",
] as const;

/** The goal must be true of the position. The accepted answers are then simply the best moves. */
export function exerciseOf(given: Attributes): { start: Position; prompt: LearnFactsFact } {
  const start = positionOf(given);
  const goal = oneOf(required(given, "goal"), EXERCISE_GOALS);
  if (rateMoves(start).every((move) => move.verdict === "best"))
    throw new ContentError({ tag: "content.nothing-to-find" });
  if (goal !== "best" && !fitsTheme(start, goal))
    throw new ContentError({ tag: "content.wrong-theme", goal, turn: start.turn });
  return { start, prompt: { tag: `learn-facts.exercise.${goal}` } };
}

/** The idea behind a board, for a learner who has just missed one like it. */
export function helpFact(position: Position): LearnFactsFact {
  const roles = { me: position.turn, them: other(position.turn) };
  return { tag: `learn-facts.help.${moveThemeOf(position) ?? "best"}`, ...roles };
}

export function whyOf(given: Attributes): WhyTask {
  const [start, square] = [positionOf(given), squareOf(given)];
  const goal = oneOf(required(given, "goal"), WHY_KINDS);
  orThrow(parseMoves(start, String(square)));
  const task = whyTask(start, square, goal);
  if (!task) throw new ContentError({ tag: "content.no-why", goal, square });
  return task;
}

/** The overlays in `show`, the lines in `lines`, and any finished line. */
export function drawingOf(given: Attributes): Annotations {
  const lines = listIn(given.lines).map((text) => {
    const line = LINES.find(({ squares }) => squares.join("") === text);
    if (!line) throw new ContentError({ tag: "content.not-a-line", text });
    return line;
  });
  return { ...annotate(positionOf(given), overlaysOf(given)), highlights: highlightLines(lines) };
}

export function replayOf(given: Attributes): Frame[] {
  const start = positionOf(given);
  const moves = orThrow(parseMoves(start, required(given, "play")));
  return [
    { position: start, annotations: annotate(start, ["threats"]), caption: [stateFact(start)] },
    ...framesOf(start, moves),
  ];
}

function canMeetGoal(challenge: Challenge, position: Position): boolean {
  if (endingOf(position)) return meetsGoal(challenge, position);
  const isYours = position.turn === challenge.you;
  const squares = isYours
    ? rateMoves(position).map((move) => move.square)
    : OPPONENTS[challenge.opponent](position);
  return squares.some((square) => canMeetGoal(challenge, play(position, square)));
}

export function challengeOf(given: Attributes): Challenge {
  const start = positionOf(given);
  const opponent = oneOf(required(given, "opponent"), OPPONENT_IDS);
  const challenge = {
    start,
    you: markOf(given),
    opponent,
    goal: oneOf(required(given, "goal"), ["win", "draw"]),
  };
  if (isOver(start) || !canMeetGoal(challenge, start))
    throw new ContentError({
      tag: "content.out-of-reach",
      me: challenge.you,
      goal: challenge.goal,
      id: opponent,
    });
  return challenge;
}

const VIEW_OPTIONS = ["fold", "best", "alpha-beta", "predict"] as const;
export type ViewOption = (typeof VIEW_OPTIONS)[number];

export function viewOptionsOf(given: Attributes): ViewOption[] {
  // eslint-disable-next-line es-x/no-array-prototype-with -- an attribute of the tag, not the array method
  return listIn(given.with).map((name) => oneOf(name, VIEW_OPTIONS));
}

/** A game, solved from its empty board with X to start. */
export interface SolvedGame {
  readonly game: VariantId;
  readonly openings: readonly ScoredMove[];
  readonly result: Result;
}

export function solvedGameOf(given: Attributes): SolvedGame {
  const game = oneOf(required(given, "game"), VARIANT_IDS);
  const openings = solve(game, emptyState(GAMES[game].rules));
  const outcome = bestOf(openings)[0]?.outcome;
  return { game, openings, result: outcome === "win" ? "X" : outcome === "loss" ? "O" : "draw" };
}

export function rulesOf(given: Attributes): CardList {
  const { rules, problem } = readRules(required(given, "rules"));
  if (problem) throw new ContentError(...problem);
  return rules;
}

export function beatableRulesOf(given: Attributes): CardList {
  const rules = rulesOf(given);
  if (!searchAs(rules, "O").defeat) throw new ContentError({ tag: "content.unbeatable" });
  return rules;
}

export function searchGoalOf(given: Attributes): "predict" | "prove" {
  return oneOf(required(given, "goal"), ["predict", "prove"] as const);
}
