import { describe, expect, it } from "vitest";
import { emptyPosition } from "../../../lib/game/position.ts";
import { bestVoice } from "../../../lib/guide/voices.ts";
import { roadThrough } from "../../../lib/learn/steps.ts";
import { NO_RECORD } from "../../../lib/progress/format.ts";
import { opponentStickers } from "../../../lib/progress/stickers.ts";
import { certificateOf } from "../../../lib/proof/certificate.ts";
import { afterNext } from "../../../lib/proof/onward.ts";
import { wallStickers } from "../../../lib/proof/stickers.ts";
import { afterTap, NEW_WALL, stageOf } from "../../../lib/proof/wall.ts";
import { afterAction, newGo, scenesOf } from "../../../lib/question/go.ts";

const earned = (slots) => slots.filter(({ isEarned }) => isEarned).map(({ subject }) => subject);

describe("the voice", () => {
  const voice = (name, lang, voiceURI = name) => ({ name, lang, voiceURI, localService: true });
  const apple = [
    voice("Eddy (English (UK))", "en-GB"),
    voice("Burbujas", "en-US"),
    voice("Abuela", "es-MX", "com.apple.eloquence.es-MX.Grandma"),
    voice("Samantha", "en-US"),
    voice("Mónica", "es-ES"),
  ];
  it.each([
    ["a natural voice before a nearer accent", apple, "en-GB", [], "Samantha"],
    ["the same in Spanish", apple, "es", ["es-MX"], "Mónica"],
    [
      "the device's accent among natural ones",
      [...apple, voice("Paulina", "es-MX")],
      "es",
      ["es-MX"],
      "Paulina",
    ],
    ["an unknown voice before Eloquence", [apple[2], voice("Helena", "es_ES")], "es", ["es-MX"], "Helena"],
    ["a poor voice before none", [apple[0]], "en-GB", [], apple[0].name],
    ["never one that sends the text away", [{ ...apple[3], localService: false }], "en-GB", [], undefined],
    ["never another language's", [voice("Mari", "et-EE"), voice("Ava", "eng")], "es", [], undefined],
  ])("is %s", (_, voices, locale, device, name) =>
    expect(bestVoice(voices, locale, device)?.name).toBe(name),
  );
});

it.each([
  [[], [], [0, 2]],
  [["step-1"], [], [0, 1, 2, 3]],
  [["step-3"], [], [0, 2, 3]],
  [[], [1], [0, 1, 2]],
])("with slips at %j and %j met, the steps to take are %j", (slips, met, road) => {
  const steps = [false, true, false, true].map((isExtra) => ({ title: "", isCheck: false, isExtra }));
  expect(roadThrough(steps, slips, met)).toEqual(road);
});

describe("a sticker", () => {
  it("comes with each part of the wall as it is built, and never before", () => {
    let [wall, built] = [NEW_WALL, 0];
    for (let stage = stageOf(wall); stage.kind !== "passed"; stage = stageOf(wall)) {
      built += Number(stage.kind === "built");
      expect(earned(wallStickers(NO_RECORD, wall))).toHaveLength(built);
      const square = [5, 1, 3, 7, 9, 2, 4, 6, 8].find((each) => stage.board?.right.includes(each));
      wall = stage.kind === "asking" ? afterTap(wall, square, 1) : afterNext(wall);
    }
    const certificate = certificateOf(wall);
    expect(earned(wallStickers({ ...NO_RECORD, certificate }, NEW_WALL))).toHaveLength(5);
    const forged = { ...certificate, answers: certificate.answers.slice(0, 3) };
    expect(earned(wallStickers({ ...NO_RECORD, certificate: forged }, null))).toEqual([]);
  });

  it("is for a win with no help, or a draw where there is no win", () => {
    const [win, draw] = [
      { win: 1, draw: 0, loss: 0 },
      { win: 0, draw: 1, loss: 0 },
    ];
    const games = { random: win, finisher: { ...win, helped: 1 }, blocker: draw, perfect: draw };
    expect(earned(opponentStickers({ ...NO_RECORD, games }))).toEqual(["random", "perfect"]);
  });
});

function after(question, ...actions) {
  let [go, reply] = [newGo(question), undefined];
  for (const action of actions)
    ({ go, reply } = afterAction(question, go, typeof action === "number" ? { at: action } : action));
  return { reply, scene: scenesOf(question, go).at(-1) };
}

describe("the square on the most lines", () => {
  const question = { kind: "find", goal: "line-counts", position: emptyPosition(), mark: "X", square: 0 };

  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9])("is the centre, when %i is tapped or revealed after it", (square) => {
    const isCentre = square === 5;
    expect(after(question, square).reply).toMatchObject({
      marking: isCentre ? "right" : "wrong",
      isSolved: isCentre,
    });
    const { highlights } = after(question, square, "reveal").scene.annotations;
    expect(highlights.map(({ squares }) => squares[1])).toEqual([5, 5, 5, 5]);
  });

  it("is still asked of someone who had tapped the centre among others before", () => {
    expect(after({ ...question, found: [2, 5] }, 5).reply.isSolved).toBe(true);
  });
});

describe("a line", () => {
  const question = { kind: "lines" };
  it.each([
    ["two taps", [1, 3, 4, 6]],
    ["three taps", [1, 2, 3, 4, 5, 6]],
    [
      "a stroke",
      [
        { from: 3, at: 1 },
        { from: 4, at: 6 },
      ],
    ],
  ])("is shown by %s", (_, actions) => {
    const found = after(question, ...actions).scene.gallery.filter(({ label }) => label);
    expect(found.map(({ cells }) => cells.join(""))).toEqual(["XXX------", "---XXX---"]);
  });

  it("is dotted for someone who is stuck", () => {
    expect(after(question, 1, 3, 1, 6, 1, 8).scene.labels).toBeUndefined();
    const { labels } = after(question, 1, 3, 1, 6, 1, 8, 1, 3).scene;
    expect(labels.map(({ square }) => square)).toEqual([4, 5, 6]);
  });
});
