import type { CardsFact } from "#messages/cards";
import type { LearnFactsFact } from "#messages/learn-facts";
import { explainMove } from "../coach/explain.ts";
import { losingRepliesTo } from "../coach/traps.ts";
import type { Worth } from "../game/annotations.ts";
import { MARKS, other, squaresHolding, type Square } from "../game/board.ts";
import { completedLines, LINES, linesThrough } from "../game/lines.ts";
import {
  endingOf,
  isOver,
  legalMoves,
  marksPlaced,
  play,
  positionKey,
  reachableFrom,
  type Position,
  type Result,
} from "../game/position.ts";
import { mirrorGroups, shapeOf } from "../game/symmetry.ts";
import { forksOf, squaresOf, threatsOf } from "../game/tactics.ts";
import { GAMES } from "../games/games.ts";
import { CARD_IDS } from "../players/cards.ts";
import { gamesFrom, totalGames } from "../solver/counts.ts";
import { winnersMoves } from "../solver/ranking.ts";
import type { ScoredMove } from "../solver/score.ts";
import { bestMoves, rateMove, rateMoves, valueOf, type RatedMove } from "../solver/solver.ts";
import { compareSearches } from "../views/search/visits.ts";
import {
  ContentError,
  markOf,
  oneOf,
  positionOf,
  required,
  squareOf,
  type Attributes,
} from "./attributes.ts";
import { chooserOf } from "../labs/cards/remarks.ts";
import { canBeBeaten, searchBothWays } from "../labs/cards/search.ts";
import { allBoxes, boxFor } from "../labs/menace/boxes.ts";
import { OUTCOMES } from "../labs/menace/curve.ts";
import { startingBeads, USUAL_REWARDS } from "../labs/menace/machine.ts";
import { winningSums } from "./fifteen.ts";
import { rulesOf, solvedGameOf } from "./tasks.ts";

export type MeasureValue = number | string | readonly Square[] | Worth;
export type ChoiceLabel = LearnFactsFact | CardsFact;

/** What `fact="…"` names: something that a lesson may print, claim or ask. It is always computed. */
export interface Measure {
  readonly compute: (attributes: Attributes) => MeasureValue;
  /** For one with a few possible values: each, with its label as a button. */
  readonly choices?: Readonly<Record<string, ChoiceLabel>>;
}

type Measures = Readonly<Record<string, Measure>>;

function labelled(
  kind: "as-written" | "yes-or-no" | "ending" | "result" | "outcome",
  values: readonly string[],
): Measure["choices"] {
  return Object.fromEntries(values.map((value) => [value, { tag: `learn-facts.choice.${kind}`, value }]));
}

function whether(test: (given: Attributes) => boolean): Measure {
  return { compute: (given) => (test(given) ? "yes" : "no"), choices: labelled("yes-or-no", ["yes", "no"]) };
}

function movesThat(attributes: Attributes, test: (move: RatedMove) => boolean): Square[] {
  return squaresOf(rateMoves(positionOf(attributes)).filter(test));
}

/** Of one board. */
const OF_A_BOARD: Measures = {
  lines: { compute: () => LINES.length },
  "lines-through": { compute: (given) => linesThrough(squareOf(given)).length },
  "lines-finished": { compute: (given) => completedLines(positionOf(given).cells, markOf(given)).length },
  marks: { compute: (given) => squaresHolding(positionOf(given).cells, markOf(given)) },
  turn: { compute: (given) => positionOf(given).turn, choices: labelled("as-written", MARKS) },
  ending: {
    compute: (given) => endingOf(positionOf(given)) ?? "none",
    choices: labelled("ending", [...MARKS, "draw", "none"]),
  },
  result: {
    compute: (given) => valueOf(positionOf(given)).result,
    choices: labelled("result", [...MARKS, "draw"]),
  },
  "wins-in": { compute: (given) => winnersMoves(valueOf(positionOf(given))) },
  moves: { compute: (given) => legalMoves(positionOf(given)) },
  "different-moves": { compute: (given) => mirrorGroups(positionOf(given)).length },
  best: { compute: (given) => bestMoves(positionOf(given)) },
  winning: { compute: (given) => movesThat(given, (move) => move.outcome === "win") },
  drawing: { compute: (given) => movesThat(given, (move) => move.outcome === "draw") },
  losing: { compute: (given) => movesThat(given, (move) => move.outcome === "loss") },
  threats: { compute: (given) => squaresOf(threatsOf(positionOf(given).cells, markOf(given))) },
  forks: { compute: (given) => squaresOf(forksOf(positionOf(given).cells, markOf(given))) },
  outcome: {
    compute: (given) => rateMove(positionOf(given), squareOf(given)).outcome,
    choices: labelled("outcome", OUTCOMES),
  },
  reason: { compute: (given) => explainMove(positionOf(given), squareOf(given)).reason.tag },
  "losing-replies": { compute: (given) => losingRepliesTo(positionOf(given), squareOf(given)) },
  "same-shape": whether(
    (given) =>
      shapeOf(positionOf(given).cells) === shapeOf(positionOf({ position: required(given, "other") }).cells),
  ),
  "nodes-visited": {
    compute: (given) => {
      const visits = new Map(compareSearches(positionOf(given)).map((search) => [search.id, search.visits]));
      return visits.get(oneOf(required(given, "method"), [...visits.keys()])) ?? 0;
    },
  },
};

const positionsFrom = (given: Attributes): Position[] => reachableFrom(positionOf(given));
const resultOf = (given: Attributes): Result => oneOf(required(given, "result"), ["X", "O", "draw"]);

/** The chance of each ending when both sides pick any empty square. */
function randomChance(start: Position, result: Result): number {
  const chances = new Map<string, number>();
  for (const position of reachableFrom(start).reverse()) {
    const next = legalMoves(position).map((square) => chances.get(positionKey(play(position, square))) ?? 0);
    const chance = isOver(position)
      ? Number(endingOf(position) === result)
      : next.reduce((sum, each) => sum + each) / next.length;
    chances.set(positionKey(position), chance);
  }
  return chances.get(positionKey(start)) ?? 0;
}

/** Whether handing over the turn ever does better. The table has no boards with a turn missed, so this searches. */
function passingCanHelp(positions: readonly Position[]): boolean {
  const scores = new Map<string, number>();
  function score(position: Position): number {
    const ending = endingOf(position);
    if (ending) return ending === "draw" ? 0 : -1;
    const key = positionKey(position);
    const best =
      scores.get(key) ?? Math.max(...legalMoves(position).map((square) => -score(play(position, square))));
    scores.set(key, best);
    return best;
  }
  return positions.some((each) => !isOver(each) && -score({ ...each, turn: other(each.turn) }) > score(each));
}

/** Of every game from a position, which by default is the empty board. */
const OF_EVERY_GAME: Measures = {
  games: { compute: (given) => totalGames(gamesFrom(positionOf(given))) },
  "games-ending": { compute: (given) => gamesFrom(positionOf(given))[resultOf(given)] },
  positions: { compute: (given) => positionsFrom(given).length },
  "unfinished-positions": { compute: (given) => positionsFrom(given).filter((each) => !isOver(each)).length },
  shapes: { compute: (given) => new Set(positionsFrom(given).map(({ cells }) => shapeOf(cells))).size },
  "earliest-win": {
    compute: (given) =>
      Math.min(
        ...positionsFrom(given)
          .filter((each) => endingOf(each) === markOf(given))
          .map(marksPlaced),
      ),
  },
  "most-marks": {
    compute: (given) => {
      const mark = markOf(given);
      return Math.max(...positionsFrom(given).map(({ cells }) => squaresHolding(cells, mark).length));
    },
  },
  "random-percent": {
    compute: (given) => Math.round(100 * randomChance(positionOf(given), resultOf(given))),
  },
  "both-can-win": whether((given) =>
    positionsFrom(given).some(({ cells }) => MARKS.every((mark) => completedLines(cells, mark).length > 0)),
  ),
  "passing-can-help": whether((given) => passingCanHelp(positionsFrom(given))),
};

const beadsOfAKind = (given: Attributes): number => startingBeads(boxFor(positionOf(given)))[0] ?? 0;
const rewardOf = (given: Attributes): number => USUAL_REWARDS[oneOf(required(given, "result"), OUTCOMES)];

const OF_THE_LABS: Measures = {
  "card-used": {
    compute: (given) => chooserOf(rulesOf(given), positionOf(given)),
    choices: {
      ...Object.fromEntries(CARD_IDS.map((id) => [id, { tag: `cards.name.${id}` } as const])),
      guess: { tag: "learn-facts.choice.no-card" },
    },
  },
  "can-be-beaten": whether((given) => canBeBeaten(searchBothWays(rulesOf(given)))),
  sums: { compute: () => winningSums().length },
  matchboxes: { compute: () => allBoxes().length },
  "beads-of-a-kind": { compute: beadsOfAKind },
  "beads-changed": { compute: (given) => Math.abs(rewardOf(given)) },
  "beads-after": { compute: (given) => Math.max(0, beadsOfAKind(given) + rewardOf(given)) },
};

function openingOf(given: Attributes): ScoredMove {
  const { openings } = solvedGameOf(given);
  const opening = openings.find(({ move }) => String(move) === required(given, "square"));
  if (!opening) throw new ContentError({ tag: "content.not-a-square", size: openings.length });
  return opening;
}

const OF_OTHER_GAMES: Measures = {
  "game-result": { compute: (given) => solvedGameOf(given).result },
  "game-lines": { compute: (given) => GAMES[solvedGameOf(given).game].rules.lines.length },
  "game-opening": { compute: (given) => openingOf(given) },
  "game-openings": {
    compute(given) {
      const outcome = oneOf(required(given, "result"), OUTCOMES);
      return solvedGameOf(given).openings.filter((opening) => opening.outcome === outcome).length;
    },
  },
};

export const MEASURES: Measures = { ...OF_A_BOARD, ...OF_EVERY_GAME, ...OF_THE_LABS, ...OF_OTHER_GAMES };
