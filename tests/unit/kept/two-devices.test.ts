// Random work on two devices, held against a plain model: what a device knows is a set of the things made.
import { afterEach, expect, test, vi } from "vitest";
import { pick, seeded } from "../../../lib/game/random.ts";
import { CARD_IDS } from "../../../lib/players/cards.ts";
import { withRound } from "../../../lib/progress/practice/kept.ts";
import { newRound } from "../../../lib/progress/practice/round.ts";
import { poolOf } from "../../../lib/puzzles/pools.ts";
import { withSet } from "../../../lib/puzzles/shelf.ts";
import { FakeStorage, loadPage } from "../../support/device.ts";
import { answer, game, step } from "../../support/events.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const STEPS = 220;
const TEACHER = "(teacher)";

/** Of rule cards only the latest list stands. Everything else adds up. */
function joined(ours, theirs) {
  const all = [...new Set([...ours, ...theirs])].sort((a, b) => a.at - b.at);
  return all.filter(
    (each) => each.thing !== "rules" || each === all.findLast((last) => isSameThing(last, each)),
  );
}
const isSameThing = (first, second) => first.who === second.who && first.thing === second.thing;

/** What an owner should have, as sorted text. */
function expectedOf(made, who) {
  const own = made.filter((each) => each.who === who);
  const recent = ["win", "block"].flatMap((theme) => {
    const answers = own.filter(({ deed }) => deed?.skill === theme).slice(-6);
    const digits = answers.map(({ deed }) => Number(deed.outcome === "right")).join("");
    return digits ? `${theme} lately ${digits}` : [];
  });
  const counted = own.filter(({ isCounted }) => isCounted).map(({ text }) => text);
  const others = own.filter(({ isCounted }) => !isCounted).map(({ text }) => text);
  return [...counted, ...new Set(others), ...recent].sort();
}

function actualOf({ record, rules, rounds, "found:here": found, sets, results }) {
  const times = (count, text) => Array(count).fill(text);
  return [
    ...Object.entries(record?.skills ?? {}).flatMap(([theme, { tries, right, recent }]) => [
      ...times(right, `${theme} right`),
      ...times(tries - right, `${theme} missed`),
      `${theme} lately ${recent}`,
    ]),
    ...["win", "loss"].flatMap((outcome) => times(record?.games.random?.[outcome] ?? 0, outcome)),
    ...(record?.lessons ?? []),
    ...(rules ? [`rules ${rules.value}`] : []),
    ...(rounds?.value ?? []).map(({ id }) => id),
    ...(found?.value ?? []).map((square) => `found ${square}`),
    ...(sets?.sets ?? []).map(({ title }) => title),
    ...(results?.codes ?? []),
  ].sort();
}

async function simulate(seed) {
  const random = seeded(seed);
  const [files, seen] = [[], new Set()];
  let now = Date.UTC(2027, 0, 1);
  vi.spyOn(Date, "now").mockImplementation(() => now);
  vi.stubGlobal("location", { search: "" });
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("addEventListener", () => {});

  const newDevice = () => ({ storage: new FakeStorage(), tab: new FakeStorage(), made: [], imports: [] });
  const devices = [newDevice(), newDevice()];
  let device;

  async function pickUp(next) {
    device = next;
    vi.stubGlobal("localStorage", device.storage);
    vi.stubGlobal("sessionStorage", device.tab);
    device.page ??= await loadPage();
  }
  const reopen = (changes) => pickUp(Object.assign(device, { page: null }, changes));
  const members = () => device.page.roster.read().learners;
  const note = (made) => (device.made = joined(device.made, [{ at: now, ...made }]));

  function count(deed, text, isCounted = true) {
    const { id, nickname } = pick(members(), random);
    expect(device.page.countEvent(id, `go ${now}`, deed)).toBe(true);
    note({ who: nickname, thing: "record", deed, text, isCounted });
  }
  function countAgain() {
    const old = device.made.filter(({ deed }) => deed);
    if (old.length === 0) return;
    const { who, at, deed } = pick(old, random);
    const { id } = members().find(({ nickname }) => nickname === who);
    expect(device.page.countEvent(id, `go ${at}`, deed)).toBe(false);
  }
  function work(thing, change, text, part) {
    const { id, nickname } = pick(members(), random);
    device.page.workOf(id, device.page.KEPT[thing], part).change(change);
    note({ who: nickname, thing, text });
  }
  function teach(thing, change, text) {
    device.page.keptSlot(device.page.KEPT[thing], TEACHER).change(change);
    note({ who: TEACHER, thing, text });
  }

  function exportFile() {
    files.push({ text: device.page.exportText(), made: device.made });
    return files.at(-1);
  }
  function importFile(file) {
    const [before, names] = [device.made, members().map(({ nickname }) => nickname)];
    const here = device.page.everything();
    device.made = joined(before, file.made);
    for (const { who } of before.filter((each) => !device.made.includes(each))) {
      const [ours, theirs] = [here, device.page.readBackup(file.text).value].map(
        ({ learners }) => learners.find(({ nickname }) => nickname === who).things,
      );
      const { replaced } = device.page.previewOf(ours, theirs);
      expect(
        replaced.map(({ tag }) => tag),
        "she is told what goes",
      ).toContain("progress.kept.rules");
      seen.add("replaced");
    }
    device.page.importText(file.text);
    const added = device.made.filter((each) => !before.includes(each));
    const arrivals = members().flatMap(({ nickname }) => (names.includes(nickname) ? [] : nickname));
    if (added.length + arrivals.length > 0)
      device.imports.push({ before, after: device.made, added, arrivals });
  }
  function undo() {
    expect(device.page.canUndo()).toBe(device.imports.length > 0);
    if (device.imports.length === 0) return;
    const { before, after, added, arrivals } = device.imports.pop();
    const isTouched = (made) => arrivals.includes(made.who) || added.some((each) => isSameThing(each, made));
    const lost = device.made.filter((each) => isTouched(each) && !after.includes(each));
    expect(device.page.lostByUndo().length > 0, "it asks just when work would go").toBe(lost.length > 0);
    seen.add(lost.length > 0 ? "asked" : "undone");
    device.page.undoImport();
    device.made = joined(
      device.made.filter((each) => !isTouched(each)),
      before.filter(isTouched),
    );
  }

  const ACTIONS = [
    [
      10,
      () => {
        const [theme, outcome] = [pick(["win", "block"], random), pick(["right", "missed"], random)];
        count(answer(pick(poolOf(theme), random), outcome), `${theme} ${outcome}`);
      },
    ],
    [5, (outcome = pick(["win", "loss"], random)) => count(game("random", outcome), outcome)],
    [1, (lesson = pick(["rules", "blocks", "forks"], random)) => count(step(lesson), lesson, false)],
    [2, countAgain],
    [
      2,
      () => {
        const order = CARD_IDS.map((id) => [random(), id])
          .sort(([a], [b]) => a - b)
          .map(([, id]) => id);
        work("rules", () => order, `rules ${order}`);
      },
    ],
    [
      1,
      () => {
        const square = (device.squares = (device.squares ?? 0) + 1) * 2 - devices.indexOf(device);
        if (square <= 9) work("found", (found) => [...found, square], `found ${square}`, "here");
      },
    ],
    [
      2,
      () => {
        const round = newRound("set", poolOf("win").slice(0, 2), random);
        round.steps[0].outcome = "right";
        work("rounds", (rounds) => withRound(rounds, round), round.id);
      },
    ],
    [
      1,
      (title = `set ${now}`) =>
        teach("sets", (shelf) => withSet(shelf, { id: title, title, boards: [] }), title),
    ],
    [
      1,
      (code = `code ${now}`) => teach("results", (kept) => ({ ...kept, codes: [...kept.codes, code] }), code),
    ],
    [6, () => pickUp(pick(devices, random))],
    [4, exportFile],
    [5, () => files.length > 0 && importFile(pick(files.slice(-6), random))],
    [2, undo],
    [1, () => reopen()],
    [1, () => (device.storage.room = device.storage.used + pick([0, 60, 600], random))],
    [2, () => (device.storage.room = Infinity)],
    // She does as the notice says, and exports before closing the tab. Now and then the browser erases the site too.
    [
      1,
      async () => {
        const isFailing = device.page.saveProblem() !== null;
        const isErased = random() < 0.2;
        const file = isFailing || isErased ? exportFile() : null;
        await reopen({
          tab: new FakeStorage(),
          imports: [],
          ...(isErased && { storage: new FakeStorage() }),
        });
        if (file) device.page.importText(file.text);
        await reopen(device.page.saveProblem() ? {} : { tab: new FakeStorage() });
        device.tab.removeItem("eight-lines:imports");
      },
    ],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  await pickUp(devices[0]);
  device.page.roster.change((known) => ({
    ...known,
    learners: [...known.learners, { id: "a", nickname: "Ann" }],
  }));
  for (let index = 0; index < STEPS; index += 1) {
    now += 1000;
    await pick(ACTIONS, random)();
    if (device.page.saveProblem()) seen.add(device.page.saveProblem());
    const { learners, teacher } = device.page.everything();
    const owners = new Map([
      ...learners.map(({ nickname, things }) => [nickname, things]),
      [TEACHER, teacher],
    ]);
    for (const who of ["", "Ann", TEACHER])
      expect(actualOf(owners.get(who) ?? {}), `“${who}”, at step ${index}`).toEqual(
        expectedOf(device.made, who),
      );
  }
  return seen;
}

const SEEDS = Array.from({ length: Number(process.env.MODEL_SEEDS ?? 12) }, (_, index) => index + 1);

test(
  "nothing made is lost unless she chose that, and nothing is counted twice",
  { timeout: 30_000 * SEEDS.length },
  async () => {
    const seen = new Set();
    for (const seed of SEEDS)
      for (const each of await simulate(seed).catch((cause) =>
        Promise.reject(Object.assign(cause, { message: `seed ${seed}: ${cause.message}` })),
      ))
        seen.add(each);
    expect([...seen].sort()).toEqual(["asked", "cannot-save", "replaced", "undone"]);
  },
);
