import { hasLine } from "../support/naive.ts";
import {
  alertIn,
  boardText,
  button,
  copied,
  expect,
  fromMenu,
  expectBoard,
  expectInView,
  open,
  playSquares,
  press,
  reload,
  SLOW,
  square,
  test,
} from "./fixtures.ts";

const search = (page) => new URL(page.url()).search;

test("she follows a faulty link, plays on through undo, a reload and Back, sees a mistake punished, and copies her link", async ({
  page,
  context,
  origin,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install();
  await open(page, "/explore/?moves=155");
  await expect(alertIn(page)).toBeVisible();
  await expectBoard(page, "X---O----");
  await square(page, 1).focus();
  await press(page, "9");
  await expect(square(page, 9)).toBeFocused();
  await expect(alertIn(page)).toHaveCount(0);
  expect(search(page)).toBe("?moves=159");
  await press(page, "Tab");
  await expect(button(page, "Show me")).toBeFocused();

  await button(page, "Undo").click();
  await reload(page);
  await expectBoard(page, "X---O----");
  await button(page, "Redo").click();
  await button(page, "Move 1: X, top left").click();
  await expectBoard(page, "X--------");
  await page.goBack();
  await expectBoard(page, "X---O---X");

  await playSquares(page, [3, 1]);
  await expectBoard(page, "X-O-O---X");
  await expectInView(page, square(page, 5));
  await expect(square(page, 7)).toHaveAccessibleName(/O threat.*best move/);
  await button(page, "Show me").click();
  for (const isShowing of [true, false]) {
    await expect(async () => {
      await page.clock.runFor(700);
      expect(hasLine(await boardText(page), "X")).toBe(isShowing);
    }).toPass({ intervals: [10] });
  }
  await expectBoard(page, "X-O-O---X");

  await page.getByText("Board options").click();
  for (const name of ["Threats", "Forks", "Best moves", "Values"])
    await page.getByRole("switch", { name }).click();
  await expect(square(page, 7)).toHaveAccessibleName("bottom left, empty, wins in 2");
  await page.getByRole("radio", { name: "O", exact: true }).click();
  await expectBoard(page, "O-X-X---O");
  await fromMenu(page, "Copy link");
  await copied(page).toBe(`${origin}/explore/?turn=o&moves=1593&show=values`);
});

test("variations are kept through a change of view and a reload, and every loss can be undone", async ({
  page,
}) => {
  await open(page, "/explore/?moves=1593748");
  for (let presses = 0; presses < 4; presses += 1) await page.keyboard.press("ArrowLeft");
  await page.getByRole("radio", { name: "Search" }).check();
  await button(page, "Step forward").click();
  await page.getByRole("radio", { name: "Map" }).check();
  await page.getByRole("radio", { name: "Search" }).check();
  await expect(page.getByText(/^Step 2 of/)).toBeVisible();
  await page.getByRole("radio", { name: "Tree" }).check();
  expect(search(page)).toBe("?moves=159&next=3748&step=2");
  await playSquares(page, [2]);
  const tried = { moves: "1592", lines: "1593748,4m2" };
  const params = () => Object.fromEntries(new URLSearchParams(search(page)));
  expect(params()).toEqual(tried);
  await expect(page.getByRole("treeitem", { name: /played/ })).toHaveCount(8);
  for (const [name, undo] of [
    ["Make main line", "Undo"],
    ["Delete line", "Restore"],
    ["Clear", "Undo"],
  ]) {
    await button(page, name).press("Enter");
    expect(params()).not.toEqual(tried);
    if (name !== "Clear") await expect(page.locator("[data-square]:focus"), name).toHaveCount(1);
    await reload(page);
    await button(page, undo).press("Enter");
    expect(params()).toEqual(tried);
  }
  await button(page, "Move 5: X, bottom left").click();
  await expectBoard(page, "X-O-O-X-X");
});

test("a held arrow adds one entry, and no move waits for the History limit", SLOW, async ({ page }) => {
  await open(page, "/explore/?moves=1593748");
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  for (let repeats = 0; repeats < 6; repeats += 1) await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("ArrowLeft");
  await expect(page).toHaveURL(/moves=1&next=593748$/);
  expect(await entries()).toBe(before + 1);
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await playSquares(page, [5, 9]);
  await expectBoard(page, "X---O---X");
  await page.evaluate(() => delete history.pushState);
  await expect(page).toHaveURL(/moves=159&next=3748$/);
});

test("a deleted line comes back beside moves played since", SLOW, async ({ page }) => {
  await open(page, "/explore/?moves=1592&lines=1593748,4m2");
  await button(page, "Delete line").click();
  await playSquares(page, [6]);
  await button(page, "Restore").click();
  expect(new URLSearchParams(search(page)).get("lines")).toBe("1593748,4m2,4m6");
  await expectBoard(page, "XO--O---X");
});

test("each place explains a bad link as plain text, beside a board that works", SLOW, async ({ page }) => {
  for (const link of [
    "/explore/?position=<b>",
    "/explore/?view=<b>",
    "/explore/?game=<b>",
    "/play/?game=<b>",
  ]) {
    await open(page, link);
    await expect(alertIn(page), link).toContainText("“<");
    await square(page, 9).click();
    await expect(square(page, 9)).toHaveAccessibleName(/^bottom right, X/);
  }
  await open(page, "/puzzles/?theme=<b>");
  await expect(alertIn(page)).toContainText("“<b");
  await button(page, "Practise for me").click();
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);
});
