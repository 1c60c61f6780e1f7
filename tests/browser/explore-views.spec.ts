import {
  button,
  coach,
  expect,
  expectBoard,
  open,
  playSquares,
  press,
  ready,
  reload,
  SLOW,
  SMALL_PHONE,
  square,
  test,
} from "./fixtures.ts";
import { downloaded } from "./stored.ts";

const radio = (page, name) => page.getByRole("radio", { name });
const expectNodes = (page, count) =>
  expect(page.getByRole("tree")).toHaveAttribute("data-nodes", String(count));
const expectStep = (page, step) => expect(page.getByText(`Step ${step} of`)).toBeVisible();
const expectEnlarged = (page, isIt) => expect(page.getByRole("dialog")).toHaveCount(Number(isIt));
const ENDGAME = "/explore/?position=-OXOXXO--&view=search&predict=1&step=6";

async function openLevel(page) {
  await button(page, "More").click();
  await button(page, "Open another level").click();
}

async function goBackTo(page, url) {
  await page.goBack();
  await expect(page).toHaveURL(url);
}

test.use({ reducedMotion: "reduce" });

test("the tree stays as she opened it through other views, Back and a reload, but not for a new link", async ({
  page,
}) => {
  await open(page, "/explore/");
  await openLevel(page);
  await expectNodes(page, 82);
  await button(page, "More").click();
  await page.getByRole("switch", { name: "Fold mirrors" }).click();
  await expectNodes(page, 16);
  const camera = () => page.locator("[role=tree] svg > g").evaluate((world) => world.getCTM().a);
  const before = await camera();
  await radio(page, "Map").check();
  await radio(page, "Tree").check();
  await expectNodes(page, 16);
  expect(await camera()).toBeCloseTo(before);
  await goBackTo(page, /view=map/);
  await goBackTo(page, /explore\/$/);
  await expectNodes(page, 16);
  await reload(page);
  await expectNodes(page, 16);
  await open(page, "/explore/?show=none");
  await expectNodes(page, 18);
});

test("the arrows step a search wherever she last clicked, and never the game", async ({ page }) => {
  await open(page, "/explore/?moves=15937&next=4");
  for (const name of ["Search", "Alpha-beta"]) {
    await radio(page, name).click();
    await expectStep(page, 1);
    await press(page, "ArrowLeft ArrowRight ArrowRight ArrowLeft");
    await expectStep(page, 2);
  }
  await button(page, "Jump to the end").click();
  const atEnd = page.url();
  await press(page, "ArrowRight");
  expect(page.url()).toBe(atEnd);
  await expectBoard(page, "X-O-O-X-X");

  // Whoever comes by keyboard still chooses with them.
  await radio(page, "Search").focus();
  await press(page, "ArrowRight");
  await expect(radio(page, "Tree")).toBeFocused();
  await button(page, "Undo").press("ArrowLeft");
  await expectBoard(page, "X-O-O---X");
});

test("a clicker stops at each end of a search", async ({ page }) => {
  await open(page, "/explore/?moves=15937&next=4&view=search&present=1");
  await press(page, "PageUp ArrowLeft ArrowRight");
  await expectStep(page, 2);
  await button(page, "Jump to the end").click();
  await press(page, "PageDown");
  await expectBoard(page, "X-O-O-X-X");
});

test("her tally outlasts a reload, a move and another method, and is hers alone", async ({
  page,
  context,
}) => {
  const tally = page.getByText("1 of 1 right first time");
  await open(page, ENDGAME);
  await press(page, "ArrowRight");
  await expectStep(page, 6);
  await button(page, "+1, a win for X").click();
  await reload(page);
  await expect(tally).toBeVisible();
  await playSquares(page, [1]);
  await expect(tally).toBeHidden();
  await page.goBack();
  await radio(page, "Alpha-beta").check();
  await expect(tally).toBeHidden();
  await radio(page, "Minimax").check();
  await expect(tally).toBeVisible();

  const other = await context.newPage();
  await open(other, "/progress/");
  await other.getByText("Share this device").click();
  await other.getByLabel("Nickname").fill("Bea");
  await button(other, "Add a learner").click();
  await expect(tally).toBeHidden();
  await radio(other, "First learner").check();
  await expect(tally).toBeVisible();

  await button(page, "Start again").click();
  await reload(page);
  await expectStep(page, 1);
  await expect(tally).toBeHidden();
});

test("Back closes an enlarged view and keeps her moves, and no way of closing leaves an entry behind", async ({
  page,
}) => {
  await open(page, "/explore/?moves=15");
  await button(page, "Clear").click();
  await button(page, "Enlarge").dblclick();
  await expectEnlarged(page, true);
  await page.goBack();
  await expectEnlarged(page, false);
  await expect(button(page, "Restore")).toBeVisible();

  await page.goForward();
  await page.getByRole("treeitem", { level: 2, name: /^X centre/ }).click();
  await radio(page, "Map").check();
  await reload(page);
  await expectEnlarged(page, true);
  await page.goBack();
  await expectEnlarged(page, false);
  await expectBoard(page, "----X----");
  await expect(page).toHaveURL(/moves=5&view=map$/);

  const escapeTwice = () =>
    page.evaluate(() => [1, 2].forEach(() => dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }))));
  for (const close of [() => button(page, "Shrink").press("Enter"), escapeTwice]) {
    await button(page, "Enlarge").press("Enter");
    await expectEnlarged(page, true);
    await close();
    await expectEnlarged(page, false);
    await expect(page).toHaveURL(/moves=5&view=map$/);
  }
  await goBackTo(page, /moves=15$/);

  await page.goForward();
  await button(page, "Enlarge").press("Enter");
  await page.evaluate(() => history.go(-2));
  await expectBoard(page, "X---O----");
});

test(
  "a class's enlarged view outlasts a reload, and a lesson's goes with its step",
  SLOW,
  async ({ page }) => {
    await open(page, "/explore/?present=1");
    await page.getByRole("switch", { name: "Tree, map and search" }).click();
    await button(page, "Enlarge").click();
    await reload(page);
    await expectEnlarged(page, true);
    await page.goBack();
    await expectEnlarged(page, false);

    await open(page, "/learn/minimax/?present=1#step-3");
    await button(page, "Enlarge").click();
    await press(page, "PageUp");
    await expectEnlarged(page, false);
    await expect.poll(() => page.evaluate(() => history.state.cover)).toBeNull();
    await expect(page).toHaveURL(/#step-2$/);
    await goBackTo(page, /explore/);
    await ready(page);
  },
);

test("a saved tree is what the screen shows", async ({ page }) => {
  const tree = page.getByRole("tree");
  async function expectSavedAsShown() {
    await button(page, "More").click();
    const file = await downloaded(page, "Save this view as SVG");
    const [width, height] = await tree.evaluate((stage) => [stage.clientWidth, stage.clientHeight]);
    expect(file).toContain(`viewBox="0 0 ${width} ${height}"`);
    expect(file).toContain(await tree.locator("svg > g").getAttribute("transform"));
    const words = [...file.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text);
    expect(words).toEqual(await tree.locator("text").allTextContents());
    expect(file).not.toMatch(/class=|var\(/);
    return file;
  }
  await open(page, "/explore/?moves=152");
  const file = await expectSavedAsShown();
  expect(file).toContain('stroke="rgb(22, 89, 181)"');
  expect(file).toContain("data:font/woff2");
  // Only the board's own card is bold, and not the one that was under the menu.
  expect(file.match(/<rect[^>]*stroke-width="2.5px"/g)).toHaveLength(1);

  for (let zooms = 0; zooms < 2; zooms += 1) await button(page, "Zoom in").click();
  await expectSavedAsShown();
  const card = tree.getByRole("treeitem", { selected: true });
  const counts = await card.getByText("·").boundingBox();
  expect(counts.y + counts.height).toBeLessThan((await card.locator("[data-handle] circle").boundingBox()).y);

  await open(page, "/explore/");
  await openLevel(page);
  await openLevel(page);
  await expectNodes(page, 586);
  await expectSavedAsShown();
});

for (const [locale, home, undo] of [
  ["en", "", "Undo"],
  ["es", "/es", "Deshacer"],
]) {
  test.describe(`on a small phone, in ${locale}`, () => {
    test.use({ viewport: SMALL_PHONE, hasTouch: true, isMobile: true, locale });

    test("the choice of view is on the first screen, never covers Undo, and leads to the view", async ({
      page,
    }) => {
      const choice = page.getByRole("radiogroup").first();
      for (const query of ["?moves=456", "?moves=1&lines=15,2m2", ""]) {
        await open(page, `${home}/explore/${query}`);
        const { y, height } = await button(page, undo).boundingBox();
        expect((await choice.boundingBox()).y).toBeGreaterThan(y + height);
      }
      for (const part of [square(page, 1), square(page, 9), coach(page), button(page, undo), choice])
        await expect(part).toBeInViewport({ ratio: 1 });
      await page.getByRole("radio", { checked: true }).first().tap();
      await expect(page.getByRole("tree")).toBeInViewport({ ratio: 0.9 });
    });
  });
}
