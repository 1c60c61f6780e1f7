// Whatever a person makes is kept, and comes back.
import { kindOf } from "../../lib/kept/kinds.ts";
import released from "../fixtures/release-e346588/device.json" with { type: "json" };
import {
  alertIn,
  button,
  expect,
  expectAccessible,
  expectBoard,
  open,
  playSquares,
  ready,
  square,
  test,
} from "./fixtures.ts";
import { expectPlace, finishSet, solve } from "./solver.ts";
import { chooseFile, downloaded, fillStorage, storedRecord, storedText, switchLearner } from "./stored.ts";

const HALF_DONE = "/puzzles/?boards=X--XO----o,XX-OO----x,XX--O----o";
const BLOCKS = "/puzzles/?boards=XX--O----o,X--XO----o,-XX-O----o,----O--XXo";
const MENACE = "/learn/menace/#step-6";
const FRIEND = "/play/?opponent=friend";

const said = (page) => page.getByRole("main").getByRole("status").first();
const expectScore = (page, score) => expect(page.getByRole("definition")).toHaveText(score);
const notice = (page) => page.getByRole("note").filter({ hasText: "cannot save" });

async function importFile(page, text) {
  await open(page, "/progress/");
  await chooseFile(page, text);
  await button(page, "Yes, import").click();
}

async function exported(page) {
  await open(page, "/progress/");
  return downloaded(page, "Export");
}

async function eraseSite(page) {
  await open(page, "/progress/");
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
}

async function trainMenace(page, total) {
  await open(page, MENACE);
  await button(page, "100 games").click();
  await expect(page.getByText(`${total} games played`)).toBeVisible();
}

test("all that release 0.2 stored opens, and one file brings it back on a fresh browser", async ({
  page,
}) => {
  async function expectEverything() {
    await open(page, HALF_DONE);
    await expectPlace(page, "2 of 3");
    await open(page, "/play/");
    await expectBoard(page, "----O----");
    await expectScore(page, ["1", "0", "0"]);
    await open(page, "/play/?game=morris");
    await expectBoard(page, "XO-------");
    await open(page, MENACE);
    await expect(page.getByText("1,000 games played")).toBeVisible();
    await open(page, "/learn/write-a-player/#step-1");
    await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(3);
    await open(page, "/learn/rules/#step-8");
    await expectBoard(page, "----XO---");
    await open(page, "/teach/sets/");
    await expect(page.getByLabel("Note for board 1")).toHaveValue("Look up");
    await open(page, "/teach/results/");
    await expect(page.locator("tbody tr")).toContainText(["José"]);
    await expect(page.getByRole("button", { name: "José is learning" })).toBeVisible();
    await expect(page.getByRole("note")).toHaveCount(0);
  }
  await open(page, "/");
  await page.evaluate((items) => void Object.assign(localStorage, items), released.stored);
  await expectEverything();
  const file = await downloaded(page, "Export");
  await eraseSite(page);
  await open(page, "/progress/");
  await chooseFile(page, file);
  await expect(page.getByRole("dialog")).toContainText(/a trained MENACE.*For the teacher.*one set/);
  await expectAccessible(page);
  await button(page, "Yes, import").click();
  await expectEverything();

  const keys = await page.evaluate(() => Object.keys(localStorage));
  const names = keys.map((key) =>
    key.replace(/^eight-lines:(work:[^:]+:)?/, "").replace(/^learner:.*/, "record"),
  );
  expect(names.filter((name) => !kindOf(name))).toEqual([]);
});

test("an import keeps a first learner who has only trained MENACE, and its undo asks about later work", async ({
  page,
}) => {
  await trainMenace(page, 100);
  await importFile(page, JSON.stringify(released.exports.progress));
  await switchLearner(page, "José");
  await trainMenace(page, 100);
  await open(page, "/progress/");
  await button(page, "Undo the import").click();
  await expect(page.getByRole("dialog")).toContainText("a trained MENACE");
  await button(page, "Yes, erase").click();
  await expect(page.getByRole("button", { name: "is learning" })).toHaveCount(0);
  await trainMenace(page, 200);
});

test("an old file does not bring back a mastery that has since been lost", async ({ page }) => {
  await open(page, BLOCKS);
  await finishSet(page, [false, false, false, false]);
  const old = await exported(page);
  await expect(page.getByRole("link", { name: "Block Mastered" })).toBeVisible();
  await open(page, "/puzzles/?boards=----O-XX-o,--X-OX---o,---XO-X--o,----OX--Xo");
  await finishSet(page, [true, true, true, true]);
  await open(page, "/progress/");
  await chooseFile(page, old);
  await page.getByLabel("Whose progress is it?").selectOption("First learner");
  await expect(page.getByRole("dialog")).toContainText("Nothing new.");
  await button(page, "Yes, import").click();
  await expect(page.getByRole("link", { name: "Block 2 of the last 6" })).toBeVisible();
});

for (const free of [0, 60]) {
  test(`with ${free} characters free, a card and a set outlast a reload and a link, and are saved later`, async ({
    page,
  }) => {
    await open(page, BLOCKS);
    await finishSet(page, [false]);
    await fillStorage(page, free);
    await finishSet(page, [false, false, false]);
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("4 of 4");
    const code = await page.locator("[data-result-code]").innerText();
    await open(page, "/teach/results/");
    await page.getByRole("textbox").first().fill(code);
    await open(page, "/teach/sets/?boards=XX--O----o#title=Monday");
    await expect(page.getByLabel("Title")).toHaveValue("Monday");
    await open(page, "/learn/");
    expect(JSON.parse(await downloaded(notice(page), "Export"))).toMatchObject({
      learners: [{ skills: { block: { right: 4 } } }],
      teacher: { sets: { sets: [{ title: "Monday" }] }, results: { codes: [code] } },
    });
    await page.evaluate(() =>
      Object.keys(localStorage).forEach((key) => /^\d/.test(key) && localStorage.removeItem(key)),
    );
    await open(page, "/");
    expect((await storedRecord(page)).skills.block.right).toBe(4);
    await expect(notice(page)).toHaveCount(0);
  });
}

test("a newer version's sets and results are not written over", async ({ page }) => {
  const newer = '{"version":2,"more":true}';
  await open(page, "/");
  await page.evaluate(
    (text) => Object.assign(localStorage, { "eight-lines:sets": text, "eight-lines:results": text }),
    newer,
  );
  for (const [name, text] of [
    ["sets", "Monday"],
    ["results", JSON.parse(released.stored["eight-lines:results"]).codes[0]],
  ]) {
    await open(page, `/teach/${name}/`);
    await expect(page.getByText("saved by a newer version")).toBeVisible();
    await page.getByRole("textbox").first().fill(text);
    expect(await storedText(page, name)).toBe(newer);
  }
});

test("a half-done set outlasts rounds only glanced at, and practice opens on what was missed", async ({
  page,
}) => {
  await open(page, HALF_DONE);
  await finishSet(page, [true]);
  for (let seed = 1; seed <= 7; seed += 1) await open(page, `/puzzles/?theme=fork&count=2&seed=${seed}`);
  await open(page, "/puzzles/");
  await expectPlace(page, "1 of 8");
  await solve(page);
  expect((await storedRecord(page)).skills.block.recent).toBe("01");
  await page.getByRole("button", { name: "Carry on" }).click();
  await expectPlace(page, "2 of 3");
  await finishSet(page, [false]);
  expect((await storedRecord(page)).skills["win-or-block"].right).toBe(1);
});

test("a score that was reset, or lost to another format, can be brought back, even after a reload", async ({
  page,
}) => {
  const settings = page.locator("summary").filter({ hasText: "Series" });
  const undo = page.getByRole("button", { name: "bring the match back" });
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, FRIEND);
  await playSquares(page, "14253");
  await button(page, "New game").click();
  await square(page, 5).click();
  await settings.click();
  for (const wipe of [button(page, "Reset the score"), page.getByRole("radio", { name: "Best of three" })]) {
    await wipe.dblclick();
    await expect(undo).toBeInViewport();
    await expectScore(page, ["0", "0", "0"]);
    await page.reload();
    await ready(page);
    await settings.click();
    await undo.click();
    await expectScore(page, ["1", "0", "0"]);
    await expectBoard(page, "----O----");
  }
});

test("a game or a streak that was started again can be brought back", async ({ page }) => {
  await open(page, FRIEND);
  await playSquares(page, "159");
  await button(page, "New game").dblclick();
  await expectBoard(page, "---------");
  await button(page, "Undo").click();
  await expectBoard(page, "X---O---X");

  await open(page, "/puzzles/");
  await button(page, "Start a streak").click();
  await finishSet(page, [false]);
  await button(page, "Start a streak").click();
  await page.getByRole("button", { name: "Carry on" }).click();
  await expect(page.getByText("1 in a row").first()).toBeVisible();
});

test("an import says what it would replace, and she can keep her own copy", async ({ page }) => {
  await trainMenace(page, 100);
  const file = JSON.parse(await exported(page));
  await trainMenace(page, 200);
  file.learners[0].work.menace.at += 365 * 86_400_000;
  file.learners[0].lessons = ["forks"];
  await open(page, "/progress/");
  await chooseFile(page, JSON.stringify(file));
  await page.getByLabel("Whose progress is it?").selectOption("First learner");
  await expect(page.getByRole("dialog")).toContainText("will replace the one here: a trained MENACE");
  await page.getByRole("switch", { name: "Replace nothing" }).click();
  await expect(page.getByRole("dialog")).not.toContainText("will replace");
  await button(page, "Yes, import").click();
  expect((await storedRecord(page)).lessons).toContain("forks");
  await trainMenace(page, 300);
});

test("a MENACE that was reset can be brought back", async ({ page }) => {
  await trainMenace(page, 100);
  await button(page, "Reset").dblclick();
  await page.reload();
  await button(page, "Undo").click();
  await page.reload();
  await expect(page.getByText("100 games played")).toBeVisible();
});

test("lines found outlast a reload, and each answer in a lesson is an event", async ({ page }) => {
  await open(page, "/learn/eight-lines/#step-1");
  await playSquares(page, "123124");
  await page.reload();
  await expect(page.getByText("not found yet")).toHaveCount(7);
  expect((await storedRecord(page)).events).toMatchObject([
    { activity: "lesson:eight-lines", question: "step-1", given: [1, 2, 3], outcome: "right" },
    { given: [1, 2, 4], outcome: "missed" },
  ]);
  await playSquares(page, "159");
  await expect(said(page)).toContainText("diagonal");
  await expect(page.getByText("not found yet")).toHaveCount(6);
});

test("a file saved again in a Windows code page is refused, and a name that really has “�” is not", async ({
  page,
}) => {
  const text = JSON.stringify(released.exports.progress);
  await open(page, "/progress/");
  await chooseFile(page, Buffer.from(text, "latin1"));
  await expect(alertIn(page)).toContainText("save it as UTF-8");
  await chooseFile(page, text.replace("José", "Jos\ufffd"));
  await expect(page.getByRole("dialog")).toContainText("Jos\ufffd");
});
