import { modelMove } from "../../lib/coach/model-move.ts";
import { whyTasksFor } from "../../lib/coach/why.ts";
import { boardText, button, expect, expectAccessible, open, playSquares, square, test } from "./fixtures.ts";
import { storedRecord } from "./stored.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const coach = (page) => page.getByRole("main").getByRole("status");
const saved = async (page) => (await storedRecord(page)).skills;

/** The board, the coach's words and the control, all wholly on screen. Returns where they are. */
async function inView(page, control) {
  const parts = [square(page, 1), square(page, 9), control];
  for (const part of [...parts, coach(page)]) await expect(part).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  return Promise.all(parts.map((part) => part.boundingBox()));
}

test("a right tap straight after a wrong one counts, and the full reason moves nothing", async ({ page }) => {
  await open(page, "/puzzles/?position=XX--O----&turn=o");
  const hint = button(page, "Hint");
  const places = await inView(page, hint);
  await square(page, 9).tap();
  await expect(coach(page)).toContainText("You left the top row open.");
  expect(await inView(page, hint)).toEqual(places);
  await square(page, 3).tap();
  await expect(coach(page)).toContainText("You blocked the top row.");
  expect((await saved(page)).block).toMatchObject({ tries: 1, right: 0 });

  await button(page, "Why?").tap();
  await expect(page.getByText("That blocks the top row.")).toBeInViewport({ ratio: 1 });
  expect(await inView(page, hint)).toEqual(places);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByText("That blocks the top row.")).toBeHidden();
});

test("Play's hints, warning and review fit a small phone", async ({ page }) => {
  await open(page, "/play/?opponent=friend");
  await page.getByRole("switch", { name: "Warn me before a mistake" }).click();
  await page.evaluate(() => scrollTo(0, 0));
  await playSquares(page, "159");
  const places = await inView(page, button(page, "Hint"));
  await button(page, "Hint").tap();
  await expect(coach(page)).toContainText("X wants to fork.");
  expect(await inView(page, button(page, "Hint"))).toEqual(places);
  await square(page, 3).tap();
  await expect(coach(page)).toContainText("You would make X block, and that block is a fork.");
  await inView(page, button(page, "Play it anyway"));
  await button(page, "Play it anyway").click();
  await playSquares(page, "748");
  await button(page, "Review").click();
  await expect(coach(page)).toContainText("Oops You made X block, and that block is a fork.");
  await inView(page, button(page, "Try that move again"));
  await button(page, "Why?").tap();
  await expect(page.getByText("This stops one fork")).toBeInViewport({ ratio: 1 });
});

/** Solves practice puzzles until one is followed by a question about a line, and returns that line. */
async function reachLineQuestion(page) {
  const puzzle = page.locator("[data-puzzle]");
  for (;;) {
    await open(page, "/puzzles/");
    await expect(puzzle).toHaveAttribute("data-puzzle", "open");
    const start = { cells: [...(await boardText(page))], turn: await puzzle.getAttribute("data-turn") };
    if ((await coach(page).innerText()).includes("Find")) {
      await square(page, modelMove(start)).click();
      const [, asked] = /Tap the line that you (made|blocked)/.exec(await coach(page).innerText()) ?? [];
      if (asked) return whyTasksFor(start, modelMove(start)).find(({ kind }) => kind === asked).answers;
    }
    await page.evaluate(() =>
      navigator.locks.request("eight-lines", () =>
        [localStorage, sessionStorage].forEach((each) => each.clear()),
      ),
    );
    await page.goto("about:blank");
  }
}

for (const way of ["keys", "a swipe"]) {
  test(`practice asks why, answered by ${way}, and the record is as it was`, async ({ page }) => {
    test.slow();
    const lines = await reachLineQuestion(page);
    const [first, , last] = lines[0];
    const record = await saved(page);
    const next = page.locator("[data-next]");
    await expect(next).toBeEnabled();
    const places = await inView(page, next);

    await page.keyboard.press(
      String([1, 2, 3, 4, 5, 6, 7, 8, 9].find((each) => !lines.flat().includes(each))),
    );
    await expect(coach(page)).toContainText("Look again");
    if (way === "keys") {
      await page.keyboard.press(String(last));
      await expect(coach(page)).toContainText("Now tap another square on that line.");
      await page.keyboard.press(String(first));
    } else {
      const touch = await page.context().newCDPSession(page);
      for (const [type, number] of [
        ["touchStart", first],
        ["touchMove", last],
      ]) {
        const { x, y, width, height } = await square(page, number).boundingBox();
        await touch.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
        });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await expect(coach(page)).toContainText("You showed me!");
    expect(await inView(page, next)).toEqual(places);
    expect(await saved(page)).toEqual(record);
    await next.click();
    await expect(page.getByText("Puzzle 2 of 8")).toBeVisible();
  });
}
