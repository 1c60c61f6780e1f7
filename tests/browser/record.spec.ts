// A learner's record is true, and hers, however a family or a class uses the device.
import { readFileSync } from "node:fs";
import {
  boardText,
  button,
  expect,
  expectAccessible,
  expectBoard,
  open,
  playSquares,
  ready,
  SLOW,
  square,
  test,
} from "./fixtures.ts";
import { expectPlace, expectState, finishSet, goOn, moves, solve } from "./solver.ts";
import { chooseFile, downloaded, fillStorage, storedRecord, switchLearner, withLearners } from "./stored.ts";

const FILE = readFileSync(new URL("../fixtures/progress-v1.json", import.meta.url), "utf8");
const SET = "/puzzles/?theme=win&count=2&seed=1";
const BLOCK = "/puzzles/?position=XX--O----&turn=o";
const SMALL_PHONE = { width: 360, height: 640 };

const skills = async (page, nickname) => (await storedRecord(page, nickname))?.skills ?? {};
const expectCard = (page, score) => expect(page.getByRole("heading", { level: 1 })).toContainText(score);
const expectResults = (page, results) => expect(page.locator("li[data-result]")).toContainText(results);

test.describe("each answer counts once", () => {
  test("the card and the record agree about puzzles of several moves, and the misses come back", async ({
    page,
  }) => {
    await open(page, "/puzzles/?theme=fork&count=2&seed=1");
    for (const miss of [true, false]) {
      await square(page, (await moves(page)).best).click();
      await moves(page);
      if (!miss) await button(page, "Hint").click();
      await solve(page, { miss });
      await goOn(page);
    }
    await expectCard(page, "0 of 2");
    const { skills, reviews } = await storedRecord(page);
    expect(skills.fork).toMatchObject({ tries: 2, right: 0, recent: "00" });
    expect(Object.keys(reviews)).toHaveLength(4);
  });

  test("a block and the win that follows each get their own outcome, and hints count without an answer", async ({
    page,
  }) => {
    await open(page, "/puzzles/?theme=block-and-fork&count=1&seed=1");
    await square(page, (await moves(page)).best).click();
    await moves(page);
    await button(page, "Hint").click();
    await solve(page);
    await goOn(page);
    await expectResults(page, ["First try"]);
    await expect(page.getByRole("row", { name: /^Finishing off.*0 of 1/ })).toBeVisible();
    await open(page, BLOCK);
    for (let hint = 0; hint < 3; hint += 1) await page.getByRole("button", { name: /hint/i }).click();
    await open(page, "/progress/");
    const recent = Object.entries(await skills(page)).map(([theme, skill]) => `${theme} ${skill.recent}`);
    expect(recent.sort()).toEqual(["block 0", "block-and-fork 1", expect.stringMatching(/^win.* 0$/)]);
  });

  test("the first try stands through Look again, Back and the same set again", async ({ page }) => {
    await open(page, SET);
    await finishSet(page, [true, false]);
    const earned = await skills(page);
    await page.getByRole("link", { name: "Puzzle 1: Missed" }).click();
    await ready(page);
    await solve(page);
    await page.goBack();
    await expectResults(page, ["Missed", "First try"]);
    await button(page, "Same set again").click();
    await finishSet(page);
    await expectResults(page, ["Repeat", "Repeat"]);
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Done again for practice");
    expect(await skills(page)).toEqual(earned);
  });

  test("what a class was shown, or began, is credited to nobody", async ({ page }) => {
    await open(page, SET);
    await button(page, "Present").click();
    await button(page, "Stop presenting").waitFor();
    await page.keyboard.press("r");
    await button(page, "Stop presenting").click();
    await finishSet(page);
    await expectResults(page, ["Shown", "First try"]);
    expect((await skills(page)).win.tries).toBe(1);

    await page.addInitScript(() => (Math.random = () => 0));
    await open(page, "/play/?opponent=random&present=1");
    await square(page, 7).click();
    await expectBoard(page, "O-----X--");
    await button(page, "Stop presenting").click();
    await square(page, 8).click();
    await expectBoard(page, "OO----XX-");
    await square(page, 9).click();
    await expectBoard(page, "OO----XXX");
    expect((await storedRecord(page)).games).toEqual({});
  });
});

test.describe("work in hand is its learner's", () => {
  test("a game, a series and a round switch with her, and last into a new tab", async ({ page, context }) => {
    await page.setViewportSize(SMALL_PHONE);
    await withLearners(page, "Ann", "Bartholomew the Great");
    await open(page, "/play/?opponent=friend");
    const chip = page.getByRole("button", { name: "Ann is learning" });
    await expect(chip).toBeInViewport({ ratio: 1 });
    expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(60);
    await playSquares(page, "14253");
    await button(page, "Review").click();
    await page.goBack();
    await button(page, "New game").click();
    await playSquares(page, "5");
    await page.getByRole("radio", { name: /^Perfect/ }).check();
    await page.getByRole("radio", { name: "A friend" }).check();
    await switchLearner(page, "Bartholomew");
    await expectBoard(page, "---------");
    await open(page, "/puzzles/");
    await solve(page);
    await goOn(page);
    const second = await boardText(page);
    await switchLearner(page, "Ann");
    await expectPlace(page, "1 of 8");
    expect(await skills(page, "Ann")).toEqual({});

    const later = await context.newPage();
    await open(later, "/play/");
    await expectBoard(later, "----O----");
    await expect(later.getByRole("definition")).toHaveText(["1", "0", "0"]);
    await switchLearner(later, "Bartholomew");
    await expectBoard(page, second);
    await page.getByRole("link", { name: "Puzzles", exact: true }).click();
    await expectPlace(page, "2 of 8");
    await expectBoard(page, second);
  });

  test("a lesson is not done for a second learner, or after a reset", async ({ page }) => {
    const isDone = page.getByRole("heading", { name: "Lesson done" });
    await withLearners(page, "Ann", "Bo");
    await page.evaluate(
      (text) => localStorage.setItem("eight-lines:learner:1", text),
      JSON.stringify(JSON.parse(FILE).learners[0]),
    );
    await open(page, "/learn/rules/#end");
    await expect(isDone).toBeVisible();
    await switchLearner(page, "Bo");
    await expect(isDone).toBeHidden();
    await open(page, "/progress/");
    await switchLearner(page, "Ann");
    await button(page, "Reset progress").click();
    await button(page, "Yes, erase").click();
    await open(page, "/learn/rules/#end");
    await expect(page.getByRole("heading", { name: "Nearly there" })).toBeVisible();
  });

  test("starting again for someone else clears the board, even at the first puzzle", async ({ page }) => {
    await open(page, SET);
    await solve(page);
    await button(page, "Start again for someone else").click();
    await expectState(page, "open");
    await finishSet(page);
    await expectCard(page, "2 of 2");
    // Nor is the guest's second look counted for the device's learner.
    await page.getByRole("link", { name: "Puzzle 2" }).click();
    await expectState(page, "open");
    await solve(page);
    expect((await skills(page)).win.tries).toBe(1);
  });

  test("a second pupil who opens the same hand-out starts fresh, and a reload keeps the card", async ({
    page,
  }) => {
    await open(page, SET);
    await finishSet(page, [true, false]);
    await page.getByLabel("Name").fill("Ann");
    await page.reload();
    await expect(page.getByLabel("Name")).toHaveValue("Ann");
    await open(page, page.url());
    await expectPlace(page, "1 of 2");
    await finishSet(page);
    await expectCard(page, "2 of 2");
    await expect(page.getByLabel("Name")).toHaveValue("");
    await button(page, "Next pupil").click();
    await expectPlace(page, "1 of 2");
    // A guest who asks for more is still a guest.
    await finishSet(page);
    await button(page, "More like these").click();
    await finishSet(page);
    await expectCard(page, "2 of 2");
    expect((await skills(page)).win).toMatchObject({ tries: 2, right: 1, recent: "01" });
  });
});

test.describe("one gesture does one thing", () => {
  async function centreOf(control) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  for (const device of ["mouse", "finger"]) {
    test.describe(`with a ${device}`, () => {
      test.use({ hasTouch: device === "finger", viewport: SMALL_PHONE });
      test("an echo is dropped, and a quick answer is not", async ({ page }) => {
        // With time stopped, every tap is as quick as can be.
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(600_000);
        async function tap(control, times = 1) {
          const spot = await centreOf(control);
          if (device === "mouse") return page.mouse.click(...spot, { clickCount: times });
          for (let count = 0; count < times; count += 1) await page.touchscreen.tap(...spot);
        }
        await open(page, "/puzzles/?theme=spot-the-line&position=XXOXO-O--");
        await tap(button(page, "X has won"));
        await tap(button(page, "O has won"));
        await expectState(page, "solved");

        await open(page, SET);
        await tap(button(page, "Hint"), 2);
        await expect(page.getByRole("main").getByRole("status")).toContainText("Hint 1 of 3");
        for (let puzzle = 0; puzzle < 2; puzzle += 1) {
          await tap(square(page, (await moves(page)).best));
          await tap(page.locator("[data-next]"), 2);
        }
        await expectResults(page, ["Hint", "First try"]);
        await page.clock.runFor(1000);
        await tap(button(page, "More like these"), 2);
        await expectState(page, "open");
        expect((await skills(page)).win.tries).toBe(2);
      });
    });
  }

  test("with a held key", async ({ page }) => {
    async function hold(control, key) {
      await control.focus();
      for (let repeat = 0; repeat < 5; repeat += 1) await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    await open(page, SET);
    await hold(button(page, "Hint"), "Enter");
    await expect(page.getByRole("main").getByRole("status")).toContainText("Hint 1 of 3");
    await hold(square(page, 1), String((await moves(page)).best));
    await hold(page.locator("[data-next]"), "Enter");
    await expectPlace(page, "2 of 2");
    await expect(page.getByRole("main").getByRole("status")).toContainText("to move");
    await page.keyboard.press(String((await moves(page)).best));
    await expectState(page, "solved");
  });
});

test("an import asks whose an unnamed learner is, shows what it changes, and can be undone", async ({
  page,
}) => {
  await open(page, "/progress/");
  await page.evaluate((text) => localStorage.setItem("eight-lines:progress", text), FILE);
  await open(page, "/progress/");
  const file = JSON.parse(FILE);
  const theirs = {
    ...file.learners[0],
    lessons: ["forks"],
    skills: { win: { tries: 9, right: 1, recent: "000000" } },
  };
  await chooseFile(page, JSON.stringify({ ...file, learners: [theirs] }));
  const dialog = page.getByRole("dialog");
  await button(page, "Yes, import").click();
  await expect(dialog.getByRole("alert")).toContainText("Say whose progress");
  await dialog.getByLabel("Whose progress is it?").selectOption("First learner");
  await expect(dialog).toContainText("One more lesson done. 5 more answers. One skill is no longer mastered");
  await expectAccessible(page);
  await button(page, "Yes, import").click();
  await expect(page.getByRole("link", { name: "Take the win Mastered" })).toBeHidden();
  expect((await storedRecord(page)).lessons).toContain("forks");
  await page.reload();
  await button(page, "Undo the import").click();
  expect(JSON.parse(await downloaded(page, "Export"))).toMatchObject({ ...file, version: 2 });
});

test("an import does not ask about a blank first learner, and a refused nickname is said in view", async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await withLearners(page, "Ann", "Bo");
  await open(page, "/progress/");
  const file = JSON.parse(FILE);
  const blank = { id: "1", nickname: "", lessons: [], games: {}, skills: {}, reviews: {}, bestStreak: 0 };
  const ann = { ...blank, id: "2", nickname: "Ann", lessons: ["forks"] };
  await chooseFile(page, JSON.stringify({ ...file, current: "1", learners: [blank, ann] }));
  await button(page, "Yes, import").click();
  await expect(page.getByText("Imported the progress of one learner.")).toBeVisible();
  expect((await storedRecord(page, "Ann")).lessons).toEqual(["forks"]);

  await page.getByText("Share this device").click();
  await page.getByLabel("Nickname").fill("bo");
  await button(page, "Add a learner").evaluate((control) => control.scrollIntoView({ block: "end" }));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main").getByRole("alert")).toBeInViewport({ ratio: 0.9 });
});

test.describe("saving tells the truth", () => {
  test("a full device says so in view, exports what is in memory, and reports no success", async ({
    page,
  }) => {
    await page.setViewportSize(SMALL_PHONE);
    await open(page, BLOCK);
    await fillStorage(page);
    await square(page, 3).click();
    const notice = page.getByRole("note").filter({ hasText: "cannot save" });
    await expect(notice).toBeInViewport({ ratio: 1 });
    expect(JSON.parse(await downloaded(page, "Export")).learners[0].skills.block.right).toBe(1);
    await open(page, "/progress/");
    await chooseFile(page, FILE);
    await page.getByLabel("Whose progress is it?").selectOption("First learner");
    await button(page, "Yes, import").click();
    await expect(page.getByRole("main").getByRole("alert")).toContainText("could not be saved");
    await expect(page.getByText("Imported the progress")).toHaveCount(0);
  });

  test("so does a page that records nothing, when the learner cannot be changed", async ({ page }) => {
    await withLearners(page, "Ann", "Bo");
    await open(page, "/explore/");
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await switchLearner(page, "Bo");
    await expect(page.getByText("cannot save your progress")).toBeInViewport();
  });

  test("two tabs that answer 400 times at once keep all 400", SLOW, async ({ page, context }) => {
    const tabs = [page, await context.newPage()];
    for (const seeds of [
      [1, 2],
      [3, 4],
    ]) {
      for (const [index, tab] of tabs.entries())
        await open(tab, `/puzzles/?theme=spot-the-line&count=100&seed=${seeds[index]}`);
      const answerAll = async () => {
        while (document.querySelector("[data-puzzle]")) {
          const control = (selector) => document.querySelector(`${selector}:not([aria-disabled])`);
          (control("[data-next]") ?? control('[aria-label="Your answer"] button')).click();
          await new Promise((resolve) => setTimeout(resolve));
        }
      };
      await Promise.all(tabs.map((tab) => tab.evaluate(answerAll)));
      await expect.poll(async () => (await skills(page))["spot-the-line"].tries).toBe(seeds[1] * 100);
    }
  });

  test.describe("in Safari", () => {
    test.use({ userAgent: "Mozilla/5.0 (iPad) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15" });
    test("lasting storage is asked for once there is something to lose, and the seven days are explained", async ({
      page,
    }) => {
      await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
      await open(page, BLOCK);
      expect(await page.evaluate(() => window.asked)).toBeUndefined();
      await square(page, 3).click();
      expect(await page.evaluate(() => window.asked)).toBe(true);
      await open(page, "/progress/");
      await expect(page.getByRole("note")).toContainText("seven days");
    });
  });
});
