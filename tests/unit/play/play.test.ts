import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import players from "#messages/players";
import { playVoice } from "../../../components/play/voice.ts";
import { pick, seeded } from "../../../lib/game/random.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { STANDARD } from "../../../lib/games/standard.ts";
import { queryOf } from "../../../lib/input/query.ts";
import { readPlayLink, seatParams } from "../../../lib/play/link.ts";
import { matchReducer, newMatch, statusOf, withSeats } from "../../../lib/play/match.ts";
import { nextRungOf, roundRemark, seriesFact, subjectsOf } from "../../../lib/play/remarks.ts";
import { OPPONENT_IDS } from "../../../lib/players/ladder.ts";
import { beforeResetAfter, readSavedMatch, sittingFor, withSitting } from "../../../lib/play/saved.ts";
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
    ["best-of-3", "draw draw draw", { tag: "play.series.all-drawn" }],
    ["best-of-3", "X O draw draw draw", { tag: "play.series.ends-level", high: 1, low: 1, draws: 3 }],
    ["best-of-3", "O draw draw draw", { tag: "play.series.taken", name: "O", high: 1, low: 0, draws: 3 }],
    ["best-of-5", "X O X X", { tag: "play.series.taken", name: "X", high: 3, low: 1, draws: 0 }],
    ["best-of-5", "X X", { tag: "play.series.led", name: "X", high: 2, low: 0 }],
    ["tally", "X O draw", { tag: "play.series.level", high: 1, draws: 1 }],
    ["tally", "draw draw", { tag: "play.series.only-draws", draws: 2 }],
    ["single", "X", null],
  ])("%s after %s is told as %o", ([format, results, fact]) => {
    const match = afterRounds(start({ format }), results.split(" "));
    expect([seriesFact(match, status(match), subjects(match))]).toMatchObject([fact]);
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
    [{ opponent: "blocker" }, "", "your-move", {}, [{ tag: "players.introduction", id: "blocker", me: "X" }]],
    [{ opponent: "blocker" }, "5", "thinking", { name: "Blocker" }, [{ isYou: true, move: 5 }]],
    [
      { opponent: "blocker", names: { X: " Ada ", O: "Bo" } },
      "51",
      "name-to-move",
      { name: "Ada" },
      [{ name: "Blocker", move: 1 }],
    ],
    [{}, "142", "mark-to-move", { turn: "O" }, [{ name: "X", move: 2 }]],
    [{}, DRAWN, "drawn", {}, [{ move: 4 }, { tag: "play.board-full" }]],
    [{}, "123476985", "won", { name: "X" }, [{ finished: [{ squares: [1, 5, 9] }, { squares: [3, 5, 7] }] }]],
  ])("%o after %s is headed %s", ([settings, moves, key, subject, text]) => {
    const match = played(start(settings), moves);
    expect(roundRemark(STANDARD, match, status(match), subjects(match))).toMatchObject({
      title: { tag: `play.round.${key}`, ...subject },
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

  test("another game has only its own opponents", () => {
    expect(readPlayLink(GAMES.morris, new URLSearchParams("opponent=forker")).problems).toMatchObject([
      { fact: { known: ["friend", "random", "blocker", "perfect"] } },
    ]);
  });
});

describe("a kept match", () => {
  const sitting = (match) => ({ match, attempt: "a", isHelped: false });
  const keptAfter = (before, event) =>
    beforeResetAfter(STANDARD, before, event, matchReducer(STANDARD, before.match, event));
  const [won, underWay] = [finished(start(), "X"), played(start(), "159")];
  const secondRound = played(send(won, "new-game"), "5");

  test.for([
    ["a reset score", secondRound, { type: "new-series" }, true],
    ["a score lost to another format", secondRound, { type: "format", format: "best-of-3" }, true],
    ["a game that was started again", underWay, { type: "new-game" }, true],
    ["a game that goes on in another format", underWay, { type: "format", format: "single" }, false],
    ["a finished round", won, { type: "new-game" }, false],
    [
      "the computer's opening",
      played(start({ opponent: "random", you: "O" }), "5"),
      { type: "new-game" },
      false,
    ],
  ])("is held for undoing only when something is wiped: %s", ([, match, event, isHeld]) => {
    expect(keptAfter(sitting(match), event)).toEqual(isHeld ? sitting(match) : undefined);
  });

  test("is held through a second reset and the computer's move, until she plays on", () => {
    const beforeReset = sitting(secondRound);
    const reset = { ...sitting(start()), beforeReset };
    const events = [
      { type: "new-series" },
      ...["computer", "person"].map((by) => ({ type: "move", by, move: 5 })),
    ];
    expect(events.map((event) => keptAfter(reset, event))).toEqual([beforeReset, beforeReset, undefined]);
  });

  test("waits while she plays someone else, who starts on a clean board", () => {
    const seats = (opponent) => ({ opponent, you: "X", first: "X" });
    const first = withSitting([], sitting(secondRound));
    const other = sittingFor(STANDARD, first, seats("perfect"));
    expect(other.match).toMatchObject({ opponent: "perfect", earlier: [], moves: [] });
    const both = withSitting(first, other);
    expect(sittingFor(STANDARD, both, null).match.opponent).toBe("perfect");
    expect(sittingFor(STANDARD, both, seats("friend")).match).toMatchObject({ earlier: ["X"], moves: [5] });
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
