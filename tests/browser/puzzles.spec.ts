import { readFileSync } from "node:fs";
import {
  alertIn,
  boardText,
  button,
  expect,
  expectAccessible,
  expectBoard,
  open,
  PHONE,
  ready,
  square,
  squareNames,
  test,
} from "./fixtures.ts";
import { expectState, goOn, moves, solve } from "./solver.ts";
import { storedRecord as saved } from "./stored.ts";

const PINNED = JSON.parse(readFileSync(new URL("../fixtures/puzzle-sets.json", import.meta.url), "utf8"));
const coach = (page) => page.getByRole("main").getByRole("status");

test("a puzzle is missed, hinted and solved by keyboard alone, with each step announced", async ({
  page,
}) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await open(page, "/puzzles/?position=XX--O----&turn=o");
  await expect(coach(page)).toHaveText("O to move Find the best move.");
  await press("Tab", "Enter");
  await expect(coach(page)).toHaveText("O to move Find the best move.");
  await press("Tab");
  await expect(square(page, 1)).toBeFocused();
  await expect(
    page.getByRole("group", { name: "X has top left and top middle. O has centre." }),
  ).toBeVisible();

  await press("ArrowDown", "Enter");
  await expectState(page, "missed");
  await expect(coach(page)).toContainText("Not that one You left the top row open.");
  await expect(coach(page)).toContainText("X wins.");
  await expectBoard(page, "XXXOO----");
  await press("Tab", "Tab", "Tab", "Enter");
  await expect(square(page, 4)).toBeFocused();
  await expectBoard(page, "XX--O----");

  await press("Tab", "Enter");
  await expect(coach(page)).toContainText("Hint 1 of 3 You must block.");
  await press("Enter");
  await expect(coach(page)).toHaveText("Hint 2 of 3 Look along the top row.");
  await expect(square(page, 3)).toHaveAccessibleName("top right, empty");
  await press("Enter");
  await expect(coach(page)).toContainText("Hint 3 of 3 Take top right.");
  await expect(square(page, 3)).toHaveAccessibleName("top right, empty, best move");

  await press("Shift+Tab", "Shift+Tab", "3");
  await expect(coach(page)).toHaveText("That’s it You blocked the top row. Theme: Block");
  await press("Tab", "Tab", "Tab", "Enter");
  await expect(page.getByText("Puzzle 1 of 8")).toBeVisible();
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);
  expect((await saved(page)).skills).toEqual({
    block: expect.objectContaining({ tries: 1, right: 0, recent: "0" }),
  });
});

test("a slower win is no miss, and a fork counts once it is played to the end", async ({ page }) => {
  await open(page, "/puzzles/?theme=win&position=XXOOX-O--&turn=x");
  await square(page, 6).click();
  await expect(coach(page)).toContainText("You can win faster");
  await expectState(page, "open");
  await button(page, "Try again").click();
  await square(page, 9).click();
  await expectState(page, "solved");
  expect((await saved(page)).skills.win).toMatchObject({ tries: 1, right: 1, recent: "1" });

  await open(page, "/puzzles/?theme=fork&position=XO--X---O&turn=x");
  await square(page, 7).click();
  await expect(coach(page)).toContainText("Keep going");
  await expectState(page, "open");
  await square(page, (await boardText(page))[2] === "-" ? 3 : 4).click();
  await expectState(page, "solved");
  expect((await saved(page)).skills.fork.right).toBe(1);
});

test("practice gives nothing away, keeps its puzzle through reload and Back, and ends in a summary", async ({
  page,
}) => {
  await open(page, "/puzzles/");
  expect((await squareNames(page)).filter((name) => !/^[a-z ]+, (X|O|empty)$/.test(name))).toEqual([]);
  expect(`${page.url()} ${await page.getByRole("main").textContent()}`).not.toMatch(/win|block|fork/i);
  await expectAccessible(page);

  const first = await boardText(page);
  await solve(page, { miss: true });
  await goOn(page);
  await expect(page.getByText("Puzzle 2 of 8")).toBeVisible();
  const second = await boardText(page);
  await page.reload();
  await expectBoard(page, second);
  await page.goBack();
  await expectBoard(page, first);
  await goOn(page);
  await expectBoard(page, second);

  for (let puzzle = 2; puzzle <= 8; puzzle++) {
    await solve(page);
    await goOn(page);
  }
  await expect(page.getByRole("heading", { name: "7 of 8 right first time" })).toBeFocused();
  await expectAccessible(page);
  await expect.poll(async () => Object.values((await saved(page)).reviews)[0].memory).not.toBeNull();
});

test("a streak counts until the first miss", async ({ page }) => {
  // The lowest draw always gives a win in one.
  await page.addInitScript(() => {
    let calls = 0;
    Math.random = () => (++calls % 400) / 1000;
  });
  await open(page, "/puzzles/");
  await button(page, "Start a streak").click();
  for (const miss of [false, false, true]) {
    await solve(page, { miss });
    await goOn(page);
  }
  await expect(page.getByRole("heading", { name: "2 in a row" })).toBeVisible();
  expect((await saved(page)).bestStreak).toBe(2);
});

test("a seeded set survives a reload, and ends in a result card that prints alone", async ({ page }) => {
  const query = "theme=win&count=4&seed=1";
  await page.setViewportSize(PHONE);
  await open(page, `/puzzles/?${query}&class=3b`);
  for (const [index, pinned] of PINNED[query].entries()) {
    await expectBoard(page, pinned.split(" ")[1].slice(0, 9));
    if (index === 1) {
      await square(page, (await moves(page)).wrong).click();
      await page.reload();
      await ready(page);
    }
    await solve(page);
    await goOn(page);
  }
  expect(page.url()).toContain(`${query}&class=3b`);
  await expect(page.getByRole("row", { name: "Take the win 3 of 4" })).toBeVisible();
  await page.getByLabel("Name").pressSequentially("<b>Fox</b>");
  await page.reload();
  await expect(page.getByLabel("Name")).toHaveValue("<b>Fox</b>");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Name: <b>Fox</b>")).toBeVisible();
  await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
});

test("the beginners' quizzes explain a wrong answer, and draw no line until it is found", async ({
  page,
}) => {
  await open(page, "/puzzles/?theme=spot-the-line&position=XXOXO-O--");
  await expect(page.locator('[class*="strikes"] path')).toHaveCount(0);
  await button(page, "X has won").click();
  await expect(coach(page)).toContainText("that is an L shape");
  await expectState(page, "missed");
  await button(page, "O has won").click();
  await expect(coach(page)).toContainText("O has won with the diagonal from top right.");
  await expect(page.locator('[class*="strikes"] path')).toHaveCount(1);
  await expectAccessible(page);

  await open(page, "/puzzles/?theme=who-wins&position=XX-OO----&turn=o");
  await button(page, "O wins").click();
  await button(page, "Show me").click();
  await expectBoard(page, "XX-OOO---");
});

test("a bad link is explained and leaves a way on, and a small pool is owned up to", async ({ page }) => {
  await open(page, "/puzzles/?theme=opening&count=9&seed=1");
  await expect(coach(page)).toContainText("only 5 different puzzles");
  await open(page, "/puzzles/?theme=fork&count=1000000");
  await expect(alertIn(page)).toContainText("from 1 to 100");
  await button(page, "Practise for me").click();
  await expectState(page, "open");
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);
});

test("with storage blocked, a set still works across a reload, and the page says it cannot save", async ({
  page,
}) => {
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
  await expect(page.getByText("cannot save your progress")).toBeVisible();
  await solve(page);
  await goOn(page);
  await page.reload();
  await solve(page);
  await goOn(page);
  await expect(page.getByRole("heading", { name: "2 of 2" })).toBeVisible();
});

test("a presented set follows the clicker, fits the screen and stores nothing", async ({ page }) => {
  async function expectNoScrolling() {
    for (const [width, height] of [
      [1024, 768],
      [1920, 1080],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollHeight - innerHeight))
        .toBe(0);
    }
  }
  await open(page, "/puzzles/?theme=win,who-wins&count=2&seed=1&present=1");
  const titles = [];
  for (const key of ["ArrowRight", "PageUp"]) {
    titles.push(await coach(page).textContent());
    await page.keyboard.press("r");
    await expect(coach(page)).toContainText(/best move for|With best play/);
    await page.keyboard.press(key);
    await expect(coach(page)).toContainText("to move");
  }
  expect(titles.map((title) => title.slice(10).trim()).sort()).toEqual([
    "Find the best move.",
    "Who wins with best play?",
  ]);
  await page.keyboard.press("PageDown");
  await button(page, "Stop presenting").click();
  await expect(page.getByText("Puzzle 2 of 2")).toBeVisible();

  await open(page, "/puzzles/?theme=who-wins&position=---OXX---&turn=o&present=1");
  await button(page, "A draw").click();
  await expectNoScrolling();
  expect(await saved(page)).toBeUndefined();
});
