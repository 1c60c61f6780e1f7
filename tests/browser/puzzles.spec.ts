import { readFileSync } from "node:fs";
import hintsWords from "#messages/hints";
import saveNoticeWords from "#messages/save-notice";
import whyWords from "#messages/why";
import { TRIPLES } from "../support/naive.ts";
import {
  boardText,
  button,
  coach,
  expect,
  fromMenu,
  expectAccessible,
  expectBoard,
  expectInView,
  fixRandom,
  open,
  press,
  ready,
  reload,
  SLOW,
  SMALL_PHONE,
  square,
  squareNames,
  test,
} from "./fixtures.ts";
import { expectPlace, expectState, finishSet, goOn, moves, solve } from "./solver.ts";
import { storedRecord } from "./stored.ts";

const PINNED = JSON.parse(readFileSync(new URL("../fixtures/puzzle-sets.json", import.meta.url), "utf8"));
const SET = "theme=win&count=4&seed=1";
/** With every draw this, practice opens on a win in one, and then asks for the line that was made. */
const ASKS_FOR_THE_LINE = 0.5;

const skills = async (page) => (await storedRecord(page)).skills;

async function centreOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a round of practice by keyboard gives nothing away, lasts through a reload and Back, and ends in a summary", async ({
  page,
}) => {
  async function hold(control, key) {
    await control.focus();
    for (let repeat = 0; repeat < 5; repeat += 1) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  async function typeBest() {
    await hold(square(page, 1), String((await moves(page)).best));
    await expectState(page, "solved");
    await hold(page.locator("[data-next]"), "Enter");
  }
  await open(page, "/puzzles/");
  await expectState(page, "open");
  expect((await squareNames(page)).filter((name) => !/^[a-z ]+, (X|O|empty)$/.test(name))).toEqual([]);
  expect(`${page.url()} ${await page.getByRole("main").textContent()}`).not.toMatch(/win|block|fork/i);
  await press(page, "Tab Enter Tab");
  await expect(square(page, 1)).toBeFocused();

  const first = await boardText(page);
  await press(page, String((await moves(page)).wrong));
  await expectState(page, "missed");
  await button(page, "Try again").press("Enter");
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);
  await hold(button(page, "Hint"), "Enter");
  await expect(coach(page)).toContainText(hintsWords("title", { step: 1, last: 3 }));
  await typeBest();
  await expectPlace(page, "2 of 8");
  await expectState(page, "open");
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);

  const second = await boardText(page);
  await reload(page);
  await expectBoard(page, second);
  await page.goBack();
  await expectBoard(page, first);
  await goOn(page);
  await expectBoard(page, second);

  for (let puzzle = 2; puzzle <= 8; puzzle++) await typeBest();
  await expect(page.getByRole("heading", { name: "7 of 8" })).toBeFocused();
  await expectAccessible(page);
  expect(Object.values((await storedRecord(page)).reviews)).toHaveLength(1);
});

test.describe("on a small phone", () => {
  test.use({ viewport: SMALL_PHONE, hasTouch: true });

  test("she misses, is right, swipes the line that she made, and starts a streak, with nothing moving", async ({
    page,
  }) => {
    await fixRandom(page, ASKS_FOR_THE_LINE);
    await open(page, "/puzzles/");
    const [hint, next] = [button(page, "Hint"), page.locator("[data-next]")];
    const { best, wrong } = await moves(page);
    const places = await expectInView(page, hint);
    await square(page, wrong).tap();
    await expectState(page, "missed");
    expect(await expectInView(page, hint)).toEqual(places);
    await button(page, "Why?").tap();
    await expect(page.locator("[data-spoken]")).toBeInViewport({ ratio: 1 });
    expect(await expectInView(page, hint)).toEqual(places);
    await expectAccessible(page);
    await press(page, "Escape");
    await expect(page.locator("[data-spoken]")).toBeHidden();

    await square(page, best).tap();
    await expect(coach(page)).toContainText(whyWords("ask.made"));
    const asking = await expectInView(page, next);
    const earned = await skills(page);
    expect(earned.win).toMatchObject({ tries: 1, right: 0 });
    const board = await boardText(page);
    const [from, , to] = TRIPLES.find((line) => line.every((each) => board[each - 1] === board[best - 1]));
    const touch = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [
      ["touchStart", [await centreOf(square(page, from))]],
      ["touchMove", [await centreOf(square(page, to))]],
      ["touchEnd", []],
    ])
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await expect(coach(page)).toContainText(whyWords("title.done"));
    expect(await expectInView(page, next)).toEqual(asking);
    expect(await skills(page)).toEqual(earned);
    await next.click();
    await expectPlace(page, "2 of 8");

    // A low draw is a win in one.
    await page.evaluate(() => (window.fixedRandom = 0.01));
    await button(page, "Start a streak").press("Enter");
    await finishSet(page, [false, false, true]);
    await expect(page.getByRole("heading", { name: "2 in a row" })).toBeVisible();
    expect((await storedRecord(page)).bestStreak).toBe(2);
  });

  test("a pupil who taps twice does a set, and her first tries stand through a reload, Back and a second go", async ({
    page,
  }) => {
    async function tapTwice(control) {
      const { x, y } = await centreOf(control);
      // With time stopped, the second tap is as quick as can be.
      await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
      for (let taps = 0; taps < 2; taps += 1) await page.touchscreen.tap(x, y);
      await page.clock.resume();
    }
    const expectResults = (results) => expect(page.locator("li[data-result]")).toContainText(results);
    const firstGo = ["Hint", "Missed", "First try", "First try"];
    await page.clock.install();
    await open(page, `/puzzles/?${SET}&class=3b`);
    await tapTwice(button(page, "Hint"));
    await expect(coach(page)).toContainText(hintsWords("title", { step: 1, last: 3 }));
    for (const [index, pinned] of PINNED[SET].entries()) {
      await expectBoard(page, pinned.split(" ")[1].slice(0, 9));
      if (index === 1) {
        await square(page, (await moves(page)).wrong).tap();
        await reload(page);
      }
      await solve(page);
      await tapTwice(page.locator("[data-next]"));
    }
    await expectResults(firstGo);
    expect(page.url()).toContain(`${SET}&class=3b`);
    const earned = await skills(page);
    expect(earned.win).toMatchObject({ tries: 4, right: 2 });
    await page.getByLabel("Name").fill("<b>Fox</b>");
    const code = await page.locator("[data-result-code]").getAttribute("data-result-code");

    await page.getByRole("link", { name: "Puzzle 2: Missed" }).click();
    await ready(page);
    await solve(page);
    await page.goBack();
    await expectResults(firstGo);
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText("Name: <b>Fox</b>")).toBeVisible();
    await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
    await page.emulateMedia({ media: null });

    await button(page, "Same set again").click();
    await finishSet(page, [false, false, false, false]);
    await expectResults(Array(4).fill("Repeat"));
    await expect(page.locator("[data-result-code]")).toHaveText(code);
    expect(await skills(page)).toEqual(earned);
  });
});

test("pupils take turns at one hand-out: each starts fresh, none loses a go, and only the first is recorded", async ({
  page,
}) => {
  const expectCard = (score) => expect(page.getByRole("heading", { level: 1 })).toContainText(score);
  await open(page, "/puzzles/?theme=win&count=2&seed=1");
  await finishSet(page, [true, false]);
  await page.getByLabel("Name").fill("Ann");
  await reload(page);
  await expect(page.getByLabel("Name")).toHaveValue("Ann");

  await open(page, page.url());
  await expectPlace(page, "1 of 2");
  await solve(page);
  await fromMenu(page, "Start again for someone else");
  await expectState(page, "open");
  await finishSet(page);
  await expectCard("2 of 2");
  await expect(page.getByLabel("Name")).toHaveValue("");

  await button(page, "Next pupil").click();
  await finishSet(page, [true]);
  await page.goBack();
  await page.goBack();
  await button(page, "Carry on with the unfinished go").click();
  await expectPlace(page, "2 of 2");
  await finishSet(page, [false]);
  await expectCard("1 of 2");
  // A guest who asks for more is still a guest.
  await button(page, "More like these").click();
  await finishSet(page);
  await expectCard("2 of 2");
  expect((await skills(page)).win).toMatchObject({ tries: 2, right: 1, recent: "01" });
});

test(
  "a presented set follows the clicker and fits the screen, and what was shown is credited to nobody",
  SLOW,
  async ({ page }) => {
    await open(page, "/puzzles/?theme=win&count=2&seed=1&present=1");
    await button(page, "Stop presenting").waitFor();
    await press(page, "r");
    await expect.poll(async () => (await squareNames(page)).join()).toContain("best move");
    const first = await boardText(page);
    await press(page, "PageDown");
    await expect.poll(() => boardText(page)).not.toBe(first);
    for (const [width, height] of [
      [1024, 768],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollHeight - innerHeight))
        .toBe(0);
    }
    await button(page, "Stop presenting").click();
    await expectPlace(page, "2 of 2");
    expect(await storedRecord(page)).toBeUndefined();

    await open(page, "/puzzles/?boards=XX--O----o,XX-OO----x");
    await fromMenu(page, "Present");
    await button(page, "Stop presenting").waitFor();
    await press(page, "r");
    await button(page, "Stop presenting").click();
    await finishSet(page);
    await expect(page.locator("li[data-result]")).toContainText(["Shown", "First try"]);
    expect((await skills(page)).block).toBeUndefined();
  },
);

test(
  "with storage blocked, a set still works across a reload, and the page says it cannot save",
  SLOW,
  async ({ page }) => {
    await page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Blocked", "SecurityError");
          },
        });
      }
    });
    await open(page, "/puzzles/?theme=win&count=2&seed=1");
    await expect(page.getByText(saveNoticeWords("cannot-save"))).toBeVisible();
    await solve(page);
    await goOn(page);
    await page.reload();
    await solve(page);
    await goOn(page);
    await expect(page.getByRole("heading", { name: "2 of 2" })).toBeVisible();
  },
);
