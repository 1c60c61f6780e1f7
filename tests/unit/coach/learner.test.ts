// How much a learner is told at once. That it is true is the business of coach.test.ts.
import { describe, expect, test } from "vitest";
import { playVoice } from "../../../components/play/voice.ts";
import { explainMove } from "../../../lib/coach/explain.ts";
import { hintFor } from "../../../lib/coach/hints.ts";
import { hindsightOf, ideaOf, yourMoveRemark } from "../../../lib/coach/learner.ts";
import { stateFact } from "../../../lib/coach/remarks.ts";
import { isOver, legalMoves, play } from "../../../lib/game/position.ts";
import { warningFor } from "../../../lib/play/remarks.ts";
import { reviewRemark, turningFact } from "../../../lib/play/review.ts";
import { QUIZ_THEMES } from "../../../lib/puzzles/themes.ts";
import { questionVoice } from "../../../lib/text/questions.ts";
import { linesNamedIn } from "../../support/coach-reading.ts";
import { importIn, LANGUAGES } from "../../support/languages.ts";
import { text, UNFINISHED } from "../../support/positions.ts";
import { goAt, tryMoves } from "../../support/questions.ts";
import { everyShown } from "../puzzles/shown.ts";

const EVERY_MOVE = UNFINISHED.flatMap((before) =>
  legalMoves(before).map((square) => explainMove(before, square)),
);

function sayingWith(voices) {
  const sentences = new Map();
  return (fact) => {
    const key = JSON.stringify(fact);
    if (!sentences.has(key))
      sentences.set(
        key,
        voices[/^(puzzles|tasks)\./.test(fact.tag) ? "questionVoice" : "playVoice"].say(fact),
      );
    return sentences.get(key);
  };
}
const say = sayingWith({ playVoice, questionVoice });
/** Everything in the panel: the title, the text and any footnote. */
const panel = ({ title, text: facts }, footnote?) => [title, ...facts, footnote || []].flat();

function quizPanels(theme, shown) {
  const question = { kind: "winner", theme, position: shown };
  const goes = [[1], [2], [3], ["hint"], ["hint", "hint"], ["hint", "hint", "hint"]];
  return goes.map((actions) => goAt(question, ...actions).last.remark);
}

const PLACES = {
  "an exercise, at the tap": () =>
    EVERY_MOVE.map(({ before, square }) => panel(tryMoves(before, square).first.remark)),
  "an exercise, once the replies are played": () =>
    EVERY_MOVE.map(({ before, square }) => {
      const { remark, footnote } = tryMoves(before, square).last;
      return panel(remark, footnote);
    }),
  "free play": () =>
    EVERY_MOVE.map((move) => {
      const after = play(move.before, move.square);
      return panel(yourMoveRemark(move), !isOver(after) && stateFact(after));
    }),
  hints: () => UNFINISHED.flatMap((each) => [1, 2, 3].map((step) => panel(hintFor(each, step).remark))),
  warnings: () =>
    EVERY_MOVE.flatMap(({ before, square }) => warningFor(before, square) ?? []).map((each) => panel(each)),
  "the review, where any mistake may be the deciding one": () =>
    EVERY_MOVE.flatMap((move) => {
      const turning = move.verdict === "mistake" && turningFact({ moves: [move], deciding: 0 }, 0);
      return [false, true].map((isComputers) => panel(reviewRemark(move, isComputers), turning));
    }),
  quizzes: () =>
    QUIZ_THEMES.flatMap((theme) => everyShown(theme).flatMap((shown) => quizPanels(theme, shown))).map(
      (each) => panel(each),
    ),
};

test.for(Object.keys(PLACES))(
  "%s: in every language, a median of 12 words or fewer, and never above 25",
  async (place) => {
    const facts = PLACES[place]();
    for (const language of LANGUAGES) {
      const sayThere = sayingWith({
        ...(await importIn(language, "components/play/voice.ts")),
        ...(await importIn(language, "lib/text/questions.ts")),
      });
      const panels = facts
        .map((each) => each.map(sayThere).join(" "))
        .map((words) => ({ words, count: words.split(" ").length }))
        .sort((first, second) => first.count - second.count);
      const [median, longest] = [panels[panels.length >> 1], panels.at(-1)];
      expect.soft(median.count, median.words).toBeLessThanOrEqual(12);
      expect.soft(longest.count, longest.words).toBeLessThanOrEqual(25);
      expect(panels.find(({ words }) => /repl(y|ies)|respuesta/.test(words))).toBeUndefined();
    }
  },
);

describe.each([
  ["in an exercise", ideaOf],
  ["in hindsight", hindsightOf],
])("the idea %s", (_, ideaIn) => {
  test("says “you”, draws every line that it names, and draws no web", () => {
    const faults = EVERY_MOVE.filter((move) => {
      const { fact, highlights } = ideaIn(move);
      const drawn = highlights.map(({ squares }) => squares.join());
      return (
        !/\byour?\b/i.test(say(fact)) ||
        !linesNamedIn(say(fact)).every((line) => drawn.includes(line.join())) ||
        new Set(highlights.map(({ mark }) => mark)).size > 1 ||
        drawn.length > (fact.open ?? 3)
      );
    });
    expect(faults.slice(0, 3).map((move) => `${text(move.before)} ${move.square}`)).toEqual([]);
  });
});
