// Facts are judged by the sentences that they become, so a wrong argument fails, and so does a
// message that puts it in the wrong role. What puzzles borrow whole from the coach is checked to be
// the coach's, whose own tests hold it against the oracle.
import { describe, expect, test } from "vitest";
import { explainMove } from "../../../lib/coach/explain.ts";
import { reasonFacts } from "../../../lib/coach/facts.ts";
import { hintFor } from "../../../lib/coach/hints.ts";
import { positionKey } from "../../../lib/game/position.ts";
import { answersOf, questionOf } from "../../../lib/puzzles/answers.ts";
import { puzzleHint } from "../../../lib/puzzles/hints.ts";
import { poolOf } from "../../../lib/puzzles/pools.ts";
import { withMover } from "../../../lib/puzzles/puzzle.ts";
import { CHOICES, rightChoice, whyWrong } from "../../../lib/puzzles/quiz.ts";
import { MOVE_THEMES, QUIZ_THEMES } from "../../../lib/puzzles/themes.ts";
import { puzzleVoice } from "../../../lib/text/puzzles.ts";
import { flip, winningSquares } from "../../support/naive.ts";
import { text } from "../../support/positions.ts";
import { untrue } from "./claims.ts";
import { everyShown } from "./shown.ts";
import { goAt } from "../../support/questions.ts";

const { say } = puzzleVoice;
const isSame = (first, second) => JSON.stringify(first) === JSON.stringify(second);

const forBothMarks = (theme) =>
  poolOf(theme).flatMap(({ position }) => ["X", "O"].map((mark) => withMover(position, mark)));

/** An explanation without the coach's reason for the move that it names. Any other ending is left to be judged. */
function withoutReason(facts, position) {
  const square = facts.find(({ tag }) => tag === "puzzles.can-take")?.square;
  const isCoachs = square && isSame(facts.slice(2), reasonFacts(explainMove(position, square)));
  return isCoachs ? facts.slice(0, 2) : facts;
}

/** Everything that a quiz can say about a position: each passage's facts, and the scene that they describe. */
function passagesOf(theme, position) {
  const puzzle = { theme, position };
  const scene = { board: text(position), turn: position.turn };
  const [idea, look, answer] = [1, 2, 3]
    .map((step) => puzzleHint(puzzle, step).remark)
    .map(({ text, more }) => more ?? text);
  const [{ label, reason }] = answersOf(puzzle);
  const isQuiet =
    theme === "who-wins" && ["X", "O"].every((mark) => winningSquares(scene.board, mark).length === 0);
  const own = [
    [questionOf(puzzle, false).turn ?? [], label].flat(),
    idea,
    isQuiet && isSame(look, hintFor(position, 2).remark.text) ? [] : look,
    withoutReason(reason, position),
    isSame(answer, reason) ? [] : answer,
  ];
  const wrong = CHOICES.filter((choice) => choice !== rightChoice(theme, position));
  return [
    ...own.map((facts) => ({ facts, scene })),
    ...wrong.map((choice) => ({
      facts: whyWrong(theme, position, choice).text,
      scene: { ...scene, choice },
    })),
    // What the screen says to each choice, where that is not in the passages above.
    ...CHOICES.map((choice, index) => ({
      facts: goAt({ kind: "winner", ...puzzle }, index + 1).last.remark.text.filter(
        ({ tag }) => tag === "puzzles.l-shape",
      ),
      scene: wrong.includes(choice) ? { ...scene, choice } : scene,
    })),
  ];
}

/** The sentences that a fact would become if any one of its marks, or all, were swapped in the fact or in the message. */
function swapsOf(fact) {
  const sentence = say(fact);
  const roles = Object.keys(fact).filter((name) => ["X", "O"].includes(fact[name]));
  const places = [...sentence.matchAll(/\b[XO]\b/g)].map(({ index }) => index);
  return [
    ...roles.map((role) => say({ ...fact, [role]: flip(fact[role]) })),
    ...places.map((at) => sentence.slice(0, at) + flip(sentence[at]) + sentence.slice(at + 1)),
    ...(places.length > 1 ? [sentence.replace(/\b[XO]\b/g, flip)] : []),
  ];
}

describe.each(QUIZ_THEMES)("the hints, answer and replies of every %s puzzle", (theme) => {
  test("are true, in every orientation and for either mark", () => {
    const lies = everyShown(theme).flatMap((position) =>
      passagesOf(theme, position).flatMap(({ facts, scene }) =>
        untrue(facts.map(say), scene).map((sentence) => `${positionKey(position)}: ${sentence}`),
      ),
    );
    expect(lies).toEqual([]);
  });

  test("are caught out whenever X and O are swapped", () => {
    const swaps = forBothMarks(theme)
      .flatMap((position) => passagesOf(theme, position))
      .flatMap(({ facts, scene }) =>
        facts.flatMap((fact, index) =>
          swapsOf(fact).map((swapped) => ({ sentences: facts.map(say).with(index, swapped), scene })),
        ),
      );
    expect(swaps.length).toBeGreaterThan(poolOf(theme).length);
    expect(swaps.filter(({ sentences, scene }) => untrue(sentences, scene).length === 0)).toEqual([]);
  });
});

test("a quiz's hints keep the answer for the last step", () => {
  for (const puzzle of QUIZ_THEMES.flatMap(poolOf)) {
    const [idea, line, answer] = [1, 2, 3].map((step) => puzzleHint(puzzle, step));
    expect(say([...idea.remark.text, ...line.remark.text])).not.toMatch(/has won|wins|draw/);
    expect(line.annotations.highlights.length).toBeGreaterThan(0);
    expect(answer.remark.more ?? answer.remark.text).toEqual(answersOf(puzzle)[0].reason);
  }
});

test.each(MOVE_THEMES)(
  "every %s puzzle names its mover, and gives the coach's hints and reasons",
  (theme) => {
    for (const position of forBothMarks(theme)) {
      const puzzle = { theme, position };
      expect(say(questionOf(puzzle, true).turn)).toBe(`${position.turn} to move`);
      for (const step of [1, 2, 3]) expect(puzzleHint(puzzle, step)).toEqual(hintFor(position, step));
      for (const { square, reason } of answersOf(puzzle))
        expect(reason).toEqual(reasonFacts(explainMove(position, square)));
    }
  },
);
