import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { orThrow } from "../../lib/game/parsed.ts";
import { resultOfPass } from "../../lib/proof/result.ts";
import { parseBoard } from "../../lib/puzzles/boards.ts";
import { poolOf } from "../../lib/puzzles/pools.ts";
import { formatResultCode } from "../../lib/puzzles/result-code.ts";
import { THEMES } from "../../lib/puzzles/themes.ts";
import { csvOf } from "../../lib/teach/results/csv.ts";
import { findCodes } from "../../lib/teach/results/find.ts";
import { classTables, hardestBoards } from "../../lib/teach/results/table.ts";

const SEEDED = { seed: 17, numRuns: 300 };
const answer = fc.record({
  outcome: fc.constantFrom("right", "missed", "hinted", "shown", "repeat", "skipped"),
  choice: fc.nat(9),
});
const board = fc.record({
  position: fc.constantFrom(...poolOf("who-wins").map(({ position }) => position)),
  quiz: fc.constantFrom(null, null, "who-wins", "spot-the-line"),
});
const word = fc.constantFrom(
  "Ada",
  "Zoë O’Neil",
  "李小龍",
  "ليلى",
  "Даша",
  "अनु",
  "🦊👩‍🚀",
  "=1+1",
  "𠮷".repeat(20),
);
const result = fc.integer({ min: 1, max: 40 }).chain((length) => {
  const exactly = { minLength: length, maxLength: length };
  const spec = fc.record({
    themes: fc.subarray([...THEMES], { minLength: 1 }),
    count: fc.constant(length),
    seed: word,
  });
  return fc.record({
    name: fc.oneof(word, fc.constant("")),
    sitting: fc.nat(4095),
    answers: fc.array(answer, exactly),
    source: fc.oneof(
      fc.record({ kind: fc.constant("seeded"), spec }),
      fc.record({ kind: fc.constantFrom("boards", "proof"), boards: fc.array(board, exactly) }),
    ),
  });
});
const resultsIn = (text) => findCodes(text).found.map((each) => each.result);

const BOARDS = ["XX--O----o", "X---O---Xo", "XX-OO----x"].map((entry) => orThrow(parseBoard(entry)));
const pupil = (name, text, boards = BOARDS, kind = "boards", sitting = 1) => ({
  name,
  sitting,
  source: { kind, boards },
  answers: text.split(",").map((each) => ({ outcome: each.slice(0, -1), choice: Number(each.at(-1)) })),
});
const ADA = pupil("Ada", "right3,missed3,hinted3");

describe("a result code", () => {
  test("of version 1 stays readable", () => {
    expect(resultsIn("OXO1-00A06-GB4C7-2D2AF-3JFSC-904G0-KJVHD-TQ")).toEqual([ADA]);
  });

  test("survives wrapping, quoting, letter case, smart dashes and words around it", () => {
    const mail = fc.record({
      width: fc.integer({ min: 1, max: 80 }),
      gap: fc.constantFrom("\n", "\r\n> > ", " ", "\u00ad", "=\r\n"),
      dash: fc.constantFrom("-", "–", "‑", " — ", ""),
      isLower: fc.boolean(),
    });
    const sent = (each, { width, gap, dash, isLower }) => {
      const text = formatResultCode(each)
        .match(new RegExp(`.{1,${width}}`, "g"))
        .join(gap)
        .replaceAll("-", dash);
      return `Miss, here’s mine “${isLower ? text.toLowerCase() : text} thanks 4 today xoxo`;
    };
    fc.assert(
      fc.property(fc.array(fc.tuple(result, mail), { maxLength: 3 }), (class_) => {
        const text = class_.map(([each, how]) => sent(each, how)).join("\n");
        expect(resultsIn(text)).toEqual(class_.map(([each]) => each));
        expect(findCodes(text).damaged).toEqual([]);
      }),
      SEEDED,
    );
  });

  test("with a slip is named once, is never misread, and spoils no neighbour", () => {
    const letter = fc.constantFrom(..."0123456789ABCDEFGHJKMNPQRSTVWXYZU");
    fc.assert(
      fc.property(result, fc.nat(), fc.nat(4), letter, (each, place, kind, stray) => {
        const code = formatResultCode(each);
        const at = kind === 3 ? 5 + (place % (code.length - 5)) : place % code.length;
        const [before, after] = [code.slice(0, at), code.slice(at)];
        const slips = [
          stray + after.slice(1),
          after.slice(1),
          stray + after,
          "",
          after.slice(1, 2) + after[0] + after.slice(2),
        ];
        const ada = formatResultCode(ADA);
        const { found, damaged } = findCodes(`${ada}\n${before}${slips[kind]}\n${ada}`);
        // A slip among the dashes changes nothing.
        const isHarmless = found.length === 3;
        expect(found.map((one) => one.code)).toEqual(isHarmless ? [ada, code, ada] : [ada, ada]);
        expect(damaged.map(({ line }) => line)).toEqual(isHarmless ? [] : [2]);
      }),
      { ...SEEDED, numRuns: 1500 },
    );
  });

  test("that is cut short still says whose it is, and a newer one is told apart", () => {
    const code = formatResultCode(ADA);
    expect(findCodes(`${code.slice(0, -4)}\n${code.replace("OXO1", "OXO3")}`).damaged).toMatchObject([
      { line: 1, name: "Ada", isNewer: false },
      { line: 2, isNewer: true },
    ]);
  });
});

test("the table keeps sets and the proof apart, numbers namesakes and ranks the boards", () => {
  const results = [
    pupil("Sam", "missed9,missed7,right3"),
    ADA,
    pupil("sam", "right3,missed3,shown3"),
    pupil("Bo", "right3", BOARDS.slice(0, 1)),
    pupil("Cy", "missed3", [BOARDS[1]], "proof"),
    pupil("Di", "right3,missed7", BOARDS.slice(0, 2), "proof"),
  ];
  const { found } = findCodes(results.map(formatResultCode).join(" "));
  const [proof, short, long] = classTables(found, new Intl.Collator("en", { sensitivity: "accent" }).compare);
  expect(short.pupils).toHaveLength(1);
  expect(long.pupils.map(({ name, namesake, right }) => `${name} ${namesake} ${right}`)).toEqual([
    "Ada 0 1",
    "Sam 1 1",
    "sam 2 1",
  ]);
  expect(hardestBoards(long).map(({ number }) => number)).toEqual([2, 1, 3]);
  expect(long.boards[1].choices).toEqual([
    { choice: 3, count: 2 },
    { choice: 7, count: 1 },
  ]);
  expect(long.boards[2].choices).toEqual([{ choice: 3, count: 1 }]);
  expect(hardestBoards(proof)).toMatchObject([{ board: BOARDS[1], missed: 2, asked: 2 }]);
});

test("a pass's code keeps her miss on a board, and only the pattern check's counts turned boards as one", () => {
  const pass = { at: 5, misses: ["X---O---Xo3"], answers: ["X---O---Xo2", "--X-O-X--o2", "XX--O----o3"] };
  const read = (kind) => resultsIn(formatResultCode(resultOfPass("Ada", pass, kind)))[0];
  const boards = (...entries) => entries.map((entry) => orThrow(parseBoard(entry)));
  expect(read("certificate")).toMatchObject({
    source: { boards: boards("X---O---Xo", "--X-O-X--o", "XX--O----o") },
    answers: [
      { outcome: "missed", choice: 3 },
      { outcome: "right", choice: 2 },
      { outcome: "right", choice: 3 },
    ],
  });
  const { source, answers } = read("patterns");
  expect(source.boards).toEqual(boards("--O-X-O--x", "----X--OOx"));
  expect(answers[0].outcome).toBe("missed");
  expect([1, 9]).toContain(answers[0].choice);
  expect(answers[1]).toEqual({ outcome: "right", choice: 7 });
});

test("no name becomes a formula in the CSV", () => {
  const formulas = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1"];
  const names = ['a","=1', "a;=1", "Zoë"];
  const text = csvOf([...formulas, ...names].map((name) => [name, 3]));
  expect(Papa.parse(text, { delimiter: ",", skipEmptyLines: true }).data.map(([name]) => name)).toEqual([
    ...formulas.map((name) => `'${name}`),
    ...names,
  ]);
  expect(text).toMatch(/^\uFEFF[^]*"a;=1",3\r\n/);
});

test("a miss after a best first move is told from a wrong square, and never in a quiz or a finished game", () => {
  const boards = ["XO-------x", "XO-------x.who-wins", "XXXOO----o"].map((entry) =>
    orThrow(parseBoard(entry)),
  );
  const codes = [4, 1, 2, 3].map((choice) => ({
    code: String(choice),
    result: {
      name: "",
      sitting: 0,
      source: { kind: "boards", boards },
      answers: boards.map(() => ({ outcome: "missed", choice })),
    },
  }));
  const [table] = classTables(codes, new Intl.Collator("en").compare);
  expect(table.boards.map(({ missed, unfinished }) => [missed, unfinished])).toEqual([
    [4, 1],
    [4, 0],
    [4, 0],
  ]);
});
