import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import players from "#messages/players";
import { playVoice } from "../../../components/play/voice.ts";
import { pick, seeded } from "../../../lib/game/random.ts";
import { STANDARD } from "../../../lib/games/standard.ts";
import { queryOf } from "../../../lib/input/query.ts";
import { readPlayLink, seatParams } from "../../../lib/play/link.ts";
import { matchReducer, newMatch, statusOf, withSeats } from "../../../lib/play/match.ts";
import { nextRungOf, roundRemark, seriesFact, subjectsOf } from "../../../lib/play/remarks.ts";
import { OPPONENT_IDS } from "../../../lib/players/ladder.ts";
import { readSavedMatch, withSitting } from "../../../lib/play/saved.ts";
import { parseJson } from "../../../lib/progress/format.ts";
import { FORMATS, scoreOf, seriesResult } from "../../../lib/play/series.ts";
import { worded } from "../../support/refusals.ts";

const start = (changes = {}) => ({
  ...newMatch({ opponent: "friend", you: "X", first: changes.first ?? "X" }),
  ...changes,
});
const subjects = (match) =>
  subjectsOf(match, status(match).computer && players("name", status(match).computer));
const status = (match) => statusOf(STANDARD, match);
const send = (match, type, rest = {}) => matchReducer(STANDARD, match, { type, ...rest });
const played = (match, moves) =>
  [...moves].reduce(
    (each, move) => send(each, "move", { by: status(each).waitingFor, move: Number(move) }),
    match,
  );

const STARTER_WINS = "14253";
const SECOND_WINS = "142596";
const DRAWN = "159287364";
const finished = (match, result) =>
  played(match, result === "draw" ? DRAWN : result === match.starter ? STARTER_WINS : SECOND_WINS);
const afterRounds = (match, results) =>
  results.reduce((each, result) => finished(send(each, "new-game"), result), match);

describe("a series", () => {
  function everySeries(format, results = []) {
    const result = seriesResult(format, scoreOf(results));
    if (result) return [{ result, results, ...scoreOf(results) }];
    return ["X", "O", "draw"].flatMap((next) => everySeries(format, [...results, next]));
  }

  test.for([
    ["single", 1, 1, 1],
    ["best-of-3", 2, 3, 5],
    ["best-of-5", 3, 5, 9],
  ])(
    "every %s ends, on its wins or its draws, in favour of whoever leads",
    ([format, wins, draws, longest]) => {
      const all = everySeries(format);
      for (const { result, X, O, draw } of all) {
        expect(Math.max(X, O) === wins).toBe(draw !== draws);
        expect(result).toBe(X > O ? "X" : O > X ? "O" : "draw");
      }
      expect(Math.max(...all.map(({ results }) => results.length))).toBe(longest);
    },
  );

  test("a tally never ends", () => {
    expect(seriesResult("tally", { X: 1000, O: 0, draw: 1000 })).toBeNull();
  });

  test.for([
    ["best-of-3", "draw draw draw", "Every round was drawn, so the series ends level."],
    ["best-of-3", "X O draw draw draw", "The series ends level at 1–1, with three draws."],
    ["best-of-3", "O draw draw draw", "O takes the series 1–0, with three draws."],
    ["best-of-5", "X O X X", "X takes the series 3–1."],
    ["best-of-5", "X X", "X leads 2–0."],
    ["tally", "X O draw", "Level at 1–1, with one draw."],
    ["tally", "draw draw", "Two draws so far."],
    ["single", "X", null],
  ])("%s after %s is told as: %s", ([format, results, text]) => {
    const match = afterRounds(start({ format }), results.split(" "));
    const fact = seriesFact(match, status(match), subjects(match));
    expect(fact && playVoice.say(fact)).toBe(text);
  });

  test.for([
    [{}, "XOXO"],
    [{ first: "O" }, "OXOX"],
    [{ alternate: false }, "XXXX"],
    [{ alternate: false, first: "O" }, "OOOO"],
    [{ format: "single" }, "XXXX"],
    [{ format: "best-of-3" }, "XOXX"],
  ])("with %o the rounds are opened by %s", ([settings, starters]) => {
    const starter = (rounds) => afterRounds(start(settings), Array(rounds).fill("draw")).starter;
    expect([1, 2, 3, 4].map(starter).join("")).toBe(starters);
  });

  test("a new format starts the score again and keeps a game under way", () => {
    const match = played(send(afterRounds(start(), ["X"]), "new-game"), "15");
    expect(send(match, "format", { format: "single" })).toMatchObject({
      earlier: [],
      starter: "O",
      moves: [1, 5],
    });
    expect(send(finished(start(), "X"), "format", { format: "best-of-3" }).moves).toEqual([]);
  });

  test("fixing the starter changes a round only before its first mark", () => {
    const second = send(afterRounds(start(), ["X"]), "new-game");
    expect(send(second, "alternate", { alternate: false }).starter).toBe("X");
    expect(send(played(second, "5"), "alternate", { alternate: false }).starter).toBe("O");
  });

  test("new seats start a new series, and a name follows its owner", () => {
    const match = afterRounds(start({ format: "best-of-5", names: { X: "Ada", O: "" } }), ["X", "O"]);
    expect(withSeats(match, { opponent: "friend", you: "X", first: "X" })).toBe(match);
    expect(withSeats(match, { opponent: "forker", you: "O", first: "O" })).toEqual(
      start({ opponent: "forker", you: "O", first: "O", format: "best-of-5", names: { X: "", O: "Ada" } }),
    );
  });
});

describe("turns", () => {
  test.for([
    ["friend", "X", "159", [1, 5]],
    ["random", "X", "159", [1, 5]],
    ["random", "X", "1592", [1, 5]],
    ["random", "O", "159", [1]],
    ["random", "O", "1", [1]],
    ["friend", "X", STARTER_WINS, [1, 4, 2, 5, 3]],
  ])("against %s as %s, taking back after %s leaves %o", ([opponent, you, moves, left]) => {
    expect(send(played(start({ opponent, you }), moves), "take-back").moves).toEqual(left);
  });

  test("nobody can move for the other side", () => {
    const waiting = played(start({ opponent: "random" }), "5");
    expect(send(waiting, "move", { by: "person", move: 1 })).toBe(waiting);
    for (const match of [send(waiting, "take-back"), send(waiting, "new-game"), start()]) {
      expect(send(match, "move", { by: "computer", move: 1 })).toBe(match);
    }
  });

  test("whatever the order of events, each finished round counts once and the match can be saved", () => {
    const move = fc.record({
      type: fc.constant("move"),
      by: fc.constantFrom("person", "computer"),
      move: fc.integer({ min: 0, max: 10 }),
    });
    const button = fc.record({ type: fc.constantFrom("take-back", "new-game") });
    const events = fc.array(fc.oneof({ arbitrary: move, weight: 25 }, button), {
      minLength: 150,
      maxLength: 200,
    });
    const settings = fc.record({
      opponent: fc.constantFrom("friend", "random"),
      you: fc.constantFrom("X", "O"),
      first: fc.constantFrom("X", "O"),
      format: fc.constantFrom(...FORMATS),
    });
    let roundsSeen = 0;
    const property = fc.property(settings, events, (changes, all) => {
      let match = start(changes);
      let results = [];
      for (const event of all) {
        const before = status(match);
        match = matchReducer(STANDARD, match, event);
        const { ending, score } = status(match);
        if (before.series && event.type === "new-game") results = [];
        if (ending && !before.ending) {
          results.push(ending);
          roundsSeen += 1;
        }
        expect(score).toEqual(scoreOf(results));
      }
      expect(parseSaved(STANDARD, formatSaved(match))).toEqual(match);
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
    expect(roundsSeen).toBeGreaterThan(100);
  }, 60_000);
});

describe("what the coach says in play", () => {
  test("is brief against every opponent, with the state of any series", () => {
    const random = seeded(3);
    const counts = [];
    for (const opponent of OPPONENT_IDS) {
      for (const format of FORMATS) {
        let match = start({ opponent, format });
        for (let turn = 0; turn < 250; turn += 1) {
          const [now, who] = [status(match), subjects(match)];
          const { title, text } = roundRemark(STANDARD, match, now, who);
          counts.push(
            playVoice.say([title, ...text, seriesFact(match, now, who) ?? []].flat()).split(" ").length,
          );
          match = now.ending
            ? send(match, "new-game")
            : played(match, String(pick(STANDARD.rules.legalMoves(now.state), random)));
        }
      }
    }
    counts.sort((first, second) => first - second);
    expect(counts[counts.length >> 1]).toBeLessThanOrEqual(12);
    expect(counts.at(-1)).toBeLessThanOrEqual(25);
  });

  test.for([
    [
      { opponent: "blocker" },
      "",
      "Your move",
      "You are X. Blocker is O, and says: “I take wins, and I block yours.”",
    ],
    [{ opponent: "blocker" }, "5", "Blocker is thinking", "You took the centre."],
    [
      { opponent: "blocker", names: { X: " Ada ", O: "Bo" } },
      "51",
      "Ada (X) to move",
      "Blocker took top left.",
    ],
    [{}, "142", "O to move", "X took top middle."],
    [{}, "159287364", "A draw: the cat’s game", "X took middle left. The board is full."],
    [{}, "123476985", "X wins!", "X made both diagonals."],
  ])("%o after %s", ([settings, moves, title, text]) => {
    const match = played(start(settings), moves);
    expect(playVoice.tell(roundRemark(STANDARD, match, status(match), subjects(match)))).toMatchObject({
      title,
      text,
    });
  });

  test.for([
    ["random", "tally", "X", "finisher"],
    ["finisher", "single", "X", "blocker"],
    ["blocker", "tally", "O X", "forker"],
    ["forker", "best-of-3", "X X", "perfect"],
    ["perfect", "tally", "draw", "trickster"],
    ["trickster", "best-of-3", "draw draw draw", "proof"],
    ["forker", "best-of-3", "X", null],
    ["forker", "tally", "draw", null],
    ["random", "tally", "X O", null],
    ["perfect", "tally", "O", null],
    ["friend", "tally", "X", null],
  ])("against %s in a %s, %s leads on to %s", ([opponent, format, results, step]) => {
    const match = afterRounds(start({ opponent, format }), results.split(" "));
    expect(nextRungOf(match, status(match))).toBe(step);
  });
});

describe("links", () => {
  const read = (query) => readPlayLink(STANDARD, new URLSearchParams(query));

  test("every choice of seats survives its own link", () => {
    for (const opponent of ["friend", "random", "finisher", "blocker", "forker", "perfect", "trickster"]) {
      for (const [you, first] of ["XX", "XO", "OX", "OO"]) {
        const seats = { opponent, you, first };
        expect(read(queryOf(seatParams(seats)))).toEqual({ seats, problems: [] });
      }
    }
  });

  test("a link that names no seats leaves the game alone, and one that names any takes defaults", () => {
    expect(read("present=1&opponent=")).toEqual({ seats: null, problems: [] });
    expect(read("you=O").seats).toEqual({ opponent: "random", you: "O", first: "X" });
  });

  test("what cannot be read is named, and the rest is used", () => {
    const { seats, problems } = read("opponent=constructor&you=z&first=o");
    expect(seats).toEqual({ opponent: "random", you: "X", first: "O" });
    expect(problems.map((problem) => worded(problem).message)).toEqual([
      "There is no opponent called “constructor”. Choose from friend, random, finisher, blocker, forker, perfect or trickster.",
      "“z” is not a player. Use x or o.",
    ]);
  });
});

const formatSaved = (match) => JSON.stringify(withSitting([], { match })[0].match);
const parseSaved = (game, text) => readSavedMatch(game, parseJson(text));

describe("the saved match", () => {
  const text = readFileSync(new URL("../../fixtures/play-v1.json", import.meta.url), "utf8");
  const fixture = JSON.parse(text);

  test("version 1 is read, and written back unchanged", () => {
    const match = parseSaved(STANDARD, text);
    expect(status(match)).toMatchObject({
      state: { turn: "O" },
      waitingFor: "person",
      score: { X: 0, O: 1, draw: 1 },
    });
    expect(JSON.parse(formatSaved(match))).toEqual(fixture);
  });

  test.for([
    { version: 2 },
    { opponent: "toString" },
    { moves: [1, 1] },
    { moves: [10] },
    { moves: ["1"] },
    { moves: [1, 4, 2, 5, 3, 6] },
    { earlier: ["O", "O", "O"] },
    { names: { X: "x".repeat(21), O: "" } },
    ...Object.keys(fixture).map((key) => ({ [key]: null })),
  ])("it is refused with %o", (damage) => {
    expect(parseSaved(STANDARD, JSON.stringify({ ...fixture, ...damage }))).toBeNull();
  });

  test("so is text that is cut short, or is no match at all", () => {
    const cuts = Array.from(text.trim(), (_, length) => text.slice(0, length));
    expect([null, "null", "[]", "7", ...cuts].filter((each) => parseSaved(STANDARD, each))).toEqual([]);
  });
});
