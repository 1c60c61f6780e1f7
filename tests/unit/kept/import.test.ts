// What is said about a file before it is imported.
import { expect, test } from "vitest";
import { readBackup } from "../../../lib/kept/file.ts";
import { membersFor, previewOf, sparing, withoutBlankLearner } from "../../../lib/kept/import.ts";
import { NO_RECORD } from "../../../lib/progress/format.ts";
import { fixtureText } from "../../support/device.ts";

const FILE = readBackup(fixtureText("progress-v2")).value;
const rulesAt = (at, ...value) => ({ version: 2, at, value });
const holding = (things) => ({ learners: [{ id: "1", nickname: "Ann", things }], teacher: {} });
const recordWith = (lessons, tries, right, recent) => ({
  record: { ...NO_RECORD, lessons, skills: { win: { tries, right, recent } } },
});

test("the preview counts what is gained, and owns up to a mastery that is lost", () => {
  expect(previewOf(recordWith(["rules"], 4, 4, "1111"), recordWith(["forks"], 9, 1, "000000")).gains).toEqual(
    [
      { tag: "progress.gain.lessons", count: 1 },
      { tag: "progress.gain.answers", count: 5 },
      { tag: "progress.gain.unmastered", count: 1 },
    ],
  );
});

test("a file adds its work to an empty device, and nothing to its own", () => {
  const [{ things }] = FILE.learners;
  expect(previewOf({}, things).added).toContainEqual({ tag: "progress.kept.menace", count: 1 });
  expect(previewOf(things, things)).toEqual({ gains: [], added: [], replaced: [] });
});

test("only later work replaces hers, and she can take the rest of the file without it", () => {
  const [ours, record] = [{ rules: rulesAt(2, "win") }, recordWith(["forks"], 1, 1, "1")];
  const [earlier, later] = [1, 3].map((at) => ({ ...record, rules: rulesAt(at, "block") }));
  const spared = (theirs) => sparing(holding(theirs), holding(ours), [{ id: "1" }]);
  expect([previewOf(ours, earlier).replaced, spared(earlier)]).toEqual([[], null]);
  expect(previewOf(ours, later).replaced).toEqual([{ tag: "progress.kept.rules", count: 1 }]);
  expect(spared(later)).toEqual(holding(record));
});

test("a learner with no nickname is asked about, unless that learner has made nothing", () => {
  const learners = [
    { id: "blank", nickname: "", things: {} },
    { id: "named", nickname: "Bo", things: {} },
    { id: "busy", nickname: "", things: { rules: rulesAt(1, "win") } },
  ];
  const file = withoutBlankLearner({ learners, teacher: {} });
  expect(file.learners.map(({ id }) => id)).toEqual(["named", "busy"]);
  const members = membersFor(file, holding({}), [{ nickname: "Bo" }, null], "First learner", () => "new");
  expect(members.error.fact.tag).toBe("progress.import.choose");
});
