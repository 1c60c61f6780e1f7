import { readFileSync } from "node:fs";
import {
  alertIn,
  button,
  expect,
  expectAccessible,
  expectBoard,
  open,
  PHONE,
  playSquares,
  ready,
  square,
  test,
} from "./fixtures.ts";
import { storedRecord as learner } from "./stored.ts";

const KEY = "eight-lines:play:standard";
const FIXTURE = readFileSync(new URL("../fixtures/play-v1.json", import.meta.url), "utf8");

const coach = (page) => page.getByRole("status");
const choose = (page, name) => page.getByRole("radio", { name }).check();
/** X's wins, the draws, O's wins. */
const expectScore = (page, score) => expect(page.getByRole("definition")).toHaveText(score.map(String));
const wait = (page) => page.clock.runFor(1500);

/** Time stands still until a test moves it, and the computer takes the lowest square open to it. */
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => (Math.random = () => 0));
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
async function expectAccessibleInBothThemes(page) {
  await page.clock.resume();
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

test("a child can win at once on a phone, and is led up the ladder", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "/play/?from=slides");
  await expect(coach(page)).toContainText("Random is O, and says: “I pick any empty square.”");
  await withReplies(page, [7, 8, 9]);
  await expect(coach(page)).toContainText("You win!");
  await expectScore(page, [1, 0, 0]);
  for (const part of [square(page, 1), button(page, "Review")])
    await expect(part).toBeInViewport({ ratio: 1 });

  await button(page, "Play Finisher").click();
  await expect(page).toHaveURL("/play/?from=slides&opponent=finisher");
  await expect(page.getByRole("radio", { name: /Random.*passed/ })).not.toBeChecked();
  await expectBoard(page, "---------");
  await expectScore(page, [0, 0, 0]);
  await expectAccessibleInBothThemes(page);
});

test("a game, its review and a second try by keyboard alone", async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const expectFocus = (name) => expect(page.locator(":focus")).toHaveAccessibleName(name);
  await open(page, "/play/?opponent=finisher");
  await press("Tab", "Enter", "Tab");
  await expectFocus("top left, empty");
  await press("ArrowDown", "ArrowDown", "Enter");
  await expect(coach(page)).toHaveText("Finisher is thinking You took bottom left.");
  await wait(page);
  await expect(coach(page)).toHaveText("Your move Finisher took top left.");
  await press("1");
  await expect(coach(page)).toContainText("Top left already has an O.");
  await press("6");
  await wait(page);
  await press("8");
  await wait(page);
  await expect(coach(page)).toHaveText(
    "Finisher wins Finisher made the top row. Review shows why. Finisher leads 1–0.",
  );
  await expectFocus("bottom middle, X");

  await press("Tab", "Tab");
  await expectFocus("Review");
  await press("Enter");
  const heading = page.getByRole("heading", { name: "Review" });
  await expect(heading).toBeFocused();
  await expect(heading).toHaveAccessibleDescription(
    /^X took bottom middle\. Oops\. You left the top row open\. This move decided the game\.$/,
  );
  await press("Tab", "Tab", "Tab", "Tab");
  await expectFocus("Try that move again");
  await press("Enter");
  await expectFocus(/^top left, O/);
  await expect(coach(page)).toContainText("You are X. Can you find a better move?");
  await press("3");
  await expect(coach(page)).toContainText("You blocked, and you have two ways to win!");

  const back = button(page, "Back to the game");
  while (!(await back.evaluate((each) => each === document.activeElement))) await press("Tab");
  await press("Enter");
  await expectFocus("top left, O");
  await press("Tab");
  await expectFocus("New game");
  // Held down, so that it repeats on the board.
  await page.keyboard.down("Enter");
  await expectFocus("top left, empty");
  await wait(page);
  await press("ArrowRight");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(coach(page)).toContainText("Your move Finisher took top left. You are X.");
  await expectBoard(page, "O--------");
});

test("friends play a named best of three, which survives a reload and can end level", async ({ page }) => {
  await open(page, "/play/");
  await choose(page, "A friend");
  await page.getByText("Series and names").click();
  await choose(page, "Best of three");
  await page.getByLabel("O’s name").fill("<b>Bo</b>");
  await playSquares(page, "159287364");
  await button(page, "Next round").click();
  await expect(coach(page)).toContainText("<b>Bo</b> (O) to move");
  await playSquares(page, "159");

  await page.reload();
  await ready(page);
  await expectBoard(page, "O---X---O");
  await expectScore(page, [0, 1, 0]);
  await playSquares(page, "287364");
  await page.getByText("Series and names").click();
  await choose(page, "Always X");
  await button(page, "Next round").click();
  await playSquares(page, "159287364");
  await expect(coach(page)).toContainText("Every round was drawn, so the series ends level.");
  await button(page, "New series").click();
  await expectScore(page, [0, 0, 0]);
  expect(await learner(page)).toBeUndefined();
  await expectAccessibleInBothThemes(page);
});

test("help comes only when asked for: three hints, a warning, and take back", async ({ page }) => {
  await open(page, "/play/?opponent=blocker");
  const warn = page.getByRole("switch", { name: "Warn me before a mistake" });
  await expect(warn).not.toBeChecked();
  await withReplies(page, [7, 6]);
  await expectBoard(page, "OO---XX--");
  await expect(square(page, 3)).toHaveAccessibleName("top right, empty");
  for (const words of ["Block O, and see what else you get", "Look along the top row", "Take top right"]) {
    await button(page, "Hint").click();
    await expect(coach(page)).toContainText(words);
  }
  await expect(square(page, 3)).toHaveAccessibleName(/best move/);

  await warn.click();
  const mistakes = async () => Object.keys((await learner(page))?.reviews ?? {}).length;
  const before = await mistakes();
  await square(page, 8).dblclick();
  await expect(coach(page)).toContainText("Are you sure? You would let O finish a line.");
  await button(page, "Think again").click();
  await expectBoard(page, "OO---XX--");
  expect(await mistakes()).toBe(before);

  await square(page, 8).click();
  await button(page, "Play it anyway").dblclick();
  await expectBoard(page, "OO---XXX-");
  expect(await mistakes()).toBe(before + 1);
  await button(page, "Take back").click();
  await button(page, "Take back").click();
  await expectBoard(page, "O-----X--");
  await expect(coach(page)).toContainText("Your move");
});

test("the review gives every verdict, plays the punishment and accepts every good answer", async ({
  page,
}) => {
  await open(page, "/play/?opponent=friend");
  await playSquares(page, "1593748");
  await button(page, "Review").click();
  const moves = page.getByRole("list", { name: "Moves" }).getByRole("button");
  await expect(moves).toContainText([
    "Best move",
    "Best move",
    "Best move",
    "Deciding mistake",
    "Best move",
    "Best try",
    "Best move",
  ]);
  await expect(moves.nth(3)).toHaveAttribute("aria-current", "step");
  await expect(page.getByRole("link", { name: "Lesson on" })).toHaveAttribute(
    "href",
    "/learn/stopping-forks/",
  );
  await expect(page.getByRole("link", { name: "Open in Explore" })).toHaveAttribute(
    "href",
    "/explore/?moves=1593748",
  );

  await button(page, "Show me").click();
  for (const words of ["O takes top right", "That is a fork", "O blocks", "and wins"]) {
    await page.clock.runFor(1400);
    await expect(coach(page)).toContainText(words);
  }
  for (const [number, words] of [[7, "Not that one"], ...[2, 4, 6, 8].map((edge) => [edge, "That’s it"])]) {
    await button(page, "Try that move again").click();
    await expectBoard(page, "X---O---X");
    await square(page, number).click();
    await expect(coach(page)).toContainText(words);
    await button(page, "Back to the review").click();
  }
  await moves.nth(5).click();
  await expect(coach(page)).toContainText("You could not block all of X’s lines.");
  await expect(button(page, "Try that move again")).toHaveCount(0);
  await expectAccessibleInBothThemes(page);

  await button(page, "Back to the game").click();
  await expectBoard(page, "X-OOO-XXX");
  await expectScore(page, [1, 0, 0]);
});

test.describe("while the computer is about to reply", () => {
  test.beforeEach(async ({ page }) => {
    await open(page, "/play/?opponent=random");
    await square(page, 5).dblclick();
    await page.clock.runFor(600);
    await expectBoard(page, "----X----");
  });

  for (const name of ["New game", "Take back"]) {
    test(`${name} cancels the reply, and the next move gets one reply`, async ({ page }) => {
      await button(page, name).click();
      await wait(page);
      await expectBoard(page, "---------");
      await withReplies(page, [9]);
      await wait(page);
      await expectBoard(page, "O-------X");
    });
  }

  test("more clicks add no mark and skip no turn", async ({ page }) => {
    await playSquares(page, "987");
    await wait(page);
    await expectBoard(page, "O---X----");
    await expect(coach(page)).toContainText("Your move");
  });

  test("changing opponent leaves a clean board", async ({ page }) => {
    await choose(page, "A friend");
    await wait(page);
    await expectBoard(page, "---------");
  });

  test("leaving and coming back brings one reply", async ({ page }) => {
    await page.goto("/");
    await wait(page);
    await open(page, "/play/");
    await wait(page);
    await expectBoard(page, "O---X----");
    await page.goBack();
    await page.goBack();
    await ready(page);
    await wait(page);
    await expectBoard(page, "O---X----");
  });
});

test("a round counts once through a reload, a double click and Back", async ({ page }) => {
  await open(page, "/play/?opponent=finisher");
  await withReplies(page, [7, 6]);
  await square(page, 8).click();
  await page.reload();
  await ready(page);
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
  await expect(coach(page)).toContainText("You win!");
  await wait(page);
  await expectScore(page, [1, 0, 1]);
  expect((await learner(page)).games).toEqual({ finisher: { win: 1, draw: 0, loss: 1 } });
});

test("two tabs play one game, since it is the learner's", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "/play/?opponent=friend");
  await playSquares(page, "15");
  await expectBoard(other, "X---O----");
  await playSquares(other, "9");
  await page.reload();
  await ready(page);
  await expectBoard(page, "X---O---X");
});

test("a saved game is resumed, and a damaged one or a bad link is explained", async ({ page }) => {
  const reopenWith = async (text, path) => {
    await page.evaluate(([key, value]) => sessionStorage.setItem(key, value), [KEY, text]);
    await open(page, path);
  };
  await open(page, "/play/");
  await page.evaluate(() => sessionStorage.setItem("eight-lines:play-warnings", "on"));
  await reopenWith(FIXTURE, "/play/?opponent=nobody");
  await expect(alertIn(page)).toContainText("There is no opponent called “nobody”.");
  await expectBoard(page, "X---O---X");
  await expect(coach(page)).toContainText("Zoë (O) to move");
  await expect(page.getByRole("switch", { name: "Warn me" })).toBeChecked();

  await page.evaluate(() => localStorage.clear());
  await reopenWith(FIXTURE.replace("[1, 5, 9]", "[1, 1]"), "/play/");
  await expect(coach(page)).toContainText("The saved game could not be read");
  await withReplies(page, [5]);
  await expectBoard(page, "O---X----");
});

test("hints and the review need nothing more from the network", async ({ page }) => {
  await open(page, "/play/?opponent=friend");
  await page.route("**/*.js", (route) => route.abort());
  await playSquares(page, "1425");
  await button(page, "Hint").click();
  await expect(page.getByRole("main").getByRole("status")).toContainText("Hint 1 of 3");
  await playSquares(page, "3");
  await button(page, "Review").click();
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
});

test("it plays on with storage blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("Blocked");
    };
  });
  await open(page, "/play/");
  await withReplies(page, [7, 8, 9]);
  await expectScore(page, [1, 0, 0]);
  await expect(page.getByRole("note")).toContainText("cannot save");
});

test("nothing scrolls sideways at 320 px with text at 200%", async ({ page }) => {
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
