import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { readAnswers } from "../../../lib/proof/boards.ts";
import { certificateOf, holdsUp } from "../../../lib/proof/certificate.ts";
import { wallFromPatterns, afterNext } from "../../../lib/proof/onward.ts";
import { PatternRunSchema } from "../../../lib/proof/patterns.ts";
import { commonestGap, questionOn, remarkOn } from "../../../lib/proof/remarks.ts";
import { resultOfPass } from "../../../lib/proof/result.ts";
import { stretchesOf } from "../../../lib/proof/ring.ts";
import { afterTap, NEW_WALL, WallSchema } from "../../../lib/proof/wall.ts";
import { previewOf } from "../../../lib/kept/import.ts";
import { NO_RECORD, RecordSchema } from "../../../lib/progress/format.ts";
import { mergedRecord } from "../../../lib/progress/merge.ts";
import { formatResultCode } from "../../../lib/puzzles/result-code.ts";
import { findCodes } from "../../../lib/teach/results/find.ts";
import { classTables } from "../../../lib/teach/results/table.ts";
import released from "../../fixtures/release-e346588/proof.json";
import { withDeed } from "../../support/events.ts";
import { flip, hasLine, put } from "../../support/naive.ts";
import { kindOf, loses, matters, rightSquares, tidy, turnOf, wrongSquares } from "../../support/proof.ts";
import { sit } from "./sit.ts";
import { goAt } from "../../support/questions.ts";

const CLEAN = sit(tidy);
const gainsOf = (ours, theirs) => previewOf({ record: ours }, { record: theirs }).gains;
const TWO_PARTS = CLEAN.wall.parts.slice(0, 2).flat().length;
const TRAP = "X---O---X";
const placesOf = (board, asked) => asked.flatMap((each, place) => (each === board ? place : []));
const isAt =
  (wanted) =>
  ({ kind }) =>
    kind === wanted;

/** Tidy, except that she gives these squares the first few times that she meets this board. */
function giving(board, ...squares) {
  return (shown) => (shown === board && squares.shift()) || tidy(shown);
}

describe("a slip", () => {
  const slips = CLEAN.asked.filter((board) => wrongSquares(board).length > 0);

  test("on any board is asked twice more, never soon after its answer, and costs at most six boards", () => {
    expect(slips.length).toBeGreaterThan(50);
    for (const board of slips) {
      const { asked, isPassed, stages } = sit(giving(board, wrongSquares(board)[0]));
      const [missed, second, third, ...more] = placesOf(board, asked);
      expect([isPassed, second - missed, third - second, more], board).toEqual([true, 3, 3, []]);
      expect(asked.length - CLEAN.asked.length).toBeLessThanOrEqual(6);
      expect(stages).not.toContain("reopened");
    }
  });

  test("is replayed from the empty board by her own moves, and is called a loss only if it is one", () => {
    const titles = new Set();
    for (const board of slips) {
      for (const square of wrongSquares(board)) {
        const { wall, stage } = sit(giving(board, square), { until: isAt("missed") });
        const { film, remark, cells } = goAt(questionOn(wall)).last;
        const route = [...questionOn(wall).route, stage.square];
        const boards = route.reduce(
          (seen, move) => [...seen, put(seen.at(-1), move, turnOf(seen.at(-1)))],
          ["---------"],
        );
        expect(film?.().at(-1).position.cells).toEqual(loses(board, square) ? cells : undefined);
        const place = boards.indexOf(board);
        expect(boards[place + 1]).toBe(put(board, square, turnOf(board)));
        for (let at = place - 2; at >= 0; at -= 2)
          expect(boards[at + 1]).toBe(put(boards[at], tidy(boards[at]), turnOf(board)));
        expect(hasLine(cells.join(""), flip(turnOf(board)))).toBe(loses(board, square));
        if (kindOf(board) === "block") expect(remark.text[0].tag).toBe("coach.you.left-open");
        titles.add(`${loses(board, square)} ${remark.title.tag}`);
      }
    }
    expect([...titles].sort()).toEqual(["false tasks.safe.missed-win", "true tasks.safe.lost"]);
  });

  test("that is made again, after one right answer, owes in full again", () => {
    const { asked, wall } = sit(giving(TRAP, 3, 2, 7));
    expect(placesOf(TRAP, asked)).toHaveLength(5);
    expect(certificateOf(wall).misses).toEqual([`${TRAP}o3`]);
  });

  test("is said to be half mended, and then mended", () => {
    const titles = [];
    sit(giving(TRAP, 3), {
      until: ({ kind, board }, wall) =>
        void (kind === "right" && board.key.startsWith(TRAP) && titles.push(remarkOn(wall).title.tag)),
    });
    expect(titles).toEqual(["proof.mending", "proof.mended"]);
  });

  test("that is mended with two different squares has both followed", () => {
    const { asked } = sit(giving("----X----", 2, 1, 9));
    expect(asked).toEqual(expect.arrayContaining(["O---X---X", "X---X---O"]));
  });

  test("takes no second tap, and shows as a cracked brick until it is mended", () => {
    const { wall } = sit(giving(TRAP, 3), { until: isAt("missed") });
    expect(afterTap(wall, 2, 1)).toBe(wall);
    expect(stretchesOf(wall).map(({ state, cracked }) => `${state} ${cracked}`)).toEqual([
      "built 0",
      "built 0",
      "building 1",
      "waiting 0",
    ]);
    const { laid, cracked, open } = stretchesOf(wall)[2];
    expect(Math.abs(laid + cracked + open - CLEAN.wall.parts[2].length)).toBeLessThanOrEqual(1);
    expect(stretchesOf(sit(tidy, { wall, until: isAt("built") }).wall)[2]).toMatchObject({
      state: "built",
      cracked: 0,
    });
  });
});

describe("three misses", () => {
  test("with no mending between name the lesson, and take down only that part, but not the debt", () => {
    const { wall, stage } = sit(giving(TRAP, 3, 3, 3), { until: isAt("reopened") });
    expect(commonestGap(wall, stage.board)).toBe("fork");
    expect(wall.parts.map((part) => part.length)).toEqual([
      ...CLEAN.wall.parts.slice(0, 2).map((part) => part.length),
      0,
    ]);
    const { asked, isPassed } = sit(tidy, { wall: v.parse(WallSchema, JSON.parse(JSON.stringify(wall))) });
    expect([isPassed, placesOf(TRAP, asked).length, asked[0] === TRAP]).toEqual([true, 2, false]);
    expect(asked.filter((board) => CLEAN.asked.slice(0, TWO_PARTS).includes(board))).toEqual([]);
    expect(asked).toEqual(expect.arrayContaining(CLEAN.asked.slice(TWO_PARTS).filter(matters)));
  });

  test("that are each mended before the next take nothing down", () => {
    let [wall, misses] = [sit(tidy, { most: TWO_PARTS }).wall, 0];
    for (; misses < 3; misses += 1) {
      wall = sit((board) => wrongSquares(board)[0] ?? tidy(board), { wall, until: isAt("missed") }).wall;
      const mending = sit(tidy, { wall, until: (_, { debts }) => debts.length === 0 });
      expect(mending.stages).not.toContain("reopened");
      wall = mending.wall;
    }
    expect([wall.parts.length, wall.misses.length]).toEqual([3, 3]);
  });

  test("of mostly one kind name that kind's lesson, whichever came last", () => {
    const misses = ["XX--O----o4", "X-X-O----o4", `${TRAP}o3`];
    const debts = misses.map((text) => ({ board: text.slice(0, 10), owed: 2, due: 0 }));
    expect(commonestGap({ ...NEW_WALL, misses, debts }, readAnswers(misses)[2].board)).toBe("block");
  });
});

describe("a certificate", () => {
  const pass = certificateOf(CLEAN.wall);

  test("is stored whole, and survives an import either way", () => {
    const proved = v.parse(
      RecordSchema,
      withDeed(NO_RECORD, { kind: "pass", activity: "proof", certificate: pass }),
    );
    expect(mergedRecord(proved, NO_RECORD).certificate).toEqual(pass);
    expect(mergedRecord(NO_RECORD, proved).certificate).toEqual(pass);
    expect(gainsOf(NO_RECORD, proved)).toEqual([{ tag: "progress.gain.certificate" }]);
    expect(gainsOf(proved, structuredClone(proved))).toEqual([]);
    expect(afterNext(CLEAN.wall)).toBe(CLEAN.wall);
  });

  test("does not hold up without any one of its choices, or with a wrong one", () => {
    const choices = pass.answers.filter((text) => kindOf(text.slice(0, 9)) === "quiet");
    expect(choices).toHaveLength(33);
    for (const left of choices)
      expect(holdsUp({ ...pass, answers: pass.answers.filter((text) => text !== left) }), left).toBe(false);
    for (const answers of [["XXXXXX---x9"], [...pass.answers, `${TRAP}o3`]])
      expect(holdsUp({ ...pass, answers })).toBe(false);
  });
});

describe("what the release stored", () => {
  const record = v.parse(RecordSchema, released.passed["learner:1"]);

  test("a pass is kept as it was, is no certificate, and has the code that it had", () => {
    expect(record).toEqual(released.passed["learner:1"]);
    expect(mergedRecord(NO_RECORD, record).proof).toEqual(record.proof);
    expect(gainsOf(NO_RECORD, record)[0]).toEqual({ tag: "progress.gain.patterns" });
    expect(holdsUp(record.proof)).toBe(false);
    expect(formatResultCode(resultOfPass("Ada", record.proof, "patterns"))).toBe(released.code);
  });

  test("its code has a table of its own, beside the proof's", () => {
    const code = formatResultCode(resultOfPass("Bo", certificateOf(CLEAN.wall), "certificate"));
    const tables = classTables(findCodes(`${released.code} ${code}`).found, new Intl.Collator().compare);
    expect(tables.map(({ key, pupils: [{ name, right, asked }] }) => [key, name, right, asked])).toEqual([
      ["proof", "Bo", CLEAN.asked.length, CLEAN.asked.length],
      ["patterns", "Ada", 25, 26],
    ]);
  });

  test("a run under way keeps its debt, and the answers that were given in the ordinary game", () => {
    const run = v.parse(PatternRunSchema, released.underWay["work:1:proof"]);
    const { asked, isPassed } = sit(tidy, { wall: v.parse(WallSchema, wallFromPatterns(run)) });
    expect([isPassed, placesOf(TRAP, asked).length]).toEqual([true, 2]);
    expect(run.answers).toEqual(expect.arrayContaining(["X--------o5", "---------o5"]));
    expect([asked.includes("X--------"), asked.includes("---------")]).toEqual([false, true]);
  });

  test("a miss made with the other mark is owed as it stands in the ordinary game", () => {
    const wall = wallFromPatterns({
      at: 1,
      answers: ["---------x5", "-O-X-XO--x1"],
      misses: ["O---X---Ox3"],
    });
    const { asked } = sit((board) => rightSquares(board)[0], { wall });
    expect([TRAP, "-O-X-XO--"].map((board) => placesOf(board, asked).length)).toEqual([2, 2]);
  });
});
