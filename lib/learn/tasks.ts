import { filmOf, type Frame } from "../coach/demo.ts";
import { highlightLines } from "../coach/highlights.ts";
import { annotate } from "../coach/overlays.ts";
import type { Annotations } from "../game/annotations.ts";
import { LINES } from "../game/lines.ts";
import { parseMoves } from "../game/notation.ts";
import { orThrow } from "../game/parsed.ts";
import { endingOf, isOver, play, type Position, type Result } from "../game/position.ts";
import { emptyState } from "../game/rules.ts";
import { GAMES } from "../games/games.ts";
import { solve, VARIANT_IDS, type VariantId } from "../games/solvers.ts";
import { OPPONENT_IDS } from "../players/ladder.ts";
import { OPPONENTS } from "../players/opponents.ts";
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
  type Attributes,
} from "./attributes.ts";
import { meetsGoal, type Challenge } from "./challenge.ts";
import { readRules, type CardList } from "../labs/cards/list.ts";
import { searchAs } from "../labs/cards/search.ts";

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
  return filmOf(start, orThrow(parseMoves(start, required(given, "play"))));
}

export function wordsWith<Word extends string>(given: Attributes, known: readonly Word[]): Word[] {
  // eslint-disable-next-line es-x/no-array-prototype-with -- an attribute of the tag, not the array method
  return listIn(given.with).map((name) => oneOf(name, known));
}

function canMeetGoal(challenge: Challenge, position: Position): boolean {
  const ending = endingOf(position);
  if (ending) return meetsGoal(challenge, ending);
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
    isGentle: wordsWith(given, ["gentle"]).length > 0,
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
  return wordsWith(given, VIEW_OPTIONS);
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
