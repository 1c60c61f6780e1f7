import { alertIn, button, expect, expectBoard, open, playSquares, ready, square, test } from "./fixtures.ts";

const coach = (page) => page.getByRole("status").first();
const search = (page) => new URL(page.url()).search;

test("the board shows threats, forks and best moves, and each has a switch", async ({ page }) => {
  await open(page, "/explore/?position=XX--O----&turn=o");
  await expect(square(page, 3)).toHaveAccessibleName("top right, empty, X threat, best move");
  await expect(coach(page)).toContainText("That blocks the top row.");
  await page.getByText("Board options").click();
  await page.getByRole("switch", { name: "Values" }).click();
  await expect(square(page, 3)).toHaveAccessibleName("top right, empty, X threat, best move, draws");
  for (const name of ["Threats", "Forks", "Best moves", "Values"])
    await page.getByRole("switch", { name }).click();
  await expect(square(page, 3)).toHaveAccessibleName("top right, empty");
  await expect(coach(page)).not.toContainText("top right");
  expect(search(page)).toBe("?position=XX--O----&turn=o&show=none");
});

test("moves live in the URL, through undo, redo, jump, reload and Back", async ({ page }) => {
  await open(page, "/explore/");
  await playSquares(page, [1, 5, 9]);
  expect(search(page)).toBe("?moves=159");
  await button(page, "Undo").click();
  await page.reload();
  await ready(page);
  await expectBoard(page, "X---O----");
  await button(page, "Redo").click();
  await expectBoard(page, "X---O---X");
  await button(page, "Move 1: X, top left").click();
  await expectBoard(page, "X--------");
  await page.goBack();
  await expectBoard(page, "X---O---X");
  await page.getByText("Board options").click();
  await page.getByRole("radio", { name: "O", exact: true }).click();
  await expectBoard(page, "O---X---O");
});

test("the coach explains a mistake, shows it and comes back", async ({ page }) => {
  await page.clock.install();
  await open(page, "/explore/?moves=1593");
  await expect(coach(page)).toContainText("mistake");
  await expect(coach(page)).toContainText("that block makes another");
  await button(page, "Show me").click();
  await expect(async () => {
    await page.clock.runFor(1000);
    expect(await coach(page).innerText()).toContain("and wins with");
  }).toPass({ intervals: [10] });
  await page.clock.runFor(3000);
  await expectBoard(page, "X-O-O---X");
  expect(search(page)).toBe("?moves=1593");
});

test("a filled square and a finished game refuse gently and change nothing", async ({ page }) => {
  await open(page, "/explore/?moves=1425");
  await square(page, 1).click();
  await expect(coach(page)).toContainText("Top left already has an X");
  await playSquares(page, [3, 6]);
  await expect(coach(page)).toContainText("X has won with the top row. No more marks");
  await expectBoard(page, "XXXOO----");
  expect(search(page)).toBe("?moves=14253");
});

test("the board works by keyboard, as one tab stop", async ({ page }) => {
  await open(page, "/explore/");
  await square(page, 1).focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter", "9"]) await page.keyboard.press(key);
  await expectBoard(page, "----X---O");
  await expect(square(page, 9)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Show me")).toBeFocused();
});

for (const [query, cause] of [
  ["position=XXX------", "X has three more marks than O"],
  ["moves=155", "Move 3 is the centre, which is already taken"],
  ["position=<b>X</b>", "“<”"],
  ["show=hints", "“hints” cannot be shown"],
]) {
  test(`the bad link ${query} is explained beside a usable board`, async ({ page }) => {
    await open(page, `/explore/?${query}`);
    await expect(alertIn(page)).toContainText(cause);
    await square(page, 9).click();
    await expect(square(page, 9)).toHaveAccessibleName("bottom right, X");
    await expect(alertIn(page)).toHaveCount(0);
  });
}

test("the link is copied, or shown where the clipboard is withheld", async ({ page, context, origin }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/explore/?moves=1&position=----O----");
  await button(page, "Copy link").click();
  const link = `${origin}/explore/?position=----O----&turn=x&moves=1`;
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Copy link").click();
  await expect(page.getByRole("textbox")).toHaveValue(link);
});

test("board and coach are both in the first screen of a projector", async ({ page }) => {
  await open(page, "/explore/?moves=1593");
  await expect(square(page, 9)).toBeInViewport({ ratio: 1 });
  await expect(coach(page)).toBeInViewport({ ratio: 1 });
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
    await page.reload();
    await ready(page);
    await button(page, undo).press("Enter");
    expect(params()).toEqual(tried);
  }
  await button(page, "Move 5: X, bottom left").click();
  await expectBoard(page, "X-O-O-X-X");
});

test("the keyboard is left on the board when a line's button goes away", async ({ page }) => {
  await open(page, "/explore/?moves=1592&lines=1593748,4m2");
  for (const name of ["Make main line", "Delete line", "Restore"]) {
    await button(page, name).press("Enter");
    await expect(page.locator("[data-square]:focus"), name).toHaveCount(1);
  }
});

test("a deleted line comes back beside moves played since", async ({ page }) => {
  await open(page, "/explore/?moves=1592&lines=1593748,4m2");
  await button(page, "Delete line").click();
  await playSquares(page, [6]);
  await button(page, "Restore").click();
  expect(new URLSearchParams(search(page)).get("lines")).toBe("1593748,4m2,4m6");
  await expectBoard(page, "XO--O---X");
});

test("on a phone, a change of view brings the view into sight", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "/explore/?moves=1593");
  const choice = page.getByRole("radio", { name: "Map" });
  await choice.evaluate((radio) => scrollBy(0, radio.getBoundingClientRect().top - 300));
  await choice.check();
  await expect.poll(async () => (await choice.boundingBox()).y).toBeLessThan(200);
});

test("a mistake's badge hides no square of its little board", async ({ page }) => {
  await open(page, "/explore/?moves=1593");
  const step = page.getByRole("button", { name: /^Move 4: O/ });
  const badge = await step.getByText("!").boundingBox();
  expect(badge.y + badge.height).toBeLessThanOrEqual((await step.locator("svg").boundingBox()).y);
});

test("a held arrow adds one entry, and no move waits for the History limit", async ({ page }) => {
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
