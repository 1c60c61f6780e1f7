// What is particular to a kind. Whether its verdicts are true is held against the oracles with the coach and the puzzles.
import { describe, expect, it } from "vitest";
import { explainMove } from "../../../lib/coach/explain.ts";
import { reasonFacts } from "../../../lib/coach/facts.ts";
import { LINES } from "../../../lib/game/lines.ts";
import { legalMoves } from "../../../lib/game/position.ts";
import { QUESTION_TAGS } from "../../../lib/learn/questions.ts";
import { poolOf } from "../../../lib/puzzles/pools.ts";
import { huntOf } from "../../../lib/question/hunts.ts";
import { KINDS } from "../../../lib/question/kinds.ts";
import { bestMoves } from "../../../lib/solver/solver.ts";
import { flip, hasLine, put, solved } from "../../support/naive.ts";
import { position, text, X_FIRST } from "../../support/positions.ts";
import { goAt, tryMoves } from "../../support/questions.ts";

const markings = ({ replies }) => replies.map(({ marking }) => marking);
const BLOCK = position("XX--O----");

describe("a move", () => {
  it("is accepted exactly when it is best, and every losing one is played out to the loss", () => {
    const faults = X_FIRST.flatMap((start) =>
      legalMoves(start).flatMap((square) => {
        const { replies, last } = tryMoves(start, square);
        const isRight = replies[0].marking === "right";
        const them = flip(start.turn);
        const isLost = solved(put(text(start), square, start.turn), them).result === them;
        const isSound =
          isRight === bestMoves(start).includes(square) && (isRight || hasLine(text(last), them) === isLost);
        return isSound ? [] : `${text(start)} ${square}`;
      }),
    );
    expect(faults.slice(0, 5)).toEqual([]);
  });

  it("is no miss when it is a slower win, and can be taken back", () => {
    const slower = tryMoves(position("XXOOX-O--", "x"), 6);
    expect([markings(slower), slower.last.phase, slower.last.canRetry]).toEqual([["slower"], "asking", true]);
    expect(tryMoves(BLOCK, 9, "retry").scenes).toEqual(tryMoves(BLOCK).scenes);
  });

  it("keeps the full reason one tap away, and does not show a win that was missed", () => {
    const { first } = tryMoves(position("XX-OO----"), 6);
    expect(first.remark.more).toEqual(reasonFacts(explainMove(position("XX-OO----"), 6)));
    expect(first.annotations.highlights).toEqual([]);
  });

  it("can be made during a punishment, where a tap on the wrong move only takes it back", () => {
    for (const { position: start } of ["block", "stop-fork", "fork"].flatMap(poolOf)) {
      const best = bestMoves(start);
      for (const wrong of legalMoves(start).filter((square) => !best.includes(square))) {
        expect(tryMoves(start, wrong).scenes.filter(({ isClosed }) => isClosed)).toEqual([]);
        for (const square of best) expect(markings(tryMoves(start, wrong, square))[1]).toBe("right");
        const takenBack = tryMoves(start, wrong, wrong);
        expect([takenBack.replies.length, text(takenBack.last)]).toEqual([1, text(start)]);
      }
    }
  });

  it("on a taken square is refused, and is no answer", () => {
    const { replies, last } = tryMoves(BLOCK, 5);
    expect([replies, last.remark.title.tag, text(last)]).toEqual([[], "coach.title.taken", text(BLOCK)]);
  });

  it("is lit in a lesson after the second miss", () => {
    const lit = (lightsUp, ...taps) =>
      goAt({ kind: "move", position: BLOCK, lightsUp }, ...taps, "retry").last.annotations.highlights;
    expect([lit(true, 9), lit(true, 9, 8), lit(false, 9, 8)]).toEqual([[], [{ squares: [3] }], []]);
  });

  it("keeps its hint after a wrong move, and loses it after a right one", () => {
    const start = position("XO--X---O");
    expect(tryMoves(start, "hint", "hint", "hint", 8, "retry").last.annotations.best).toHaveLength(1);
    expect(tryMoves(start, "hint", "hint", "hint", 7).last.annotations.best ?? []).toEqual([]);
  });

  it("is revealed on the board that was asked about, whatever was played out on it", () => {
    const { scenes } = tryMoves(BLOCK, 9, "reveal");
    expect(scenes.map((scene) => [text(scene), scene.annotations.best])).toEqual([[text(BLOCK), [3]]]);
    expect(tryMoves(BLOCK, 9, "reveal", "reveal").scenes).toEqual(tryMoves(BLOCK).scenes);
  });
});

describe("a hunt", () => {
  const hunt = QUESTION_TAGS.Find.read;

  it.each([
    [{ goal: "safe", position: "X---O---X" }, [2, 4, 6, 8]],
    [{ goal: "safe", position: "O---X---X" }, [3, 7]],
    [{ goal: "forks", mark: "x", position: "X---O---X" }, [3, 7]],
    [{ goal: "threats", mark: "x", position: "XX--O----" }, [3]],
    [{ goal: "twins", square: "3", moves: "1" }, [3, 7]],
    [{ goal: "taken-square", position: "X---O----" }, [1, 5]],
  ])("%j has the targets %j", (given, targets) => expect(huntOf(hunt(given)).targets).toEqual(targets));

  it("is taken up where it was left, and starts afresh once finished", () => {
    const question = hunt({ goal: "twins", position: "X---O---X", square: "2" });
    expect(goAt(question, 2, 3, 2, 4).replies.at(-1)).toMatchObject({ found: [2, 4], isSolved: false });
    const { replies, last } = goAt({ ...question, found: [2, 4, 6] }, 8, 3);
    expect([replies, last.phase]).toMatchObject([[{ found: [], isSolved: true }], "solved"]);
  });
});

it("the search for lines counts each once, and refuses two squares that no line joins", () => {
  const search = (...taps) => goAt({ kind: "lines" }, ...taps);
  expect(search(1, 6).last.remark.text[0].tag).toBe("tasks.lines.never-bends");
  expect(search(1, 2, 3, 3, 2, 1).last.gallery.filter(({ label }) => label)).toHaveLength(1);
  const { replies } = search(...LINES.flatMap((line) => line.squares));
  expect(replies.map(({ isSolved }) => isSolved)).toEqual([...Array(7).fill(false), true]);
  expect(goAt({ kind: "lines", found: [1, 2, 3, 4, 5, 6, 7] }, ...LINES[7].squares).last.phase).toBe(
    "solved",
  );
});

it("a choice can be tried only once, and a tap on its board is no answer", () => {
  expect(markings(goAt(KINDS.choice.example, 1, 1, 9, 2, 3))).toEqual(["wrong", "right"]);
  const { replies, last } = goAt(KINDS.winner.example, "tap-board");
  expect([replies, last.remark.title.tag]).toEqual([[], "tasks.no-move.title"]);
});

it("a guess stands, and says nothing of how it went until the answer is revealed", () => {
  const { example } = KINDS.guess;
  const guessed = goAt(example, 2, 1);
  expect([guessed.replies, guessed.last.remark]).toMatchObject([
    [{ marking: "wrong", isSecret: true }],
    undefined,
  ]);
  expect([1, 2].map((at) => goAt(example, at, "reveal").last.remark.tone)).toEqual(["good", "neutral"]);
  expect(goAt({ ...example, isTold: true }, 2).last.phase).toBe("solved");
});
