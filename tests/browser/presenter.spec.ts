import {
  expect,
  expectAccessible,
  expectBoard,
  open,
  playSquares,
  ready,
  SLOW,
  square,
  squareNames,
  test,
} from "./fixtures.ts";
import { LESSONS, TASKS } from "./learner.ts";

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

for (const { slug, steps } of LESSONS) {
  const title = `every step of ${slug} fits a projector, with its answer revealed`;
  test(title, slug === "blocks" ? {} : SLOW, async ({ page }) => {
    await open(page, `/learn/${slug}/?present=1`);
    for (const index of steps.keys()) {
      await expect(page.locator("main section[id^=step-]")).toHaveId(`step-${index + 1}`);
      await page.keyboard.press("r");
      await expectNoScrolling(page, `step ${index + 1}`);
      // A replay or a search has the clicker until it runs out.
      while (index < steps.length - 1 && (await page.locator(`#step-${index + 1}`).count()) > 0)
        await page.keyboard.press("PageDown");
    }
  });
}

test("a slide comes at once, even while its chart is still on the way", async ({ page }) => {
  await open(page, "/learn/alpha-beta/?present=1#step-4");
  await page.route("**/_next/**/*.js", () => {});
  await page.keyboard.press("PageUp");
  await expect(page.locator("main section[id^=step-]")).toHaveId("step-3");
});

test("a clicker moves through a lesson, and arrows do unless the board has the focus", async ({ page }) => {
  await open(page, "/learn/blocks/?present=1");
  const shown = page.locator("main section");
  await page.keyboard.press("ArrowRight");
  await expect(shown).toHaveId("step-2");
  await square(page, 1).focus();
  await page.keyboard.press("ArrowRight");
  await expect(square(page, 2)).toBeFocused();
  await page.keyboard.press("PageDown");
  await expect(shown).toHaveId("step-3");
  await page.reload();
  await ready(page);
  await expect(shown).toHaveId("step-3");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Page Down");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Stop presenting" }).click();
  await expect(page.locator("main section:visible")).toHaveId("step-3");
  await expect(page.locator("[data-next]")).toBeVisible();
});

test("answers stay hidden until revealed, and hide again for the next move", async ({ page }) => {
  await open(page, "/explore/?position=XX--O----&turn=o&next=37&present=1");
  await expectBoard(page, "XX--O----");
  expect((await squareNames(page)).join()).not.toMatch(/threat|best/);
  await page.keyboard.press("r");
  await expect(square(page, 3)).toHaveAccessibleName("top right, empty, X threat, best move");
  await page.keyboard.press("PageDown");
  await expectBoard(page, "XXO-O----");
  expect((await squareNames(page)).join()).not.toMatch(/threat|best/);
  await page.keyboard.press("PageDown");
  await expectBoard(page, "XXO-O-X--");
});

test("a show of hands is tallied, then each choice's fate is revealed", async ({ page }) => {
  await open(page, "/explore/?moves=159&present=1");
  await page.keyboard.press("h");
  const hands = page.getByRole("dialog", { name: "Show of hands" });
  await playSquares(hands, [3, 3, 2, 7]);
  await expect(square(hands, 3)).toHaveAccessibleName("top right, empty, 2 hands");
  await page.keyboard.press("r");
  await expect(hands.getByRole("status")).toContainText("3 hands for top right or bottom left: loses in 2.");
  await expectAccessible(page);
  await hands.getByRole("button", { name: "Close" }).click();
  await expectBoard(page, "X---O---X");
});

for (const query of [
  "moves=1593&show=threats,forks,best,values",
  "moves=1593&view=tree",
  "view=map",
  "view=search",
]) {
  test(`Explore with ${query} fits a projector`, async ({ page }) => {
    await open(page, `/explore/?${query}&present=1`);
    await page.keyboard.press("r");
    await expectNoScrolling(page, query);
  });
}

test("presenting a lesson to its end saves nothing", async ({ page }) => {
  await open(page, "/learn/rules/?present=1#step-7");
  const { tag, given } = LESSONS.find((lesson) => lesson.slug === "rules").steps[6];
  await TASKS[tag](page.locator("#step-7"), given);
  await expect(page.getByRole("main").getByRole("status")).toContainText("Yes!");
  await page.keyboard.press("PageDown");
  await expect(page.locator("#step-8")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("a class can play, reveal, review and move on, and nothing is saved for a learner", async ({ page }) => {
  await open(page, "/play/?opponent=friend&present=1");
  await playSquares(page, [1, 5, 9, 3]);
  await page.keyboard.press("r");
  await expect(square(page, 7)).toHaveAccessibleName(/best move/);
  await expectNoScrolling(page, "a reveal");
  await playSquares(page, [7, 4, 8]);
  await page.getByRole("button", { name: "Review" }).click();
  await expect(page.getByText("Move 4 of 7")).toBeVisible();
  await expectNoScrolling(page, "the review");
  await page.keyboard.press("PageDown");
  await expectBoard(page, "X-O-O-X-X");
  await page.getByRole("button", { name: "Back to the game" }).click();
  await expect(page.getByRole("group", { name: "Presenter" })).toContainText("Next game");
  await page.keyboard.press("PageDown");
  await expectBoard(page, "---------");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("a class votes and plays from the keys alone", async ({ page }) => {
  await open(page, "/play/?opponent=friend&present=1");
  for (const key of ["5", "h", "1", "3", "3", "PageDown"]) {
    await page.keyboard.press(key);
    if (key === "h") await expect(page.getByRole("dialog")).toBeVisible();
  }
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectBoard(page, "--O-X----");
});

test("a clicker steps through a search", async ({ page }) => {
  await open(page, "/explore/?view=search&present=1");
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(page.getByText(/^Step 2 of/)).toBeVisible();
});

test("on a phone, nothing in the presenter's bar covers anything else", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "/explore/?moves=1&next=59&present=1");
  const next = page.getByRole("button", { name: "Next", exact: true });
  await next.click();
  await expect(page.getByText("Move 2 of 3")).toBeVisible();
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  const last = await page.getByText("Tree, map and search").boundingBox();
  expect(last.y + last.height).toBeLessThanOrEqual((await next.boundingBox()).y);
});
