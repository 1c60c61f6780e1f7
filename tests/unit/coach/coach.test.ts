import { describe, expect, it } from "vitest";
import { captionFacts, demoOf } from "../../../lib/coach/demo.ts";
import { explainMove } from "../../../lib/coach/explain.ts";
import { fullFacts, reasonFacts } from "../../../lib/coach/facts.ts";
import { faringOf } from "../../../lib/coach/hands.ts";
import { fullHighlights } from "../../../lib/coach/highlights.ts";
import { hintFor } from "../../../lib/coach/hints.ts";
import { ideaOf, yourMoveRemark } from "../../../lib/coach/learner.ts";
import {
  adviceRemark,
  didFact,
  judgedFact,
  outlookFact,
  stateFact,
  toneOf,
  verdictFact,
} from "../../../lib/coach/remarks.ts";
import { refusalRemark } from "../../../lib/coach/tap.ts";
import { endingOf, legalMoves } from "../../../lib/game/position.ts";
import { hintIn } from "../../../lib/games/advice.ts";
import { commentaryOn, learnerCommentaryOn, plainCommentaryOn } from "../../../lib/games/commentary.ts";
import { STANDARD } from "../../../lib/games/standard.ts";
import { warningFor } from "../../../lib/play/remarks.ts";
import { rateFromTable } from "../../../lib/solver/solver.ts";
import { coachVoice } from "../../../lib/text/coach.ts";
import { faultIn } from "../../support/coach-claims.ts";
import { linesNamedIn, untruthIn } from "../../support/coach-reading.ts";
import { listener, STANDARD_TAGS, testTruth } from "../../support/coach-truth.ts";
import { randomGames } from "../../support/games.ts";
import { NAIVE_GAMES, sceneOf } from "../../support/naive-games.ts";
import { flip, forkSquares, put, solved } from "../../support/naive.ts";
import { EVERY_POSITION, position, text, UNFINISHED } from "../../support/positions.ts";
import { tryMoves } from "../../support/questions.ts";

const { say } = coachVoice;
const said = new Map();
function fullText(move) {
  if (!said.has(move)) said.set(move, say(fullFacts(move)));
  return said.get(move);
}
const verdictLabel = (move) => say(verdictFact(move));
const spotOf = (state) => NAIVE_GAMES.standard.at(text(state), state.turn);

const EVERY_MOVE = UNFINISHED.flatMap((before) =>
  legalMoves(before).map((square) => explainMove(before, square)),
);
const name = (move) => `${text(move.before)} ${move.before.turn} ${move.square}`;
const failing = (test) =>
  EVERY_MOVE.filter((move) => !test(move))
    .map(name)
    .slice(0, 5);

const { heard, hear } = listener();

/** "Show me" for each move of X's. O's are the same with the marks changed over, so a sample does. */
const DEMOS = new Map(
  EVERY_MOVE.filter((move, index) => move.before.turn === "X" || index % 20 === 0).map((move) => [
    move,
    demoOf(move),
  ]),
);

for (const move of EVERY_MOVE) {
  const { before, square } = move;
  const scene = sceneOf(spotOf(before), square);
  hear(scene, [
    judgedFact(before, square, move),
    // With the full reason in its `more`.
    yourMoveRemark(move),
    ideaOf(move).fact,
    verdictFact(move),
    didFact({ before, move: square }),
    captionFacts(before, square),
  ]);
  if (move.verdict === "mistake") hear(scene, warningFor(before, square));

  const [opening, ...frames] = DEMOS.get(move) ?? [];
  hear({ ...scene, now: scene.before }, opening?.caption);
  frames.reduce((spot, { position: shown, caption }) => {
    const played = spot.moves.find((each) => spot.after(each) === spotOf(shown));
    hear(sceneOf(spot, played), caption);
    return spotOf(shown);
  }, scene.before);
}

for (const state of EVERY_POSITION) {
  const spot = spotOf(state);
  hear(sceneOf(spot), stateFact(state));
  for (const tapped of [1, 5, 8]) hear(sceneOf(spot, undefined, { tapped }), refusalRemark(state, tapped));
  if (spot.ending) continue;
  // The presenter's question is put together in a component, from the side to move.
  hear(sceneOf(spot), [outlookFact(state), { tag: "coach.title.question", turn: state.turn }]);
  const hints = [1, 2, 3].map((step) => hintFor(state, step));
  const [square] = hints[2].annotations.best;
  hints.forEach(({ remark }, index) => hear(sceneOf(spot, square, { step: index + 1 }), remark));
  hear(sceneOf(spot, square), [adviceRemark(state), hintIn(STANDARD, rateFromTable, state)]);
}

// What only arranges the facts above is heard along seeded games.
for (const { states, moves } of randomGames(STANDARD.rules, 100, 5)) {
  moves.forEach((square, index) => {
    const start = states[index];
    const scene = sceneOf(spotOf(start), square);
    for (const commentOn of [commentaryOn, learnerCommentaryOn, plainCommentaryOn]) {
      const { remark, footnote } = commentOn(STANDARD, rateFromTable, { start, moves: [square] }, ["best"]);
      hear(scene, [remark, footnote]);
    }
    const hands = [...moves.slice(index), square];
    hear({ ...scene, hands }, faringOf(start, hands));

    const { first, last } = tryMoves(start, square);
    hear(scene, first.remark);
    if (first.phase === "replying") {
      const reply = scene.after.moves.find((each) => scene.after.after(each) === spotOf(last.position));
      hear(sceneOf(scene.after, reply), last.remark);
    } else if (last.footnote) {
      hear(sceneOf(spotOf({ cells: last.cells, turn: start.turn })), last.footnote);
    }
  });
}

const trapsSetBy = ({ board, turn }, square) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((reply) => {
    const next = put(board, square, turn);
    return next[reply - 1] === "-" && solved(put(next, reply, flip(turn)), turn).result === turn;
  }).length;

describe("in the standard game", () => {
  testTruth(heard, STANDARD_TAGS, [
    {
      why: "without “Now” the sentence says less, and with it only that this move lost the game",
      for: ["coach.they-finish isNew", "coach.they-fork isNew", "coach.they-threaten-then-fork isNew"],
      holds: (_, isNew, { before, them }) => !isNew || solved(before.board, before.turn).result !== them,
    },
    {
      why: "there was a second way to win just as fast",
      for: ["coach.you.could-finish finished", "coach.you.could-take better"],
      holds: (_, other, { before: { board, turn } }) =>
        (typeof other === "number" ? [other] : other[0].squares).some(
          (square) =>
            board[square - 1] === "-" &&
            solved(put(board, square, turn), flip(turn)).result === turn &&
            solved(put(board, square, turn), flip(turn)).plies === solved(board, turn).plies - 1,
        ),
    },
    {
      why: "the hinted square is on that line too",
      for: ["hints.look-along look", "hints.any-line look"],
      holds: (_, { squares }, { move }) => squares.includes(move),
    },
    {
      why: "the other square sets just as many traps for whoever moves next",
      for: ["reasons.most-traps better"],
      holds: ([named], [other], { now }) => trapsSetBy(now, other) === trapsSetBy(now, named),
    },
    {
      why: "the other square sets just as many traps",
      for: ["coach.trickier better"],
      holds: ([named], others, { before }) =>
        others.every((square) => trapsSetBy(before, square) === trapsSetBy(before, named)),
    },
    {
      why: "after the forced block there is a second square that forks",
      for: [
        "coach.threatens-then-forks fork",
        "coach.they-threaten-then-fork fork",
        "coach.better-threatens-then-forks fork",
      ],
      holds(_, fork, scene, { reply, better, block }) {
        const { board, turn } = reply ? scene.after : scene.before;
        return forkSquares(
          put(put(board, reply ?? better ?? scene.move, turn), block, flip(turn)),
          turn,
        ).includes(fork);
      },
    },
  ]);

  it("an unknown tag fails, and so does an argument that no check reads", () => {
    const [{ fact, scene }] = heard.get("coach.blocks");
    expect(faultIn({ tag: "coach.prefers" }, scene)).toBe("unknown tag");
    expect(faultIn({ ...fact, square: 3 }, scene)).toBe("unchecked square");
  });
});

describe("for every legal move, with either starter, the coach", () => {
  it("has something to say", () => {
    expect(EVERY_MOVE).toHaveLength(2 * 16_167);
    expect(failing((move) => say(reasonFacts(move)).length > 15)).toEqual([]);
  });

  it("says only what is true, and nothing that stays true with X and O swapped", () => {
    const paragraphs = [...new Map(EVERY_MOVE.map((move) => [fullText(move), move]))];
    const untruth = (words, move) => untruthIn(words, text(move.before), move.before.turn, move.square);
    expect(paragraphs.flatMap(([words, move]) => untruth(words, move) ?? []).slice(0, 8)).toEqual([]);
    const stillTrue = paragraphs.filter(([words, move]) => {
      const swapped = words.replace(/\b[XO]\b/g, flip);
      return swapped !== words && untruth(swapped, move) === null;
    });
    expect(stillTrue.map(([words]) => words).slice(0, 8)).toEqual([]);
  });

  it("calls a move a mistake exactly when it worsens the result, and never praises one", () => {
    const FAULTS = /^(missed-|allows-|forces-fork|failing-fork)/;
    expect(
      failing((move) => {
        const { turn } = move.before;
        const worsens =
          solved(put(text(move.before), move.square, turn), flip(turn)).result !==
          solved(text(move.before), turn).result;
        return worsens
          ? verdictLabel(move) === "Mistake" && toneOf(move) === "bad" && FAULTS.test(move.reason.tag)
          : verdictLabel(move) !== "Mistake";
      }),
    ).toEqual([]);
  });

  it("draws every line that it names", () => {
    expect(
      failing((move) => {
        const drawn = fullHighlights(move).map(({ squares }) => squares.join(""));
        return linesNamedIn(fullText(move)).every((line) => drawn.includes(line.join("")));
      }),
    ).toEqual([]);
  });

  it("shows a game that ends as it said", () => {
    expect(
      failing((move) => {
        if (move.before.turn === "O") return true;
        const showsMissedWin = "missed" in move.reason && move.outcome !== "loss";
        return endingOf(DEMOS.get(move).at(-1).position) === (showsMissedWin ? "X" : move.result);
      }),
    ).toEqual([]);
  });
});

it("the checker of sentences catches a false one", () => {
  expect(untruthIn("That blocks the top row.", "XX--O----", "O", 3)).toBeNull();
  expect(untruthIn("That blocks the left column.", "XX--O----", "O", 3)).toMatch(/^false/);
  expect(untruthIn("The solver prefers this.", "XX--O----", "O", 3)).toMatch(/^not understood/);
});

it.each([
  ["XX--O----", "o", 3, "block"],
  ["XX-OO----", "x", 3, "win"],
  ["XX-OO----", "x", 6, "missed-win"],
  ["XXOOX-O--", "x", 6, "slower-win"],
  ["X---O---X", "o", 3, "forces-fork"],
  ["X---O---X", "o", 2, "stop-fork-by-threat"],
  ["-X-XO----", "o", 1, "stop-fork"],
  ["-----OXXO", "x", 5, "failing-fork"],
  ["OX--O----", "x", 9, "already-lost"],
  ["XO--X---O", "x", 7, "fork"],
  ["XO-------", "x", 5, "threat-then-fork"],
  ["---------", "x", 1, "safe"],
])("in %s, %s at %i is a %s", (board, turn, square, tag) => {
  expect(explainMove(position(board, turn), square).reason.tag).toBe(tag);
});
