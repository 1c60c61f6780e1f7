// A pupil's work on its way to the teacher, and in her table.
import { expect, test } from "vitest";
import { MOST_WORK_SENT } from "../../../lib/class/limits.ts";
import { fitting, opened, parcelsOf } from "../../../lib/class/parcels.ts";
import { resultIn } from "../../../lib/class/results.ts";
import { digestOf } from "../../../lib/game/canonical.ts";
import { formatBackup, readBackup, workIn } from "../../../lib/kept/file.ts";
import { mergedThings, piecesOf } from "../../../lib/kept/things.ts";
import { resultOfLesson } from "../../../lib/learn/result.ts";
import { NO_RECORD } from "../../../lib/progress/format.ts";
import { mergedRecord } from "../../../lib/progress/merge.ts";
import { withEvent } from "../../../lib/progress/reduce.ts";
import { afterTap, NEW_WALL } from "../../../lib/proof/wall.ts";
import { formatResultCode } from "../../../lib/puzzles/result-code.ts";
import { csvOf, separatorIn } from "../../../lib/teach/results/csv.ts";
import { findCodes } from "../../../lib/teach/results/find.ts";
import { furthestOf } from "../../../lib/teach/results/latest.ts";
import { lessonTables } from "../../../lib/teach/results/lessons.ts";
import { classTables } from "../../../lib/teach/results/table.ts";
import { fixtureText } from "../../support/device.ts";

const { compare } = new Intl.Collator();
const FILE = readBackup(fixtureText("progress-v2")).value;
const foundOf = (...results) => findCodes(results.map(formatResultCode).join("\n")).found;

const event = (order, deed) => ({
  who: "1",
  at: order,
  order,
  source: "s",
  attempt: digestOf(`${order}`),
  activity: "lesson:forks",
  ...deed,
});
const missed = (order, question) =>
  event(order, { kind: "answer", question, board: null, skill: null, given: [1], outcome: "missed" });
const done = (order, step) =>
  event(order, { kind: "step", lesson: "forks", step, checks: ["step-2", "step-4"] });
const EVENTS = [done(1, "step-1"), missed(2, "step-2"), done(3, "step-2"), missed(4, "step-4")];
const lessonAfter = (count) =>
  resultOfLesson("Ana", 1, EVENTS.slice(0, count).reduce(withEvent, NO_RECORD), "forks");

test("all of a learner's work arrives, in parcels that come in any order and twice", () => {
  for (const { things } of FILE.learners) {
    const parcels = opened(JSON.parse(JSON.stringify(parcelsOf(things))));
    const copy = [...parcels, ...parcels.toReversed()].reduce(
      (all, { name, value }) => mergedThings(all, { [name]: value }),
      {},
    );
    expect(new Set(piecesOf(workIn(copy)))).toEqual(new Set(piecesOf(workIn(things))));
    expect(copy.record.skills).toEqual(things.record.skills);
  }
});

test("a parcel that is not a learner's, or not what it says, is left out", () => {
  const names = ["sets", "learners", "pupils", "pupil:a:record", "class:sitting", "record", "unknown"];
  expect(opened(names.map((name) => ({ name, value: { version: 1, pupils: [] } })))).toEqual([]);
});

test("work that fills a message waits for the next, and a parcel too large for any holds up nothing", () => {
  const parcel = (share) => ({ name: "a", value: "x".repeat(share * MOST_WORK_SENT) });
  expect(fitting([parcel(0.6), parcel(0.6)])).toEqual({ parcels: [parcel(0.6)], isAll: false });
  expect(fitting([parcel(2), parcel(0.1)])).toEqual({ parcels: [parcel(0.1)], isAll: true });
});

test("the teacher's copies of her pupils' work are exported, and checked on the way back", () => {
  const teacher = { ...FILE.teacher, "pupil:a1:record": EVENTS.reduce(withEvent, NO_RECORD) };
  expect(readBackup(formatBackup({ ...FILE, teacher })).value.teacher).toEqual(teacher);
  expect(readBackup(formatBackup({ ...FILE, teacher: { "pupil:a1:record": 7 } })).ok).toBe(false);
});

test("a lesson's result says how each step stands, on whichever device it was done", () => {
  const halves = [EVENTS.slice(0, 2), EVENTS.slice(2)].map((events) => events.reduce(withEvent, NO_RECORD));
  expect(resultOfLesson("Ana", 1, mergedRecord(...halves), "forks")).toEqual(lessonAfter(4));
  const steps = [false, true, false, true].map((isCheck) => ({ title: "", isCheck }));
  const [table] = lessonTables(foundOf(lessonAfter(4)), [{ slug: "forks", title: "Forks", steps }], compare);
  expect(table.steps.map(({ number }) => number)).toEqual([1, 2, 4]);
  expect(table.pupils).toMatchObject([{ name: "Ana", results: ["done", "mended", "missed"], checksDone: 1 }]);
});

test("a lesson and an unfinished proof have codes of version 2, which a slip in that digit spoils", () => {
  const wall = resultIn({ wall: { value: afterTap(NEW_WALL, 5, 1) } }, { id: "a", name: "Ana" }, "proof");
  for (const result of [lessonAfter(0), lessonAfter(4), wall]) {
    const code = formatResultCode(result);
    expect(code).toMatch(/^OXO2-/);
    expect(findCodes(code).found).toEqual([{ code, result }]);
    expect(findCodes(code.replace("OXO2", "OXO1"))).toMatchObject({ found: [], damaged: [{ name: "Ana" }] });
  }
  expect(classTables(foundOf(wall, lessonAfter(4)), compare).map(({ key }) => key)).toEqual(["wall"]);
});

test("work that is handed in twice counts at its furthest, in either order", () => {
  const source = { kind: "seeded", spec: { themes: ["block"], count: 2, seed: "a" } };
  const set = (sitting, ...outcomes) => ({
    name: "Ana",
    sitting,
    source,
    answers: outcomes.map((outcome) => ({ outcome, choice: outcome === "skipped" ? 0 : 1 })),
  });
  const kept = [
    set(1, "right", "missed"),
    set(1, "right", "right"),
    set(2, "missed", "skipped"),
    lessonAfter(4),
  ];
  const all = [set(1, "right", "skipped"), lessonAfter(2), lessonAfter(3), ...kept];
  for (const results of [all, all.toReversed()])
    expect(new Set(furthestOf(foundOf(...results)).map(({ result }) => result))).toEqual(new Set(kept));
  const [{ boards }] = classTables(foundOf(...kept), compare);
  expect(boards.map(({ asked }) => asked)).toEqual([3, 2]);
});

test("a CSV is parted as the spreadsheet of that language expects", () => {
  expect(["en-GB", "es", "es-ES", "es-AR", "es-MX", "de"].map(separatorIn).join("")).toBe(",;;;,;");
  expect(csvOf([["a;b", 1, "=c"]], ";")).toBe('\ufeff"a;b";1;"\'=c"\r\n');
});
