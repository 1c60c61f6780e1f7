import saveNoticeWords from "#messages/save-notice";
import { button, expect, expectBoard, open, SLOW, square, test } from "./fixtures.ts";

const turnRound = (page) => page.evaluate(() => (document.documentElement.dir = "rtl"));

test("right to left, a mark is drawn where the tap was", SLOW, async ({ page }) => {
  for (const path of [
    "/learn/rules/",
    "/play/?opponent=friend",
    "/explore/?game=4x4-3",
    "/explore/?game=morris",
  ]) {
    await open(page, path);
    await turnRound(page);
    const board = page.getByRole("group", { name: "Board", exact: true });
    const { x, y, width, height } = await board.boundingBox();
    await page.mouse.click(x + width / 6, y + height / 6);
    await expect(square(board, 1), path).toHaveAccessibleName(/, X/);
  }

  await open(page, "/explore/?view=tree");
  await turnRound(page);
  await page.getByRole("treeitem", { name: /^X top left/ }).click();
  await expectBoard(page, "X--------");

  await open(page, "/explore/?view=map");
  await turnRound(page);
  const map = page.getByRole("application");
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: width * 0.05, y: height * 0.15 } });
  await expectBoard(page, "X--------");
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
});

test("the board tells the keyboard about its arrows, and not the mouse", SLOW, async ({ page }) => {
  await open(page, "/play/?opponent=friend");
  const hint = page.getByText("Arrow keys move");
  await square(page, 1).click();
  await expect(hint).toBeHidden();
  await page.keyboard.press("ArrowRight");
  await expect(hint).toBeVisible();
  await expect(page.getByRole("group", { name: "Board", exact: true })).toHaveAccessibleDescription(
    /^Arrow keys/,
  );
});

test("Full screen is offered only where there is one", SLOW, async ({ page }) => {
  await open(page, "/explore/?present=1");
  await expect(button(page, "Full screen")).toBeVisible();
  await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
  await open(page, "/explore/?present=1");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.getByText("Full screen")).toHaveCount(0);
});

test("the save notice comes into a live region that was already there", SLOW, async ({ page }) => {
  await open(page, "/learn/rules/#step-2");
  const region = await page.locator('.notices > [aria-live="assertive"]').elementHandle();
  expect(await region.textContent()).toBe("");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await square(page, 3).click();
  await expect.poll(() => region.textContent()).toContain(saveNoticeWords("cannot-save"));
});
