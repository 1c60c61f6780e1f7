import { readFileSync } from "node:fs";
import hintsWords from "#messages/hints";
import playWords from "#messages/play";
import {
  alertIn,
  button,
  coach,
  expect,
  expectAccessible,
  expectBoard,
  expectInView,
  fixRandom,
  open,
  PHONE,
  playSquares,
  press,
  ready,
  reload,
  SLOW,
  SMALL_PHONE,
  square,
  test,
} from "./fixtures.ts";
import { storedRecord } from "./stored.ts";

const KEY = "eight-lines:play:standard";
const FIXTURE = readFileSync(new URL("../fixtures/play-v1.json", import.meta.url), "utf8");

const choose = (page, name) => page.getByRole("radio", { name }).check();
/** X's wins, the draws, O's wins. */
const expectScore = (page, score) => expect(page.getByRole("definition")).toHaveText(score.map(String));
const wait = (page) => page.clock.runFor(1500);

/** Time stands still until a test moves it, and the computer takes the lowest square open to it. */
test.beforeEach(async ({ page }) => {
  await fixRandom(page, 0);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
});

async function withReplies(page, squares) {
  for (const number of squares) {
    await square(page, number).click();
    await wait(page);
  }
}

/** Axe needs timers. */
async function expectAccessibleIn(page, colorScheme) {
  await page.clock.resume();
  await page.emulateMedia({ colorScheme });
  await expectAccessible(page);
}

test("a child loses and then wins, each counted once through double clicks, a reload and Back, and climbs the ladder", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await open(page, "/play/?from=slides&opponent=finisher");
  // A reply that is on its way is cancelled, and clicks meanwhile add no mark.
  await square(page, 5).dblclick();
  await playSquares(page, "98");
  await expectBoard(page, "----X----");
  await button(page, "New game").click();
  await wait(page);
  await expectBoard(page, "---------");

  await withReplies(page, [7, 6]);
  await square(page, 8).click();
  await reload(page);
  await wait(page);
  await expectScore(page, [0, 0, 1]);
  await page.goto("/");
  await page.goBack();
  await ready(page);
  await button(page, "New game").dblclick();
  await wait(page);
  await expectBoard(page, "O--------");

  await withReplies(page, [2, 5]);
  await square(page, 8).dblclick();
  await expect(coach(page)).toContainText(playWords("round.won", { isYou: true, name: "" }));
  await wait(page);
  await expectScore(page, [1, 0, 1]);
  expect((await storedRecord(page)).games).toEqual({ finisher: { win: 1, draw: 0, loss: 1 } });
  for (const part of [square(page, 1), button(page, "Review")])
    await expect(part).toBeInViewport({ ratio: 1 });

  await button(page, "Play Blocker").click();
  await expect(page).toHaveURL("/play/?from=slides&opponent=blocker");
  await expect(page.getByRole("radio", { name: /Finisher.*passed/ })).not.toBeChecked();
  await expectBoard(page, "---------");
  await expectScore(page, [0, 0, 0]);
});

test("a game, its review and a second try by keyboard alone", async ({ page }) => {
  const expectFocus = (name) => expect(page.locator(":focus")).toHaveAccessibleName(name);
  await open(page, "/play/?opponent=finisher");
  await press(page, "Tab Enter Tab");
  await expectFocus("top left, empty");
  for (const keys of ["ArrowDown ArrowDown Enter", "6", "8"]) {
    await press(page, keys);
    await expect(coach(page)).toContainText(playWords("round.thinking", { name: "Finisher" }));
    await wait(page);
  }
  await expectBoard(page, "OOO--XXX-");
  await expectFocus("bottom middle, X");

  await press(page, "Tab Tab");
  await expectFocus("Review");
  await press(page, "Enter");
  const heading = page.getByRole("heading", { name: "Review" });
  await expect(heading).toBeFocused();
  await expect(heading).toHaveAccessibleDescription(new RegExp(playWords("review.decided")));
  await expect(page.getByRole("list", { name: "Moves" }).getByRole("button").nth(4)).toHaveAttribute(
    "aria-current",
    "step",
  );
  await expect(page.getByRole("link", { name: "Lesson on" })).toHaveAttribute("href", "/learn/blocks/");
  await expect(page.getByRole("link", { name: "Open in Explore" })).toHaveAttribute(
    "href",
    "/explore/?moves=716283",
  );
  await press(page, "Tab Tab Tab Tab");
  await expectFocus("Try that move again");
  await press(page, "Enter");
  await expectFocus(/^top left, O/);
  await press(page, "3");
  await expectBoard(page, "OOX--XX--");

  const back = button(page, "Back to the game");
  while (!(await back.evaluate((each) => each === document.activeElement))) await press(page, "Tab");
  await press(page, "Enter");
  await expectFocus("top left, O");
  await expectScore(page, [0, 0, 1]);
  await press(page, "Tab");
  await expectFocus("New game");
  // Held down, so that it repeats on the board.
  await page.keyboard.down("Enter");
  await expectFocus("top left, empty");
  await wait(page);
  await press(page, "ArrowRight");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(coach(page)).toContainText(playWords("round.your-move"));
  await expectBoard(page, "O--------");
});

test("friends play a named best of three across two tabs and a reload, and bring back a score that they reset", async ({
  page,
  context,
}) => {
  const settings = page.getByText("Series and names");
  await open(page, "/play/");
  await choose(page, "A friend");
  await settings.click();
  await choose(page, "Best of three");
  await page.getByLabel("O’s name").fill("<b>Bo</b>");
  await playSquares(page, "14253");
  await button(page, "Next round").click();
  await expect(coach(page)).toContainText("<b>Bo</b>");
  await playSquares(page, "5");

  const other = await context.newPage();
  await open(other, "/play/");
  await playSquares(other, "1");
  await expectBoard(page, "X---O----");
  await other.close();

  await button(page, "Reset the score").dblclick();
  await expectScore(page, [0, 0, 0]);
  await reload(page);
  await settings.click();
  await page.getByRole("button", { name: "bring the match back" }).click();
  await expectScore(page, [1, 0, 0]);
  await expectBoard(page, "X---O----");

  await playSquares(page, "4273");
  await expectScore(page, [2, 0, 0]);
  await expectAccessibleIn(page, "dark");
  await button(page, "New series").click();
  await expectScore(page, [0, 0, 0]);
  expect(await storedRecord(page)).toBeUndefined();
});

test("on a small phone she asks for hints and a warning, takes a move back, and reviews her loss, all in view", async ({
  page,
}) => {
  const mistakes = async () => Object.keys((await storedRecord(page))?.reviews ?? {}).length;
  await page.setViewportSize(SMALL_PHONE);
  await open(page, "/play/?opponent=blocker");
  await withReplies(page, [7, 6]);
  await expectBoard(page, "OO---XX--");
  await expect(square(page, 3)).toHaveAccessibleName("top right, empty");
  const places = await expectInView(page, button(page, "Hint"));
  for (const step of [1, 2, 3]) {
    await button(page, "Hint").click();
    await expect(coach(page)).toContainText(hintsWords("title", { step, last: 3 }));
    expect(await expectInView(page, button(page, "Hint"))).toEqual(places);
  }
  await expect(square(page, 3)).toHaveAccessibleName(/best move/);

  await page.getByRole("switch", { name: "Warn me before a mistake", checked: false }).click();
  await page.evaluate(() => scrollTo(0, 0));
  const before = await mistakes();
  await square(page, 8).dblclick();
  await expectInView(page, button(page, "Play it anyway"));
  await button(page, "Think again").click();
  await expectBoard(page, "OO---XX--");
  expect(await mistakes()).toBe(before);

  await square(page, 8).click();
  await button(page, "Play it anyway").dblclick();
  await expectBoard(page, "OO---XXX-");
  expect(await mistakes()).toBe(before + 1);
  await button(page, "Take back").click();
  await wait(page);
  await expectBoard(page, "OO---XX--");

  await square(page, 8).click();
  await button(page, "Play it anyway").click();
  await wait(page);
  await button(page, "Review").click();
  await expectInView(page, button(page, "Try that move again"));
  await expectAccessibleIn(page, "light");
});

test(
  "a game that a release saved is resumed, and a damaged one or a bad link is explained",
  SLOW,
  async ({ page }) => {
    const reopenWith = async (text, path) => {
      await page.evaluate(([key, value]) => sessionStorage.setItem(key, value), [KEY, text]);
      await open(page, path);
    };
    await open(page, "/play/");
    await page.evaluate(() => sessionStorage.setItem("eight-lines:play-warnings", "on"));
    await reopenWith(FIXTURE, "/play/?opponent=nobody");
    await expect(alertIn(page)).toContainText("“nobody”");
    await expectBoard(page, "X---O---X");
    await expect(coach(page)).toContainText("Zoë");
    await expect(page.getByRole("switch", { name: "Warn me" })).toBeChecked();

    await page.evaluate(() => localStorage.clear());
    await reopenWith(FIXTURE.replace("[1, 5, 9]", "[1, 1]"), "/play/");
    await expect(coach(page)).toContainText(playWords("damaged-save"));
    await withReplies(page, [5]);
    await expectBoard(page, "O---X----");
  },
);

test("nothing scrolls sideways at 320 px with text at 200%", SLOW, async ({ page }) => {
  const expectNoOverflow = async () =>
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "/play/?opponent=friend");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await page.getByText("Series and names").click();
  await page.getByLabel("X’s name").fill("W".repeat(20));
  await expectNoOverflow();
  await playSquares(page, "1593748");
  await expectNoOverflow();
  await button(page, "Review").click();
  await expect(button(page, "Show me")).toBeVisible();
  await expectNoOverflow();
});
