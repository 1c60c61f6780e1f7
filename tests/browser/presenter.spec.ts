import {
  boardText,
  button,
  expect,
  expectAccessible,
  expectBoard,
  open,
  playSquares,
  press,
  ready,
  SLOW,
  square,
  squareNames,
  test,
  turnToStep,
} from "./fixtures.ts";
import { LESSONS } from "./learner.ts";

const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

async function expectNoScrolling(page, where) {
  for (const size of PROJECTORS) {
    await page.setViewportSize(size);
    const overflow = () =>
      page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight);
      });
    await expect
      .configure({ soft: true })
      .poll(overflow, { message: `${where} at ${size.width}`, timeout: 3000 })
      .toBeLessThanOrEqual(0);
  }
}

const slide = (page) => page.locator("main section[id^=step-]");
const lit = (page) => page.locator("[data-lit]");

/** Steps the clicker on to a square, and plays it. */
async function pickSquare(page, number) {
  for (let presses = 0; (await square(page, number).getAttribute("data-lit")) === null; presses += 1) {
    expect(presses).toBeLessThan(10);
    await press(page, "PageDown");
  }
  await press(page, "b");
}

/** Playwright knows only the American layout. */
const pressOnLayout = (page, key, code) =>
  page.evaluate((init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init)), {
    key,
    code,
    bubbles: true,
    cancelable: true,
  });

test("a class misses a puzzle, tries again and is shown the answer, by clicker alone", async ({ page }) => {
  await open(page, "/puzzles/?boards=XX--O----o,OO--X---Xx&present=1");
  await pickSquare(page, 9);
  await expect(page.locator("[data-puzzle]")).toHaveAttribute("data-puzzle", "missed");
  await press(page, "PageDown");
  await expectBoard(page, "XX--O----");
  await pickSquare(page, 8);
  await pressOnLayout(page, "к", "KeyR");
  await expectBoard(page, "XX--O----");
  await expect(square(page, 3)).toHaveAccessibleName(/best move/);
  await press(page, "PageDown");
  await expect(page.getByRole("group", { name: "Presenter" })).toContainText("2 of 2");

  // Five squares, and then the answer.
  await press(page, Array(5).fill("PageDown").join(" "));
  expect((await squareNames(page)).join()).not.toMatch(/best/);
  await press(page, "PageDown");
  await expect(square(page, 3)).toHaveAccessibleName(/best move/);
  await press(page, "3");
  await expect.poll(() => boardText(page)).toMatch(/^OOX/);
  await expect(page.getByRole("group", { name: "Presenter" })).toContainText("steps through the squares");
  await press(page, "7 PageDown");
  await expect(page.getByRole("table")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("a lesson's choices and its last game take the clicker, and Page Up leaves the game whole", async ({
  page,
}) => {
  const last = LESSONS.find(({ slug }) => slug === "always-a-draw").steps.length;
  await open(page, `/learn/always-a-draw/?present=1#step-${last}`);
  await pickSquare(page, 5);
  await expect.poll(() => boardText(page)).toMatch(/O/);
  const game = await boardText(page);

  await press(page, "PageUp");
  await expect(slide(page)).toHaveId(`step-${last - 1}`);
  const choices = page.getByRole("group", { name: "Your answer" }).getByRole("button");
  await press(page, "PageDown");
  await expect(choices.first()).toHaveAttribute("data-lit");
  await press(page, ".");
  await expect(choices.first()).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await press(page, "PageDown PageDown PageDown");
  await expect(slide(page)).toHaveId(`step-${last - 1}`);
  await expect(page.getByRole("main").getByRole("status")).toContainText("The answer");
  await press(page, "PageDown");
  await page.reload();
  await ready(page);
  await expectBoard(page, game);
  // Past the seven empty squares, the lesson ends.
  await press(page, Array(9).fill("PageDown").join(" "));
  await expect(page.getByRole("heading", { name: "Lesson done" })).toBeVisible();
  await press(page, "PageUp");
  await expectBoard(page, game);

  await pressOnLayout(page, "؟", "Slash");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Page Down");
  await press(page, "Escape");
  await button(page, "Stop presenting").click();
  await expectBoard(page, "---------");
  await press(page, "1");
  await expect.poll(() => boardText(page)).toMatch(/^X/);
});

test("a class votes, plays and reviews a game, and nothing is saved for a learner", async ({ page }) => {
  await open(page, "/play/?opponent=friend&present=1");
  await press(page, "1 5 2 9 PageUp PageUp");
  await expectBoard(page, "XX--O----");
  await press(page, "h");
  const hands = page.getByRole("dialog", { name: "Show of hands" });
  await playSquares(hands, [9, 9]);
  await press(page, "3 r");
  await expect(square(hands, 9)).toHaveAccessibleName(/2 hands/);
  await expectAccessible(page);
  await press(page, "PageDown");
  await expectBoard(page, "XX--O---O");
  await press(page, "r");
  await expect(square(page, 3)).toHaveAccessibleName(/best move/);
  await expectNoScrolling(page, "a reveal");
  await press(page, "PageDown b b");
  await expectBoard(page, "XXX-O---O");

  await button(page, "Review").click();
  await expectNoScrolling(page, "the review");
  await press(page, "PageDown");
  await expectBoard(page, "XXX-O---O");
  await button(page, "Back to the game").click();
  await expect(page.getByRole("group", { name: "Presenter" })).toContainText("Next game");
  await press(page, "ArrowRight");
  await expectBoard(page, "---------");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test(
  "every step of every lesson fits a projector, and every board takes the clicker",
  SLOW,
  async ({ page }) => {
    test.setTimeout(300_000);
    for (const { slug, steps } of LESSONS) {
      await open(page, `/learn/${slug}/?present=1`);
      for (const [index, { tag }] of steps.entries()) {
        const where = `${slug}, step ${index + 1}`;
        await turnToStep(page, index + 1);
        await expect(slide(page)).toHaveId(`step-${index + 1}`);
        if (tag === "PlayMenace") await press(page, "r");
        if ((await page.locator("[data-square], [aria-label='Your answer']").count()) > 0) {
          await expect(async () => {
            await press(page, "PageDown");
            expect(await lit(page).count(), where).toBe(1);
          }).toPass({ timeout: 5000 });
          await press(page, "PageUp");
        }
        await press(page, "r");
        await expectNoScrolling(page, where);
      }
    }
  },
);

test(
  "Explore keeps its answers until they are revealed, and fits a projector and a phone",
  SLOW,
  async ({ page }) => {
    await open(page, "/explore/?position=XX--O----&turn=o&next=37&present=1");
    expect((await squareNames(page)).join()).not.toMatch(/threat|best/);
    await press(page, "r");
    await expect(square(page, 3)).toHaveAccessibleName(/best move/);
    await press(page, "ArrowRight");
    await expectBoard(page, "XXO-O----");
    expect((await squareNames(page)).join()).not.toMatch(/threat|best/);
    await square(page, 1).focus();
    await press(page, "ArrowRight");
    await expect(square(page, 2)).toBeFocused();

    await page.setViewportSize({ width: 360, height: 640 });
    const next = button(page, "Next");
    await next.click();
    await expectBoard(page, "XXO-O-X--");
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    const last = await page.getByText("Tree, map and search").boundingBox();
    expect(last.y + last.height).toBeLessThanOrEqual((await next.boundingBox()).y);

    for (const query of [
      "moves=1593&show=threats,forks,best,values",
      "moves=1593&view=tree",
      "view=map",
      "view=search",
    ]) {
      await open(page, `/explore/?${query}&present=1`);
      await press(page, "r");
      await expectNoScrolling(page, query);
    }
    await press(page, "PageDown PageDown PageUp");
    await expect(page.getByText(/^Step 2 of/)).toBeVisible();
  },
);
