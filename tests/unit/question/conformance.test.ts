// What must hold of every kind of question. A kind is taken in by being in the list.
import { describe, expect, test } from "vitest";
import { SQUARES } from "../../../lib/game/board.ts";
import { pick, seeded } from "../../../lib/game/random.ts";
import { boardOf } from "../../../lib/proof/boards.ts";
import { poolOf } from "../../../lib/puzzles/pools.ts";
import { isQuiz, THEMES } from "../../../lib/puzzles/themes.ts";
import { actOf } from "../../../lib/question/act.ts";
import { afterAction, canHint, newGo, scenesOf } from "../../../lib/question/go.ts";
import { kindOf, KINDS } from "../../../lib/question/kinds.ts";
import { clickerFor } from "../../../lib/stage/clicker.ts";
import { importIn, LANGUAGES } from "../../support/languages.ts";
import { goAt, lessonQuestions } from "../../support/questions.ts";

const PUZZLES = THEMES.flatMap((theme) => poolOf(theme).slice(0, 4));
const QUESTIONS = [
  ...Object.values(KINDS).map(({ example }) => example),
  ...lessonQuestions(),
  ...PUZZLES.map(({ theme, position }) =>
    isQuiz(theme) ? { kind: "winner", theme, position } : { kind: "move", position },
  ),
  ...PUZZLES.filter(({ theme }) => !isQuiz(theme))
    .map(({ position }) => boardOf(position))
    .map(({ position, kind, right }) => ({ kind: "safe", position, need: kind, right })),
];
const VOICES = await Promise.all(
  LANGUAGES.map(async (language) => (await importIn(language, "lib/text/questions.ts")).questionVoice),
);
const TAPS = SQUARES.map((at) => ({ at }));
const resting = (question, go) => scenesOf(question, go).at(-1);

/** Every step of a few seeded goes by someone who presses anything at all. */
function* wander(question) {
  const random = seeded(7);
  const actions = [...TAPS, ...TAPS, { from: 1, at: 9 }, "hint", "reveal", "retry", "tap-board"];
  for (let run = 0; run < 4; run += 1) {
    let before = newGo(question);
    for (let step = 0; step < 10; step += 1) {
      const action = pick(actions, random);
      const { go, reply } = afterAction(question, before, action);
      yield { before, action, go, reply };
      before = go;
    }
  }
}

const RUNS = [1, 2, 3].flatMap(function runsOf(length) {
  return length === 0
    ? [[]]
    : runsOf(length - 1).flatMap((run) =>
        SQUARES.flatMap((at) => (at > (run.at(-1) ?? 0) ? [[...run, at]] : [])),
      );
});

/** Taps that answer it rightly, found by trying: the shortest run that gives a new right answer, again and again. */
function solutionOf(question, taps = []) {
  const before = goAt(question, ...taps).replies;
  if (before.some(({ isSolved, isSecret }) => isSolved || isSecret)) return taps;
  const run = RUNS.find((each) => {
    const [reply, ...more] = goAt(question, ...taps, ...each).replies.slice(before.length);
    const isNew = !before.some(({ given }) => given.join() === reply?.given.join());
    return reply?.marking === "right" && isNew && more.length === 0;
  });
  return solutionOf(question, [...taps, ...run]);
}

/** A class with a clicker, on a slide that has another after it. Whatever is played out is waited for. */
function classAt(question) {
  const room = { go: newGo(question), index: -1, hasLeft: false, hasSeenAnswer: false, replies: [] };
  function send(action) {
    const { go, reply } = afterAction(question, room.go, action);
    room.go = go;
    if (reply) room.replies.push(reply);
    const { phase, isClosed } = resting(question, go);
    room.hasSeenAnswer ||= go.isRevealed || phase === "solved" || (phase === "missed" && Boolean(isClosed));
  }
  room.clicker = () =>
    clickerFor(
      actOf(question, room.go, resting(question, room.go), send),
      room.index,
      (next) => (room.index = next),
      {
        onNext: () => (room.hasLeft = true),
      },
    );
  room.pick = (target) => {
    for (let presses = 0; room.clicker().lit !== target; presses += 1) {
      expect(presses).toBeLessThan(11);
      room.clicker().onNext();
    }
    room.clicker().onReveal();
  };
  return room;
}

describe.each(Object.keys(KINDS))("%s", (name) => {
  const questions = QUESTIONS.filter(({ kind }) => kind === name);
  const each = (title, check) => test(title, () => questions.forEach(check));

  each("is plain data, and so is every go at it", (question) => {
    const copy = JSON.parse(JSON.stringify(question));
    expect(kindOf(copy).name(copy)).toBe(kindOf(question).name(question));
    for (const { before, action, go } of wander(question))
      expect(afterAction(copy, JSON.parse(JSON.stringify(before)), action).go).toEqual(go);
  });

  each("begins by asking, with nothing given away", (question) => {
    const { scenes, first } = goAt(question);
    expect([scenes.length, first.phase, Boolean(first.isClosed), first.remark]).toEqual([
      1,
      "asking",
      false,
      undefined,
    ]);
    expect([first.annotations.best ?? [], first.annotations.values ?? []]).toEqual([[], []]);
    expect(first.choices?.filter(({ state }) => state !== "open") ?? []).toEqual([]);
  });

  each("has words in every language for whatever happens", (question) => {
    const remarks = [kindOf(question).prompt(question)];
    const facts = [];
    for (const { go } of wander(question)) {
      const { remark, footnote, choices = [], labels = [], gallery = [] } = resting(question, go);
      if (remark) remarks.push(remark);
      facts.push(
        footnote,
        ...[...choices, ...gallery].map(({ label }) => label),
        ...labels.map(({ spoken }) => spoken),
      );
    }
    for (const { tell, say } of VOICES) {
      const sentences = [
        ...remarks.map(tell).map(({ title, text }) => title + text),
        ...facts.filter(Boolean).map(say),
      ];
      expect(sentences.filter((sentence) => !sentence || /undefined|NaN|[{}]/.test(sentence))).toEqual([]);
    }
  });

  each("is solved only by a right answer, and takes none once it is closed", (question) => {
    for (const { before, go, reply } of wander(question)) {
      if (resting(question, before).isClosed) expect(reply).toBeUndefined();
      if (reply?.isSolved) expect([reply.marking, resting(question, go).phase]).toEqual(["right", "solved"]);
      expect(resting(question, go).phase).not.toBe("replying");
      expect(reply?.given.length ?? 0).toBeLessThanOrEqual(9);
    }
  });

  each("a reveal says the answer, counts for nothing, and can be hidden again", (question) => {
    const { last, replies } = goAt(question, "reveal");
    expect([Boolean(last.remark), replies]).toEqual([true, []]);
    expect(goAt(question, "reveal", "reveal").scenes).toEqual(goAt(question).scenes);
  });

  each("a hint is reported, and the last repeats", (question) => {
    const hinted = (count) => goAt(question, ...Array(count).fill("hint"));
    if (!canHint(question, hinted(0).last)) return expect(hinted(1)).toEqual(hinted(0));
    expect(hinted(1).replies).toMatchObject([{ marking: "hinted", isSolved: false }]);
    expect(new Set([1, 2, 3, 4].map((count) => JSON.stringify(hinted(count).last))).size).toBe(3);
  });

  each("a class can answer it rightly with a clicker alone", (question) => {
    const room = classAt(question);
    for (const target of solutionOf(question)) room.pick(target);
    expect(room.replies.map(({ marking }) => marking).filter((marking) => marking !== "right")).toEqual([]);
    expect(room.replies.at(-1)).toSatisfy(({ isSolved, isSecret }) => isSolved || isSecret);
  });

  each(
    "after a wrong answer a clicker can reveal, and can try again if there is a second try",
    (question) => {
      const wrong = SQUARES.find((at) => goAt(question, at).replies[0]?.marking === "wrong");
      if (!wrong || !actOf(question, newGo(question), goAt(question).last).pointer.targets.includes(wrong))
        return;
      const [revealing, retrying, leaving] = [1, 2, 3].map(() => classAt(question));
      for (const room of [revealing, retrying, leaving]) room.pick(wrong);
      while (!leaving.hasLeft) leaving.clicker().onNext();
      expect(leaving.hasSeenAnswer).toBe(true);
      revealing.clicker().onReveal();
      expect(scenesOf(question, revealing.go)).toEqual([
        expect.objectContaining({ remark: expect.anything() }),
      ]);
      expect(revealing.go.isRevealed).toBe(true);
      if (resting(question, retrying.go).isClosed) return;
      for (const target of solutionOf(question)) retrying.pick(target);
      expect([retrying.replies.at(-1).isSolved, retrying.hasLeft]).toEqual([true, false]);
    },
  );

  each("Page Down always gets to the next slide, and never before the answer has been shown", (question) => {
    const random = seeded(3);
    for (let run = 0; run < 6; run += 1) {
      const room = classAt(question);
      for (let presses = 0; !room.hasLeft; presses += 1) {
        expect(presses).toBeLessThan(run * 4 + 13);
        const button =
          presses < run * 4 ? pick(["onNext", "onNext", "onPrevious", "onReveal"], random) : "onNext";
        room.clicker()[button]?.();
      }
      expect(room.hasSeenAnswer).toBe(true);
    }
  });
});
