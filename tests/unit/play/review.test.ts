import { describe, expect, test } from "vitest";
import { playVoice } from "../../../components/play/voice.ts";
import { explainMove } from "../../../lib/coach/explain.ts";
import { SQUARES } from "../../../lib/game/board.ts";
import { emptyPosition, endingOf, legalMoves, play, positionKey } from "../../../lib/game/position.ts";
import { pick, seeded } from "../../../lib/game/random.ts";
import { warningFor } from "../../../lib/play/remarks.ts";
import { canTryAgain, lessonAt, lessonFor, reviewOf, turningFact } from "../../../lib/play/review.ts";
import { moveName } from "../../../lib/text/forms.ts";
import { flip, forkSquares, put, solved, winningSquares } from "../../support/naive.ts";
import { position, text, UNFINISHED } from "../../support/positions.ts";

const said = (facts) => facts && playVoice.say(facts);

const SLOW = { timeout: 120_000 };
const EVERY_MOVE = UNFINISHED.flatMap((at) =>
  legalMoves(at).map((square) => {
    const [board, me, them] = [text(at), at.turn, flip(at.turn)];
    const after = put(board, square, me);
    const results = { before: solved(board, me).result, after: solved(after, them).result };
    return { at, square, board, after, me, them, results, isMistake: results.before !== results.after };
  }),
);
const faultsAmong = (isSound) =>
  EVERY_MOVE.filter((move) => !isSound(move)).map(({ at, square }) => `${positionKey(at)} ${square}`);
const review = (moves) => reviewOf({ start: emptyPosition(), moves: [...moves].map(Number) });

describe("the warning", () => {
  const CLAIMS = [
    [/finish a line right now/, ({ board, me }) => winningSquares(board, me).length > 0],
    [/let . finish/, ({ after, them }) => winningSquares(after, them).length > 0],
    [/give . two ways/, ({ after, them }) => forkSquares(after, them).length > 0],
    [
      /would make . block/,
      ({ after, me, them }) => forkSquares(after, them).includes(winningSquares(after, me)[0]),
    ],
    [/leave . a sure way/, ({ results, them }) => results.after === them],
    [/You have a sure win/, ({ results, me }) => results.before === me],
  ];

  test("comes before every mistake and no other move, is true, and names no square", SLOW, () => {
    const faults = faultsAmong((move) => {
      const warning = said(warningFor(move.at, move.square)?.text)?.toLowerCase();
      if (!warning) return !move.isMistake;
      const named = SQUARES.map((square) => moveName(square)).filter((name) => warning.includes(name));
      const [, holds] = CLAIMS.find(([claim]) => new RegExp(claim, "i").test(warning));
      return move.isMistake && holds(move) && named.length === 0;
    });
    expect(faults).toEqual([]);
  });
});

describe("the review", () => {
  test("every mistake can be tried again, and has a lesson that fits the board", SLOW, () => {
    const FITS = {
      "take-the-win": ({ board, me }) => winningSquares(board, me).length > 0,
      blocks: ({ after, them }) => winningSquares(after, them).length > 0,
      forks: ({ board, me }) => forkSquares(board, me).length > 0,
      "beating-people": ({ results, me }) => results.before === me,
      openings: ({ board }) => board.replaceAll("-", "").length === 1,
      "stopping-forks": ({ results, after, them }) =>
        results.after === them && winningSquares(after, them).length === 0,
    };
    const faults = faultsAmong((move) => {
      if (!move.isMistake) return true;
      const explanation = explainMove(move.at, move.square);
      return canTryAgain(explanation) && FITS[lessonFor(explanation)](move);
    });
    expect(faults).toEqual([]);
  });

  test.for([
    ["XX-OO----", 6, "take-the-win", true],
    ["XXOOX-O--", 6, "take-the-win", true],
    ["XX--O----", 9, "blocks", true],
    ["X---O---X", 3, "stopping-forks", true],
    ["X--------", 2, "openings", true],
    ["------O-X", 5, "beating-people", true],
    ["OX--O----", 3, "blocks", false],
    ["OX--O----", 9, null, false],
  ])("in %s, square %i leads to the lesson %s", ([board, square, lesson, mayRetry]) => {
    const explanation = explainMove(position(board), square);
    expect([lessonFor(explanation), canTryAgain(explanation)]).toEqual([lesson, mayRetry]);
  });

  test("the deciding move is the one after which the result never changed", SLOW, () => {
    const random = seeded(7);
    for (let game = 0; game < 500; game += 1) {
      const positions = [emptyPosition(pick(["X", "O"], random))];
      const moves = [];
      while (!endingOf(positions.at(-1))) {
        moves.push(pick(legalMoves(positions.at(-1)), random));
        positions.push(play(positions.at(-1), moves.at(-1)));
      }
      const ending = endingOf(positions.at(-1));
      const lastOpen = positions.findLastIndex((at) => solved(text(at), at.turn).result !== ending);
      expect(reviewOf({ start: positions[0], moves }).deciding ?? -1).toBe(lastOpen);
    }
  });

  test("it blames the move that allowed the fork, not the last one", () => {
    const trapped = review("1593748");
    expect([3, 5].map((index) => turningFact(trapped, index))).toEqual([
      { tag: "play.review.decided" },
      null,
    ]);
    expect(lessonAt(trapped, 0)).toBe("stopping-forks");
  });

  test("a faultless draw has no deciding move", () => {
    const drawn = review("159287364");
    expect(drawn.deciding).toBeNull();
    expect(turningFact(drawn, 8)).toEqual({ tag: "play.review.flawless" });
    expect(lessonAt(drawn, 8)).toBe("always-a-draw");
  });
});
