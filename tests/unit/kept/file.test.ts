import { expect, test } from "vitest";
import progress from "#messages/progress";
import { FILE_VERSION, formatBackup, readBackup } from "../../../lib/kept/file.ts";
import { destinationOf, isUnused, membersFor, objectionTo } from "../../../lib/kept/import.ts";
import { MAX_RESULTS } from "../../../lib/kept/kinds.ts";
import { NO_RECORD } from "../../../lib/progress/format.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import { fixtureText } from "../../support/device.ts";

const { say } = speaker(progress);
const OLD = fixtureText("progress-v1");
const LATEST = JSON.stringify(JSON.parse(fixtureText(`progress-v${FILE_VERSION}`)));
const pupils = (count) =>
  Array.from({ length: count }, (_, n) => ({ id: `${n}`, nickname: `Pupil ${n}`, ...NO_RECORD, things: {} }));
const holding = (learners) => JSON.stringify({ ...JSON.parse(OLD), learners });

test("a file of every version so far is read, and written again with nothing missing", () => {
  for (let version = 1; version <= FILE_VERSION; version++) {
    const text = fixtureText(`progress-v${version}`);
    const again = JSON.parse(formatBackup(readBackup(text).value));
    expect(again).toMatchObject({ ...JSON.parse(text), version: FILE_VERSION });
  }
});

test.each([
  [" \n", "It is empty"],
  [OLD.slice(0, 200), "cut short"],
  ["[]", "not a progress file"],
  ["null", "not a progress file"],
  [OLD.replace('"version": 1', '"version": 3'), "newer version"],
  [LATEST.replace('"sounds":', '"stickers":'), "newer version"],
  [LATEST.replace('"results":{"version":1', '"results":{"version":2'), "newer version"],
  [OLD.replace('"version": 1', '"version": 0'), "damaged, at “version”"],
  [OLD.replace(/"tries": \d+/, '"tries": -1'), "“win” › “tries”"],
  [OLD.replace(/"stability": [\d.]+/, '"stability": 1e999'), "“stability”"],
  [OLD.replace('"id": "2"', '"id": "1"'), "damaged, at “learners”"],
  [LATEST.replace('"centre"', '"middle"'), "“work” › “rules”"],
  [holding([]), "damaged, at “learners”"],
  [holding(pupils(41)), "It would make 41 learners, and a device can hold 40."],
])("a bad file is refused, with the cause (%#)", (text, message) => {
  expect(say(readBackup(text).error.fact)).toContain(message);
});

test("whom an unnamed learner is, is guessed only on an unused device", () => {
  const [theirs] = readBackup(LATEST).value.learners;
  const deviceWith = (things) => ({ learners: [{ id: "1", nickname: "", things }], teacher: {} });
  const settings = { sounds: theirs.things.sounds, "lesson:rules": theirs.things["lesson:rules"] };
  expect([{}, settings, theirs.things].map((things) => isUnused(deviceWith(things)))).toEqual([
    true,
    true,
    false,
  ]);
  expect([{}, theirs.things].map((things) => destinationOf({ nickname: "" }, deviceWith(things)))).toEqual([
    { id: "1" },
    null,
  ]);
});

test("a file that would take a device past a limit is refused, and names it", () => {
  const file = { learners: [{ id: "x", nickname: "Zoe" }] };
  const members = membersFor(file, { learners: pupils(40) }, [{ nickname: "Zoe" }], "", () => "new");
  expect(say(members.error.fact)).toContain("41 learners");
  const results = (count, name) => ({
    results: { version: 1, codes: Array.from({ length: count }, (_, n) => name + n) },
  });
  expect(objectionTo(results(MAX_RESULTS, "a"), results(1, "a"))).toBeNull();
  expect(say(objectionTo(results(MAX_RESULTS, "a"), results(1, "b")))).toMatch(/2,?001 results/);
});
