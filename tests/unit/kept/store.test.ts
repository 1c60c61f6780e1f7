import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { KINDS } from "../../../lib/kept/kinds.ts";
import { FakeStorage, fixtureText, loadPage } from "../../support/device.ts";
import { game, slip, step } from "../../support/events.ts";
import { position } from "../../support/positions.ts";

const KEY = "eight-lines:learner:1";
const OLD_KEY = "eight-lines:progress";
const RELEASED = JSON.parse(fixtureText("release-e346588/device"));
/** A round's key says whose it is, and the pattern check's order of asking is of no use to the wall. */
const isUnneeded = (key, field) =>
  (key.endsWith(":proof") ? ["seed", "repaired", "follows"] : ["owner"]).includes(field);
let device;

beforeEach(() => {
  device = new FakeStorage();
  vi.stubGlobal("location", { pathname: "/learn/rules/", search: "" });
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("localStorage", device);
  vi.stubGlobal("addEventListener", () => {});
});
afterEach(() => vi.unstubAllGlobals());

async function openTab() {
  const page = await loadPage();
  const count = (attempt, deed) => page.countEvent(page.currentOwner(), attempt, deed);
  return { ...page, count, finish: (slug) => count(slug, step(slug)) };
}

const stored = () => JSON.parse(device.getItem(KEY));

test("two tabs build on each other's work, and count an attempt once", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.finish("rules");
  second.count("a", game("random", "win"));
  first.count("a", game("random", "win"));
  first.count("b", game("random", "win"));
  second.count("c", slip(position("XX--O----")));
  expect(stored()).toMatchObject({ lessons: ["rules"], games: { random: { win: 2 } } });
  expect(Object.keys(stored().reviews)).toEqual(["move:----X--OO"]);
  expect(first.saveProblem()).toBeNull();
});

test("nothing is recorded of a presentation, and a lost position makes no review", async () => {
  const tab = await openTab();
  location.search = "?present=1";
  tab.finish("rules");
  expect(device.length).toBe(0);
  location.search = "";
  tab.count("a", slip(position("OX--O----", "x")));
  expect(stored().reviews).toEqual({});
});

test("a kind that is not in the list cannot be stored", async () => {
  const { keptSlot, KEPT } = await openTab();
  expect(() => keptSlot({ ...KEPT.rules, name: "stickers" }, "1")).toThrow("not in the list");
});

describe("storage that refuses", () => {
  test("when blocked, progress lasts as long as the page", async () => {
    vi.stubGlobal("localStorage", undefined);
    const tab = await openTab();
    tab.probeDevice();
    expect(tab.saveProblem()).toBe("cannot-save");
    tab.finish("rules");
    tab.finish("blocks");
    expect(tab.readRecordOf("1").lessons).toEqual(["blocks", "rules"]);
  });

  test("when full, the old save is kept, and the rest joins another tab's once there is room", async () => {
    const [tab, other] = [await openTab(), await openTab()];
    tab.finish("rules");
    device.room = 0;
    tab.finish("blocks");
    expect([stored().lessons, tab.saveProblem()]).toEqual([["rules"], "cannot-save"]);
    device.room = Infinity;
    other.finish("wins");
    tab.finish("forks");
    expect([stored().lessons, tab.saveProblem()]).toEqual([["blocks", "forks", "rules", "wins"], null]);
  });

  test("games that only an export holds add up with those played after the tab was closed", async () => {
    const closed = await openTab();
    closed.count("a", game("random", "loss"));
    device.room = 0;
    closed.count("b", game("random", "loss"));
    const file = closed.exportText();
    device.room = Infinity;
    const next = await openTab();
    next.count("c", game("random", "loss"));
    next.importText(file);
    expect(stored().games.random.loss).toBe(3);
  });

  test.each([0, 60])(
    "with %i characters free, the next page has all that was unsaved, and says so",
    async (room) => {
      vi.stubGlobal("sessionStorage", new FakeStorage());
      device.room = room;
      const page = await openTab();
      page.importText(fixtureText("progress-v2"));
      page.finish("forks");
      const next = await openTab();
      expect(next.saveProblem()).toBe("cannot-save");
      expect(next.everything()).toEqual(page.everything());
    },
  );
});

describe("what cannot be read", () => {
  test("each damaged save is set aside under a key of its own", async () => {
    const tab = await openTab();
    for (const damaged of ["{oops", "[1]", "{oops"]) {
      device.setItem(KEY, damaged);
      tab.finish("rules");
    }
    expect([1, 2, 3].map((n) => device.getItem(`eight-lines:set-aside:${n}`))).toEqual([
      "{oops",
      "[1]",
      null,
    ]);
    expect([stored().lessons, tab.saveProblem()]).toEqual([["rules"], "damaged"]);
  });

  test("a damaged save stays put if there is no room to set it aside", async () => {
    device.setItem(KEY, "{oops");
    device.room = 0;
    const tab = await openTab();
    tab.finish("rules");
    expect([...device.items]).toEqual([[KEY, "{oops"]]);
    expect([tab.readRecordOf("1").lessons, tab.saveProblem()]).toEqual([["rules"], "cannot-save"]);
  });

  test.each([OLD_KEY, "eight-lines:learners"])("a newer version's %s stays as it is", async (key) => {
    const newer = '{"format":"eight-lines-progress","version":3}';
    device.setItem(key, newer);
    const tab = await openTab();
    tab.finish("rules");
    expect([device.getItem(key), tab.saveProblem()]).toEqual([newer, "newer"]);
    expect(device.items.has(KEY), "its list may mean someone else by an id").toBe(key === OLD_KEY);
  });

  test("a newer version of any kind is never written over", async () => {
    const tab = await openTab();
    const owned = KINDS.filter(({ owner }) => owner !== "device");
    for (const { name, hasParts, owner, version, empty } of owned) {
      const slot = tab.slotNamed(owner === "teacher" ? tab.TEACHER : "1", hasParts ? `${name}:part` : name);
      const newer = JSON.stringify({ ...empty, version: version + 1 });
      device.setItem(`eight-lines:${slot.key}`, newer);
      slot.change((value) => ({ ...value }));
      expect(device.getItem(`eight-lines:${slot.key}`)).toBe(newer);
    }
    expect([tab.newerKeys().length, tab.saveProblem()]).toEqual([owned.length, "newer"]);
  });
});

describe("what earlier releases stored", () => {
  test.each(["progress-v1", "release-0c68367/progress"])(
    "%s migrates whole, and stays if it cannot",
    async (name) => {
      const text = fixtureText(name);
      const { current, learners } = JSON.parse(text);
      const held = async () => JSON.parse((await openTab()).exportText());
      const whole = { current, learners: learners.map((each) => ({ ...each, work: {} })) };
      device.setItem(OLD_KEY, text);
      device.room = 0;
      expect(await held()).toMatchObject(whole);
      expect([...device.items]).toEqual([[OLD_KEY, text]]);
      device.room = Infinity;
      await openTab();
      await vi.waitFor(() => expect(device.getItem(OLD_KEY)).toBeNull());
      expect(await held()).toMatchObject(whole);
    },
  );

  test("every key of release 0.2 is in an export, whole, and comes back on a fresh browser", async () => {
    vi.stubGlobal("localStorage", new FakeStorage(RELEASED.stored));
    const old = await openTab();
    const text = old.exportText();
    const file = JSON.parse(text);
    expect(old.saveProblem()).toBeNull();
    for (const [key, was] of Object.entries(RELEASED.stored)) {
      const [, name, id, ...rest] = key.split(":");
      const learner = file.learners.find((each) => each.id === id);
      if (name === "work")
        expect(learner.work[rest.join(":")].value, key).toEqual(
          JSON.parse(was, (field, value) => (isUnneeded(key, field) ? undefined : value)),
        );
      else if (name === "learners") expect(file).toMatchObject(JSON.parse(was));
      else expect(learner ?? file.teacher[name], key).toMatchObject(JSON.parse(was));
    }
    vi.stubGlobal("localStorage", device);
    (await openTab()).importText(text);
    const fresh = await openTab();
    expect(JSON.parse(fresh.exportText().replaceAll(fresh.currentLearnerId(), "1"))).toEqual(file);
  });

  test("its own exports add nothing to the device that they came from, before or after more work", async () => {
    vi.stubGlobal("localStorage", new FakeStorage(RELEASED.stored));
    const tab = await openTab();
    tab.count("a", game("random", "loss"));
    const { games, skills, lessons, reviews } = tab.readRecordOf("1");
    const { teacher } = tab.everything();
    for (const file of Object.values(RELEASED.exports)) tab.importText(JSON.stringify(file));
    expect(tab.readRecordOf("1")).toMatchObject({ games, skills, lessons, reviews });
    expect(tab.everything().teacher).toEqual(teacher);
  });
});

describe("an import", () => {
  const FILE = fixtureText("progress-v2");
  const [{ work }] = JSON.parse(FILE).learners;

  test.each(["menace", "matches:standard", "rules", "rounds"])(
    "keeps a first learner who has only %s",
    async (name) => {
      const tab = await openTab();
      tab.slotNamed("1", name).change(() => work[name]);
      tab.importText(FILE);
      expect(tab.everything().learners).toMatchObject([
        { id: "1", nickname: "", things: { [name]: work[name] } },
        { nickname: "José" },
        { nickname: "Bo" },
      ]);
    },
  );

  test("is undone without a question until there is work to lose", async () => {
    const tab = await openTab();
    const before = tab.everything();
    tab.importText(FILE);
    expect(tab.lostByUndo()).toEqual([]);
    tab.workOf(tab.currentOwner(), tab.KEPT.rules).change(() => ["fork"]);
    expect(tab.lostByUndo().map(({ topic }) => topic)).toEqual(["rules"]);
    tab.undoImport();
    expect([tab.everything(), tab.canUndo()]).toEqual([before, false]);
  });

  test("that adds nothing leaves nothing to undo", async () => {
    const tab = await openTab();
    tab.finish("rules");
    const old = tab.exportText();
    tab.finish("blocks");
    tab.importText(old);
    expect(tab.canUndo()).toBe(false);
  });
});
