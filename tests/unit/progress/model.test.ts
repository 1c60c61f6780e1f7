// Random visits to the real store, rounds and matches, held against a plain model of who earned what.
import { afterEach, expect, test, vi } from "vitest";
import { positionKey } from "../../../lib/game/position.ts";
import { pick, seeded } from "../../../lib/game/random.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { NO_RECORD } from "../../../lib/progress/format.ts";
import { puzzleOf } from "../../../lib/progress/practice/round.ts";
import { FakeStorage, loadPage } from "../../support/device.ts";

// A hook is then a plain call, which reads the page as it stands.
vi.mock("react", async (original) => ({
  ...(await original()),
  use: () => false,
  useEffect: (effect) => void effect(),
  useMemo: (make) => make(),
  useState: (initial) => [initial, () => {}],
  useSyncExternalStore: (_, read) => read(),
}));
vi.mock("../../../components/progress/cues.ts", () => ({ cue: () => {} }));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const LEARNERS = ["ann", "bo", "cy"];
const NOBODY = "nobody";
const LINKS = ["", "?theme=win&count=2&seed=1", "?theme=block&count=3&seed=2"];
const STEPS = 500;

/** A tab's address, history and storage, with what the model knows of it. */
function newTab() {
  const tab = {
    entries: [{ search: "", state: null }],
    storage: new FakeStorage(),
    shown: new Set(),
    classMoves: null,
  };
  const entry = (state, url) => ({ state, search: new URL(url, "http://site").search });
  tab.globals = {
    sessionStorage: tab.storage,
    location: {
      pathname: "/puzzles/",
      hash: "",
      get href() {
        return `http://site/puzzles/${this.search}`;
      },
      get search() {
        return tab.entries.at(-1).search;
      },
    },
    history: {
      get state() {
        return tab.entries.at(-1).state;
      },
      pushState: (state, _, url) => tab.entries.push(entry(state, url)),
      replaceState: (state, _, url) => tab.entries.splice(-1, 1, entry(state, url ?? location.href)),
    },
  };
  return tab;
}

async function visit(seed) {
  const random = seeded(seed);
  vi.spyOn(Math, "random").mockImplementation(seeded(seed + 1000));
  const device = new FakeStorage();
  const learners = LEARNERS.map((id) => ({ id, nickname: id }));
  device.setItem("eight-lines:learners", JSON.stringify({ version: 2, current: "ann", learners }));
  vi.stubGlobal("localStorage", device);
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("scrollTo", () => {});

  const model = Object.fromEntries(
    LEARNERS.map((id) => [id, { skills: {}, games: 0, moves: [], answered: new Set() }]),
  );
  const begunBy = new Map();
  const seen = new Set();
  const tabs = [newTab(), newTab()];
  let current = "ann";
  let tab;
  let imports = 0;

  const isPresenting = () => location.search.includes("present=1");
  async function load() {
    tab.page = {
      ...(await loadPage()),
      ...(await import("../../../components/address/url.ts")),
      ...(await import("../../../components/stage/shown.ts")),
      ...(await import("../../../components/puzzles/useRound.ts")),
      ...(await import("../../../components/play/useMatch.ts")),
    };
  }
  async function goToTab(next) {
    tab = next;
    for (const [name, value] of Object.entries(tab.globals)) vi.stubGlobal(name, value);
    if (!tab.page) await load();
  }
  function onScreen() {
    const place = tab.page.useRound().place ?? tab.page.useRound().place;
    const { round, index } = place;
    if (!begunBy.has(round.id)) begunBy.set(round.id, isPresenting() ? NOBODY : current);
    const step = round.steps[index];
    return {
      place,
      round,
      step,
      question: step && `${step.cells} ${step.turn}`,
      owner: begunBy.get(round.id),
    };
  }

  function answer(deed) {
    const { place, round, step, question, owner } = onScreen();
    if (!step) return;
    tab.page.recordStep(place, deed === "right" ? "solved" : deed, puzzleOf(step).position);
    const { outcome } = onScreen().step;
    if (step.outcome) return expect(outcome, "the first try stands").toBe(step.outcome);
    seen.add(outcome);
    if (round.sitting === "again") return expect(outcome).toBe("repeat");
    const isGivenAway = isPresenting() || tab.shown.has(question);
    if (isPresenting()) tab.shown.add(question);
    if (owner === NOBODY) return;

    const { answered, skills } = model[owner];
    // A guest earns the learner nothing, even by looking again from the card.
    if (round.sitting === "guest") return void answered.add(question);
    const attempt = round.kind === "single" ? question : `${round.href || round.id} ${place.index}`;
    expect(outcome, "the card").toBe(answered.has(attempt) ? "repeat" : isGivenAway ? "shown" : deed);
    answered.add(attempt).add(question);
    if (outcome !== deed) return;
    const { tries = 0, right = 0 } = skills[step.theme] ?? {};
    skills[step.theme] = { tries: tries + 1, right: right + Number(deed === "right") };
  }

  function reveal() {
    const { step, question } = onScreen();
    if (!step || !isPresenting()) return;
    tab.page.noteShown(positionKey(puzzleOf(step).position));
    tab.shown.add(question);
  }

  /** One move of a game against Random, or a new game once it is over. */
  function play() {
    const game = GAMES.standard;
    const isClass = isPresenting() || tab.classMoves !== null;
    const moves = isClass ? (tab.classMoves ??= []) : model[current].moves;
    const { match, status, send, leaveClassGame } = tab.page.useMatch(game);
    expect(match.moves, "the game on the board").toEqual(moves);
    if (status.ending && isClass && !isPresenting()) {
      tab.classMoves = null;
      const { search } = location;
      leaveClassGame();
      tab.entries.at(-1).search = search;
    } else if (status.ending) {
      moves.length = 0;
      send({ type: "new-game" });
    } else {
      moves.push(pick(game.rules.legalMoves(status.state), random));
      send({ type: "move", by: status.waitingFor, move: moves.at(-1) });
      if (tab.page.useMatch(game).status.ending && !isClass) model[current].games += 1;
    }
  }

  function importFile() {
    const { page } = tab;
    const id = pick(LEARNERS, random);
    const tries = Math.floor(random() * 12);
    const theirs = { ...NO_RECORD, id: "x", nickname: id, skills: { win: { tries, right: 0, recent: "" } } };
    const sources = { [`elsewhere${(imports += 1)}`]: { "win.tries": tries } };
    const learners = [{ ...theirs, sources }];
    page.importText(JSON.stringify({ format: "eight-lines-progress", version: 2, current: "x", learners }));
    if (random() < 0.5) return page.undoImport();
    const { win = { tries: 0, right: 0 } } = model[id].skills;
    model[id].skills.win = { ...win, tries: win.tries + tries };
  }

  async function follow(search) {
    tab.entries.push({ search, state: null });
    // Most visits keep their modules, which are slow to load.
    if (random() < 0.1) await load();
  }

  const ACTIONS = [
    [8, () => answer("right")],
    [3, () => answer("missed")],
    [3, () => answer("hinted")],
    [8, () => onScreen().step?.solved && tab.page.goOn(onScreen().place)],
    [12, play],
    [3, () => tab.entries.length > 1 && tab.entries.pop()],
    [3, () => goToTab(pick(tabs, random))],
    [3, () => follow(pick(LINKS, random))],
    [
      1,
      () =>
        onScreen().step &&
        follow(
          `?position=${onScreen().step.cells}&turn=${onScreen().step.turn}&theme=${onScreen().step.theme}`,
        ),
    ],
    [1, () => random() < 0.5 && load()],
    [1, importFile],
    [2, reveal],
    [2, () => tab.page.setParams({ present: isPresenting() || random() < 0.6 ? null : "1" })],
    [
      3,
      () => {
        const id = (current = pick(LEARNERS, random));
        tab.page.roster.change((known) => ({ ...known, current: id }));
      },
    ],
    [
      1,
      () => {
        const spec = { themes: ["win"], count: 2, seed: "1" };
        tab.page.startAfresh({ kind: "set", spec, exactCount: true }, pick(["guest", "again"], random));
      },
    ],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  await goToTab(tabs[0]);
  for (let step = 0; step < STEPS; step += 1) {
    await pick(ACTIONS, random)();
    expect([current, NOBODY], `whose round, at step ${step}`).toContain(onScreen().owner);
    for (const id of LEARNERS) {
      const { skills, games } = tab.page.readRecordOf(id);
      const counts = Object.entries(skills).map(([theme, { tries, right }]) => [theme, { tries, right }]);
      const { win = 0, draw = 0, loss = 0 } = games.random ?? {};
      expect([Object.fromEntries(counts), win + draw + loss], `${id}, at step ${step}`).toEqual([
        model[id].skills,
        model[id].games,
      ]);
    }
  }
  return seen;
}

test.each([1, 2, 3])("every learner has just what she earned, seed %i", { timeout: 60_000 }, async (seed) => {
  expect([...(await visit(seed))]).toEqual(expect.arrayContaining(["right", "hinted", "missed", "repeat"]));
});
