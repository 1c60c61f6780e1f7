import coach from "#messages/coach";
import games from "#messages/games";
import reasons from "#messages/reasons";
import { describe, expect, test } from "vitest";
import { judgedFact, outlookFact, standingFact, stateFact } from "../../../lib/coach/remarks.ts";
import { tapOn } from "../../../lib/coach/tap.ts";
import { positionKey } from "../../../lib/game/position.ts";
import { emptyState, endsOf, stateKey } from "../../../lib/game/rules.ts";
import { adviceIn, hintIn } from "../../../lib/games/advice.ts";
import { commentaryOn, plainCommentaryOn } from "../../../lib/games/commentary.ts";
import { annotateIn } from "../../../lib/games/game.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { solve, VARIANT_IDS } from "../../../lib/games/solvers.ts";
import { describeSquare } from "../../../lib/text/board.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import { listener, OTHER_GAMES_TAGS, testTruth } from "../../support/coach-truth.ts";
import { allStates, randomGames, stateOf } from "../../support/games.ts";
import { NAIVE_GAMES, sceneOf, target } from "../../support/naive-games.ts";

const coachVoice = speaker(coach, games, reasons);

const ALL = ["threats", "forks", "best", "values"];

function rateFor(game) {
  const known = new Map();
  return (state) => {
    const key = stateKey(state);
    if (!known.has(key)) known.set(key, solve(game, state));
    return known.get(key);
  };
}

const SHUFFLE = ["1-4", "9-6", "4-1", "6-9"];
const REPEATS = [1, 2, 3, 7, 8, 9, ...SHUFFLE, ...SHUFFLE];
const { heard, hear } = listener();

/** The lines drawn for these reasons go through the move, and hold these marks. */
const DRAWN = {
  "reasons.quiet": () => true,
  "reasons.blocks": () => true,
  "reasons.spoils": (marks, { me, them }) => marks.includes(them) && !marks.includes(me),
  "reasons.safe": (marks, { them }) => !marks.includes(them),
};

function hearGame(id) {
  const game = GAMES[id];
  const { rules, reasoning, computers } = game;
  const rate = rateFor(id);
  const spotOf = ({ cells, turn }, history?) => NAIVE_GAMES[id].at(cells.join(""), turn, history);
  const judged = [];

  function hearState(state, spot) {
    hear(sceneOf(spot), [stateFact(state, rules), standingFact(state, rules)]);
    if (spot.ending) return;
    hear(sceneOf(spot), outlookFact(state, rate(state)));
    for (const move of rules.legalMoves(state)) {
      const [judgement, scene] = [reasoning.judge(rate, state, move), sceneOf(spot, move)];
      hear(scene, [judgedFact(state, move, judgement.scored), judgement.text]);
      judged.push({ ...judgement, scene });
    }
  }

  /** Everything else that a screen says, at one position of a game. */
  function hearScreen(state, spot, move) {
    const pieces = distinctOrigins(rules.legalMoves(state));
    for (const picked of [null, ...pieces]) {
      for (const tapped of spot.game.squares)
        hear(sceneOf(spot, undefined, { picked, tapped }), tapOn(rules, state, picked, tapped).remark);
    }
    if (move === undefined) return;
    hear(sceneOf(spot, reasoning.choose(rate, state)), [
      adviceIn(game, rate, state).remark,
      hintIn(game, rate, state),
    ]);
    for (const commentOn of [commentaryOn, plainCommentaryOn]) {
      const { remark, footnote } = commentOn(game, rate, { start: state, moves: [move] }, ["best"]);
      hear(sceneOf(spot, move), [remark, footnote]);
    }
  }

  function hearDemo(record, start) {
    reasoning.demonstrate(rate, record).reduce((spot, { position, caption }) => {
      const move = spot.moves.find((each) => spot.after(each).board === position.cells.join(""));
      hear(sceneOf(spot, move), caption);
      return spot.after(move);
    }, start);
  }

  if (rules.side === 3) for (const state of allStates(rules)) hearState(state, spotOf(state));
  const careful = (state) => computers[1].choices(state, rate);
  const records =
    rules.side === 4
      ? [...randomGames(rules, 15, 1), ...randomGames(rules, 25, 2, careful)]
      : rules.pieces
        ? [...randomGames(rules, 6, 1), { start: emptyState(rules), moves: REPEATS }]
        : randomGames(rules, 40, 1);
  for (const { start, moves } of records) {
    let [state, spot] = [start, spotOf(start, rules.pieces && [spotOf(start).key])];
    for (const [index, move] of [...moves, undefined].entries()) {
      hearState(state, spot);
      hearScreen(state, spot, move);
      if (move === undefined) break;
      if (index % 4 === 1) hearDemo({ start: state, moves: [move] }, spot);
      [state, spot] = [rules.play(state, move), spot.after(move)];
    }
  }
  return judged;
}

const distinctOrigins = (moves) => new Set(moves.flatMap((move) => endsOf(move).from ?? []));

describe.each(VARIANT_IDS.map((id) => [id, hearGame(id)]))("the coach of %s", (_, judged) => {
  test("gives a tidy reason for every move, and draws the lines that it means", () => {
    const faults = judged.flatMap(({ text: facts, reason: [{ tag }], highlights, scene }) => {
      const text = coachVoice.say(facts);
      const isClean =
        /^[A-Z].*\.$/.test(text) &&
        !/undefined|null| {2}| \.|in no move|in 0/.test(text) &&
        text.length < 230;
      const isDrawn =
        !(tag in DRAWN) ||
        highlights.every(
          ({ squares }) =>
            squares.includes(target(scene.move)) &&
            DRAWN[tag](
              squares.map((each) => scene.before.board[each - 1]),
              scene,
            ),
        );
      const isExcused = facts.some((fact) => fact.tag === "reasons.none-was-safe");
      const isFair =
        tag !== "reasons.own-line" ||
        isExcused === scene.before.moves.every((move) => scene.before.after(move).ending === scene.them);
      return isClean && isDrawn && isFair ? [] : `${scene.before.key} ${scene.move} ${tag}: ${text}`;
    });
    expect(faults.slice(0, 5)).toEqual([]);
    expect(new Set(judged.map(({ reason }) => reason[0].tag)).size).toBeGreaterThanOrEqual(7);
  });
});

/** By the product's own solver, so that this is a second opinion on the oracle's. */
function scoreOf({ game, board, turn, history = [] }, move) {
  const id = VARIANT_IDS.find((each) => NAIVE_GAMES[each] === game);
  const seenTwice = history
    .filter((key, index) => history.indexOf(key) < index)
    .map((key) => positionKey(stateOf(key.slice(0, -1), key.at(-1))));
  return solve(id, { ...stateOf(board, turn), seenTwice }).find((each) => each.move === move).score;
}

describe("in the other games", () => {
  testTruth(heard, OTHER_GAMES_TAGS, [
    {
      why: "the other move is exactly as good",
      for: ["reasons.better better", "reasons.better-sooner better", "reasons.better-longer better"],
      holds: (named, other, { before }) => scoreOf(before, named) === scoreOf(before, other),
    },
    {
      why: "the other reply wins just as soon",
      for: ["reasons.allows-fork reply", "reasons.allows-threat reply", "reasons.allows-forced-win reply"],
      holds: (named, other, { after }) => scoreOf(after, named) === scoreOf(after, other),
    },
    {
      why: "the other reply wins too, and the sentence does not say how soon",
      for: ["reasons.runs-out reply"],
      holds: (_, other, { after }) => scoreOf(after, other) > 0,
    },
    {
      why: "a second line also lacked only one mark",
      for: ["reasons.missed-win finished"],
      holds: (_, lines, { before, me }) =>
        lines.every(
          ({ squares }) =>
            before.count(squares, me) === squares.length - 1 && before.count(squares, "-") === 1,
        ),
    },
  ]);
});

test("it says nothing until the values are known", () => {
  const game = GAMES["4x4-4"];
  expect(game.reasoning.judge(() => null, emptyState(game.rules), 1)).toBeNull();
  expect(adviceIn(game, () => null, emptyState(game.rules))).toBeNull();
});

function names(game, text, turn, picked = null) {
  const state = stateOf(text, turn);
  const annotations = annotateIn(GAMES[game], rateFor(game), state, ALL);
  return state.cells.map((_, index) => describeSquare(state.cells, index + 1, { ...annotations, picked }));
}

test("in misère a line is a danger, and nothing is a threat or a fork", () => {
  const spoken = names("misere", "XX--O---O", "X");
  expect(spoken[2]).toBe("top right, empty, X danger, loses now");
  expect(spoken.join()).not.toMatch(/threat|fork/);
});

test("in Morris two in a line threaten only if the third piece can get there", () => {
  expect(names("morris", "XX-OOX-O-", "X")[2]).toMatch(/^top right, empty, X threat/);
  expect(names("morris", "XX-OO-XO-", "X")[2]).not.toMatch(/X threat/);
});

test("a slide is spoken on its piece or, once that is picked up, where it would land", () => {
  expect(names("morris", "XX-OOX-O-", "X")[5]).toMatch(
    /^middle right, X, slide to top right, best move, wins in 1, slide to bottom right/,
  );
  const picked = names("morris", "XX-OOX-O-", "X", 6);
  expect([picked[5], picked[2]]).toEqual([
    "middle right, X, picked up",
    "top right, empty, X threat, slide here, best move, wins in 1",
  ]);
});
