import { describe, expect, test } from "vitest";
import { positionKey } from "../../../lib/game/position.ts";
import { seeded } from "../../../lib/game/random.ts";
import { answersOf, questionOf } from "../../../lib/puzzles/answers.ts";
import { puzzleHref, readPuzzle } from "../../../lib/puzzles/link.ts";
import { difficultyOf, poolOf } from "../../../lib/puzzles/pools.ts";
import { disguised, puzzleId, puzzleWithId } from "../../../lib/puzzles/puzzle.ts";
import { CHOICES, rightChoice, whyRight, whyWrong } from "../../../lib/puzzles/quiz.ts";
import { fitsTheme, MOVE_THEMES, THEMES } from "../../../lib/puzzles/themes.ts";
import { puzzleVoice } from "../../../lib/text/puzzles.ts";
import { empties, flip, forkSquares, hasLine, put, solved, winningSquares } from "../../support/naive.ts";
import { EVERY_POSITION, position, text } from "../../support/positions.ts";
import { disguises, everyShown } from "./shown.ts";
import { tryMoves } from "../../support/questions.ts";

const { say } = puzzleVoice;

function naiveMoves(board, turn) {
  const now = solved(board, turn);
  return empties(board).map((square) => {
    const { result, plies } = solved(put(board, square, turn), flip(turn));
    return { square, keeps: result === now.result, best: result === now.result && plies + 1 === now.plies };
  });
}

test("the pools have the known sizes", () => {
  expect(Object.fromEntries(MOVE_THEMES.map((theme) => [theme, poolOf(theme).length]))).toEqual({
    win: 252,
    block: 111,
    "win-or-block": 91,
    fork: 26,
    "block-and-fork": 25,
    "stop-fork": 27,
    opening: 5,
    "win-in-three": 10,
  });
});

test("a position is a find-the-move puzzle exactly when it has a wrong move", () => {
  const shown = new Set(MOVE_THEMES.flatMap(everyShown).map(positionKey));
  for (const each of EVERY_POSITION) {
    const board = text(each);
    const hasWrongMove =
      !hasLine(board, flip(each.turn)) && naiveMoves(board, each.turn).some((move) => !move.keeps);
    expect(shown.has(positionKey(each)), positionKey(each)).toBe(hasWrongMove);
    expect(MOVE_THEMES.some((theme) => fitsTheme(each, theme))).toBe(hasWrongMove);
  }
});

const CLAIMS = {
  win: ({ best, wins }) => best.join() === wins.join(),
  "win-or-block": ({ best, wins, blocks, keeps }) =>
    best.join() === wins.join() && blocks.some((square) => !keeps.includes(square)),
  block: ({ keeps, blocks, result, turn }) =>
    blocks.length === 1 && keeps.join() === blocks.join() && result !== flip(turn),
  "block-and-fork": ({ best, blocks, forks }) => best.join() === blocks.join() && forks.includes(best[0]),
  fork: ({ best, forks, blocks }) => blocks.length === 0 && best.join() === forks.join(),
  "stop-fork": ({ result, blocks, board, turn }) =>
    result === "draw" && blocks.length === 0 && forkSquares(board, flip(turn)).length > 0,
  opening: ({ result, board }) => result === "draw" && [7, 8].includes(empties(board).length),
  "win-in-three": ({ result, turn, plies, blocks }) => result === turn && plies === 5 && blocks.length === 0,
};

describe.each(MOVE_THEMES)("every %s puzzle, in every orientation and for either mark", (theme) => {
  test("is what its theme says, and lists every right answer", () => {
    for (const each of everyShown(theme)) {
      const [board, turn] = [text(each), each.turn];
      const moves = naiveMoves(board, turn);
      const squares = (key) => moves.filter((move) => move[key]).map((move) => move.square);
      const facts = {
        ...solved(board, turn),
        board,
        turn,
        best: squares("best"),
        keeps: squares("keeps"),
        wins: winningSquares(board, turn),
        blocks: winningSquares(board, flip(turn)),
        forks: forkSquares(board, turn),
      };
      expect(CLAIMS[theme](facts), positionKey(each)).toBe(true);
      expect(answersOf({ theme, position: each }).map((answer) => answer.square)).toEqual(facts.best);
    }
  });

  test("marks every move fairly, and is played out against the best defence", () => {
    for (const each of everyShown(theme)) {
      const { result, plies } = solved(text(each), each.turn);
      for (const { square, keeps, best } of naiveMoves(text(each), each.turn)) {
        const taps = [square];
        let { replies, last } = tryMoves(each, square);
        expect(replies[0].marking).toBe(best ? "right" : keeps ? "slower" : "wrong");
        if (!best || result === "draw") continue;
        while (last.phase !== "solved") {
          taps.push(naiveMoves(text(last), each.turn).find((move) => move.best).square);
          ({ replies, last } = tryMoves(each, ...taps));
        }
        expect([hasLine(text(last), each.turn), replies.length * 2 - 1]).toEqual([true, plies]);
      }
    }
  });
});

describe("the two quizzes", () => {
  test("spot the line agrees with a plain search, and a wrong answer's reply names no winner", () => {
    for (const each of everyShown("spot-the-line")) {
      const winner = ["X", "O"].find((mark) => hasLine(text(each), mark));
      expect(rightChoice("spot-the-line", each)).toBe(winner ?? "neither");
      const isFull = empties(text(each)).length === 0;
      expect(say(whyRight("spot-the-line", each).text)).toMatch(
        winner ? `${winner} has won` : isFull ? "draw" : "L shape",
      );
      for (const choice of CHOICES.filter((one) => one !== (winner ?? "neither"))) {
        const reply = whyWrong("spot-the-line", each, choice);
        expect(say(reply.text)).not.toMatch(/won/);
        expect(reply.annotations.struck).toBeUndefined();
      }
    }
  });

  test("spot the line has all 138 endings, and L shapes besides", () => {
    const boards = poolOf("spot-the-line").map((puzzle) => text(puzzle.position));
    expect(boards.filter((board) => hasLine(board, "O") || !board.includes("-"))).toHaveLength(138);
    expect(fitsTheme(position("XXOX-O---"), "spot-the-line")).toBe(true);
    expect(fitsTheme(position("X---O----"), "spot-the-line")).toBe(false);
  });

  test("who wins agrees with a plain search, and says so", () => {
    for (const each of everyShown("who-wins")) {
      const { result } = solved(text(each), each.turn);
      expect(rightChoice("who-wins", each)).toBe(result === "draw" ? "neither" : result);
      expect(say(whyRight("who-wins", each).text)).toMatch(
        result === "draw" ? /^With best play it is a draw/ : `With best play ${result} wins`,
      );
    }
  });
});

test("a puzzle's id and difficulty are the same in every disguise, and the id leads back to it", () => {
  for (const puzzle of THEMES.flatMap(poolOf)) {
    const id = puzzleId(puzzle);
    const shown = disguises(puzzle.position).map((each) => ({ ...puzzle, position: each }));
    expect(new Set(shown.map(puzzleId))).toEqual(new Set([id]));
    expect(new Set(shown.map(difficultyOf)).size).toBe(1);
    expect(puzzleWithId(id).position).toEqual(puzzle.position);
  }
  expect(["move:XXXXXXXXX", "move:---------", "chess:----O--XX"].map(puzzleWithId)).toEqual([
    null,
    null,
    null,
  ]);
});

test("all sixteen disguises turn up", () => {
  const random = seeded(1);
  const seen = Array.from({ length: 300 }, () => positionKey(disguised(position("XX--O----"), random)));
  expect(new Set(seen).size).toBe(16);
});

test("difficulty is the moves to look ahead, then the chance of a wrong guess", () => {
  const of = (theme, board, turn) => difficultyOf({ theme, position: position(board, turn) });
  expect(of("win", "XX-OO----", "x")).toBeCloseTo(1 + 4 / 5);
  expect(of("block", "XX--O----", "o")).toBeCloseTo(2 + 5 / 6);
  expect(of("stop-fork", "X---O---X", "o")).toBeCloseTo(4 + 2 / 6);
});

describe("a puzzle's link", () => {
  const read = (query) => readPuzzle(new URLSearchParams(query));

  test("leads back to every puzzle", () => {
    const random = seeded(2);
    for (const { theme, position: pattern } of THEMES.flatMap(poolOf)) {
      const posed = { puzzle: { theme, position: disguised(pattern, random) }, mixed: false };
      expect(read(puzzleHref(posed).split("?")[1]).value).toEqual(posed);
    }
  });

  test("and its question give no move theme away in mixed practice", () => {
    for (const puzzle of MOVE_THEMES.flatMap(poolOf)) {
      expect(puzzleHref({ puzzle, mixed: true })).toMatch(/^\/puzzles\/\?position=[XO-]{9}&turn=x$/);
      expect(say(questionOf(puzzle, true).prompt)).toBe("Find the best move.");
    }
  });

  test("does not ask for a fork where there is none", () => {
    expect(read("theme=fork&position=XX--O----").value).toMatchObject({
      mixed: true,
      puzzle: { theme: "block" },
    });
  });

  test.each([
    ["position=XXXOO----", "already over"],
    ["theme=who-wins&position=XXXOO----", "already over"],
    ["position=OX--O----&turn=x", "X loses there whatever is played"],
    ["position=X---O----", "Every move there keeps the draw"],
    ["position=XX--O", "Dashes at the end may have been cut off"],
    ["position=XXXX-----", "missed a turn"],
    ["theme=pin&position=XX--O----", "no theme called “pin”"],
  ])("%s is refused", (query, message) => {
    expect(say(read(query).error.fact)).toContain(message);
  });
});
