import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { gameEvent, slipEvent, stepEvent } from "../../../lib/progress/events.ts";
import { FakeStorage, loadPage } from "../../support/device.ts";
import { position } from "../../support/positions.ts";

const KEY = "eight-lines:learner:1";
const OLD_KEY = "eight-lines:progress";
let device;

beforeEach(() => {
  device = new FakeStorage();
  vi.stubGlobal("location", { search: "" });
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("localStorage", device);
  vi.stubGlobal("addEventListener", () => {});
});
afterEach(() => vi.unstubAllGlobals());

async function openTab() {
  const page = await loadPage();
  const count = (event) => page.countEvent(page.currentOwner(), event);
  return { ...page, count, finish: (slug) => count(stepEvent(slug, "check", ["check"])) };
}

const stored = () => JSON.parse(device.getItem(KEY));

test("two tabs build on each other's work, and count an attempt once", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.finish("rules");
  second.count(gameEvent("a", "random", "win", false));
  first.count(gameEvent("a", "random", "win", false));
  first.count(gameEvent("b", "random", "win", false));
  second.count(slipEvent("c", position("XX--O----"), 0));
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
  tab.count(slipEvent("a", position("OX--O----", "x"), 0));
  expect(stored().reviews).toEqual({});
});

test("with storage blocked, progress lasts as long as the page", async () => {
  vi.stubGlobal("localStorage", undefined);
  const tab = await openTab();
  tab.probeDevice();
  expect(tab.saveProblem()).toBe("cannot-save");
  tab.finish("rules");
  tab.finish("blocks");
  expect(tab.wholeProgress().learners[0].lessons).toEqual(["rules", "blocks"]);
});

test("with storage full, the old save is kept, and the rest joins another tab's once there is room", async () => {
  const [tab, other] = [await openTab(), await openTab()];
  tab.finish("rules");
  device.isFull = true;
  tab.finish("blocks");
  expect([stored().lessons, tab.saveProblem()]).toEqual([["rules"], "cannot-save"]);
  device.isFull = false;
  other.finish("wins");
  tab.finish("forks");
  expect([stored().lessons, tab.saveProblem()]).toEqual([["rules", "wins", "blocks", "forks"], null]);
});

test("each damaged save is set aside under a key of its own", async () => {
  const tab = await openTab();
  for (const damaged of ["{oops", "[1]", "{oops"]) {
    device.setItem(KEY, damaged);
    tab.finish("rules");
  }
  expect([1, 2, 3].map((n) => device.getItem(`eight-lines:set-aside:${n}`))).toEqual(["{oops", "[1]", null]);
  expect([stored().lessons, tab.saveProblem()]).toEqual([["rules"], "damaged"]);
});

test("a damaged save stays put if there is no room to set it aside", async () => {
  device.setItem(KEY, "{oops");
  device.isFull = true;
  const tab = await openTab();
  tab.finish("rules");
  expect([...device.items]).toEqual([[KEY, "{oops"]]);
  expect([tab.readRecordOf("1").lessons, tab.saveProblem()]).toEqual([["rules"], "cannot-save"]);
});

test.each([OLD_KEY, "eight-lines:learners"])(
  "a newer version's %s stays until the learner asks",
  async (key) => {
    const newer = '{"format":"eight-lines-progress","version":3}';
    device.setItem(key, newer);
    const tab = await openTab();
    tab.finish("rules");
    expect([[...device.items], tab.saveProblem()]).toEqual([[[key, newer]], "newer"]);
    await tab.displaceNewer();
    expect([device.getItem("eight-lines:set-aside:1"), stored().lessons]).toEqual([newer, ["rules"]]);
  },
);

test.each(["progress-v1", "release-0c68367/progress"])(
  "%s migrates whole, and stays if it cannot",
  async (name) => {
    const text = readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), "utf8");
    device.setItem(OLD_KEY, text);
    device.isFull = true;
    expect((await openTab()).wholeProgress()).toEqual(JSON.parse(text));
    expect([...device.items]).toEqual([[OLD_KEY, text]]);
    device.isFull = false;
    await openTab();
    await vi.waitFor(() => expect(JSON.parse(device.getItem(OLD_KEY)).version).toBe(2));
    expect((await openTab()).wholeProgress()).toEqual(JSON.parse(text));
  },
);
