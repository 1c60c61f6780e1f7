import {
  alertIn,
  button,
  coach,
  expect,
  expectAccessible,
  expectBoard,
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
import { downloaded } from "./stored.ts";

const link = (page, name) => page.getByRole("link", { name });

/** Once the zoom has come to rest, the board that is drawn is the one under the squares. */
async function expectFocus(page, board) {
  await expectBoard(page, board);
  const gap = () =>
    page.locator("[data-board]").evaluate((frame, cells) => {
      const middle = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2, width];
      };
      const squares = middle(frame.querySelector("[data-square]").parentElement);
      const grids = [...frame.querySelectorAll(`[data-map="${cells}"] > g > [class*=grid]`)].map(middle);
      const off = ([x, y, width]) => Math.hypot(x - squares[0], y - squares[1], width / 0.96 - squares[2]);
      return Math.min(...grids.map(off));
    }, board);
  await expect.poll(gap).toBeLessThan(4);
}

test("from the home page she dives into the map, comes out with either Back, and plays on", async ({
  page,
}) => {
  await open(page, "/");
  await link(page, "How do I win?").click();
  await ready(page);
  await expectFocus(page, "X--------");
  await expect(coach(page)).toContainText("7 of O’s 8 replies lose");
  const names = await squareNames(page);
  expect(names.filter((name) => name.includes("loses in"))).toHaveLength(7);
  expect(names[4]).toBe("centre, empty, draws, if O plays here, you answer at top middle");

  await square(page, 5).dblclick();
  await expectFocus(page, "XX--O----");
  await expect(coach(page)).toContainText("That threatens the top row");
  await square(page, 3).click();
  await expectFocus(page, "XXO-O-X--");
  await reload(page);
  await expectFocus(page, "XXO-O-X--");
  await button(page, "Back").click();
  await expectFocus(page, "XX--O----");
  await page.goBack();
  await expectFocus(page, "X--------");

  await square(page, 1).click();
  await expect(coach(page)).toContainText("That square is taken");
  await square(page, 2).click();
  await expect(coach(page)).toContainText("O has slipped");
  await expect(link(page, "Explore").last()).toHaveAttribute("href", "/explore/?moves=124");
  await link(page, "Play on from here").click();
  await expectBoard(page, "XO-X--O--");
  await square(page, 5).click();
  await expect(coach(page)).toContainText("Perfect took");
  await reload(page);
  await button(page, "Restart").click();
  await expectBoard(page, "XO-X--O--");
});

test(
  "on a small phone, by keyboard, she follows the map for going second to the end",
  SLOW,
  async ({ page }) => {
    for (const [language, size] of [
      ["", { width: 640, height: 360 }],
      ["", SMALL_PHONE],
      ["/es", SMALL_PHONE],
    ]) {
      await page.setViewportSize(size);
      await open(page, `${language}/strategy/?side=second`);
      await square(page, 1).focus();
      for (const [keys, board] of [
        ["ArrowRight ArrowDown Enter", "O---X----"],
        ["9", "O-O-X---X"],
        ["2", "OXO-X--OX"],
        ["4", "OXOXXO-OX"],
        ["7", "OXOXXOXOX"],
        ["Escape", "OXOXXO-OX"],
      ]) {
        await press(page, keys);
        await expectFocus(page, board);
        for (const part of [square(page, 1), square(page, 9), coach(page)])
          await expect(part).toBeInViewport({ ratio: 1 });
      }
    }
    await expectAccessible(page);
  },
);

test(
  "the wheel settles on a board, and Back from a link comes out without leaving",
  SLOW,
  async ({ page }) => {
    await open(page, "/strategy/?side=first&moves=15");
    await expectFocus(page, "XX--O----");
    await button(page, "Back").click();
    await expectFocus(page, "X--------");
    await square(page, 5).focus();
    await square(page, 2).hover();
    await page.mouse.wheel(0, -120);
    await expectFocus(page, "XO-X-----");
    await page.mouse.wheel(0, 120);
    await expectFocus(page, "X--------");
    await page.getByRole("radio", { name: "Centre" }).check();
    await expectFocus(page, "----X----");
    await expect(coach(page)).toContainText("4 of O’s 8 replies lose");
    await page.getByRole("radio", { name: "Going second" }).check();
    await expectFocus(page, "---------");
    await open(page, "/strategy/?side=third&moves=33");
    await expect(alertIn(page)).toContainText("“third” is not a side");
    await expectFocus(page, "--X------");
  },
);

test("a class steers the map with a clicker", SLOW, async ({ page }) => {
  await open(page, "/strategy/?present=1");
  await press(page, "PageDown PageDown PageDown PageDown r");
  await expectFocus(page, "XX--O----");
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await press(page, "PageUp");
  await expectFocus(page, "X--------");
});

test(
  "the whole map prints on one sheet, and saves in paper's colours from a dark screen",
  SLOW,
  async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    for (const path of ["/es/strategy/?side=second", "/strategy/?moves=51"]) {
      await open(page, path);
      const poster = page.locator("[data-paper] svg");
      await expect(poster).toBeAttached();
      const spills = (svg) =>
        [...svg.querySelectorAll("text")].filter(
          (text) => text.getBoundingClientRect().right > svg.getBoundingClientRect().right,
        );
      await page.setViewportSize({ width: 700, height: 1000 });
      await page.emulateMedia({ media: "print" });
      await expect(poster).toBeVisible();
      expect(await poster.evaluate(spills)).toEqual([]);
      await page.emulateMedia({ media: null });
      for (const options of [{ format: "A4" }, { format: "Letter" }, { format: "A3", landscape: true }])
        expect((await page.pdf(options)).toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
    }
    const svg = await downloaded(page, "Save as SVG");
    expect(svg).toContain("Going first, as X: 4 of O’s 8 replies lose");
    expect(svg).toContain('stroke="rgb(22, 89, 181)"');
    expect(svg).not.toMatch(/class=|var\(/);
  },
);

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the answer and the first map can be read", SLOW, async ({ page }) => {
    await page.goto("/strategy/");
    await expect(page.locator("main header p")).toHaveText([
      /cannot always win/,
      /never lose/,
      /corner, where 7 of the 8/,
    ]);
    await expect(page.getByRole("img", { name: /Open at top left/ })).toBeVisible();
  });
});

test("Explore draws no stars until one move is better than another", SLOW, async ({ page }) => {
  const stars = page.locator("[data-board] [class*=star]");
  await open(page, "/explore/");
  await expect(page.locator("[data-board]").getByText("7 traps")).toHaveCount(4);
  await expect(stars).toHaveCount(0);
  // In the tree, only the one safe reply to the corner has one.
  await expect(page.getByRole("tree").locator("[class*=star]")).toHaveCount(1);
  expect((await squareNames(page)).filter((name) => name.endsWith("best move"))).toHaveLength(9);
  await square(page, 1).click();
  await expect(stars).toHaveCount(1);
});
