import coachWords from "#messages/coach";
import learnGamesWords from "#messages/learn-games";
import playWords from "#messages/play";
import reasonsWords from "#messages/reasons";
import { listen, siteServer } from "../../cli/server.ts";
import { endsOf } from "../../lib/game/rules.ts";
import { solve } from "../../lib/games/solvers.ts";
import { bestOf } from "../../lib/solver/score.ts";
import {
  alertIn,
  boardText,
  button,
  coach,
  expect,
  fromMenu,
  expectAccessible,
  expectBoard,
  open,
  playSquares,
  ready,
  reload,
  SITE,
  SLOW,
  square,
  squareNames,
  test,
} from "./fixtures.ts";

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: Math.max(scrollWidth - innerWidth, 0), down: Math.max(scrollHeight - innerHeight, 0) };
  });
/** Without its full stop, since a verdict may follow. */
const took = (move) => coachWords("did", { me: "X", move, side: 4 }).slice(0, -1);
const PLACED = "1.2.3.7.8.9";
const SHUFFLE = "1-4.9-6.4-1.6-9";

/** Plays X against the computer to the end of the game, with the clock installed. */
async function playOut(page, scope, game, choose = (rated) => bestOf(rated)[0]) {
  for (;;) {
    await expect(async () => {
      await page.clock.runFor(800);
      expect(await coach(scope).innerText()).not.toContain(playWords("round.thinking", { name: "" }));
    }).toPass({ intervals: [50] });
    if (!(await coach(scope).innerText()).includes(playWords("round.your-move"))) return;
    const { from, to } = endsOf(
      choose(solve(game, { cells: [...(await boardText(scope))], turn: "X" })).move,
    );
    await playSquares(scope, from ? [from, to] : [to]);
  }
}

test.describe("Play", () => {
  test("Morris by keyboard alone: picking up, refusals, a reload and the third repeat", async ({ page }) => {
    await open(page, "/play/");
    await page.getByRole("link", { name: /Morris/ }).press("Enter");
    await page.waitForURL(/game=morris/);
    await ready(page);
    await page.getByRole("radio", { name: "A friend" }).press("Space");
    while ((await page.locator("[data-square]:focus").count()) === 0) await page.keyboard.press("Tab");
    await page.keyboard.type("123789");
    await expect(coach(page)).toContainText(coachWords("must-slide", { turn: "X" }));
    await page.keyboard.type("5");
    await expect(coach(page)).toContainText(coachWords("title.choose-piece", { turn: "X" }));
    await page.keyboard.type("1");
    await expect(square(page, 1)).toHaveAccessibleName("top left, X, picked up");
    await expect(square(page, 4)).toHaveAccessibleName("middle left, empty, slide here");
    await page.keyboard.type("6");
    await expectBoard(page, "XOX---OXO");
    for (const key of ["ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await expectBoard(page, "-OXX--OXO");
    await page.keyboard.type("964169");
    await expect(coach(page)).toContainText(coachWords("repeated"));
    await reload(page);
    await square(page, 1).focus();
    await page.keyboard.type("14964169");
    await expect(coach(page)).toContainText(coachWords("drawn-by-repeats"));
    await page.getByRole("link", { name: "Review in Explore" }).click();
    await expect(page).toHaveURL(`/explore/?game=morris&moves=${PLACED}.${SHUFFLE}.${SHUFFLE}`);
    await expect(coach(page)).toContainText(reasonsWords("third-time"));
  });

  test("a hint helps, and a win in another game is not progress", SLOW, async ({ page }) => {
    await page.clock.install();
    await open(page, "/play/?game=4x4-3&opponent=blocker");
    await button(page, "Hint").click();
    await expect(square(page, 6)).toHaveAccessibleName("row 2 column 2, empty, best move");
    await square(page, 6).click();
    await playOut(page, page, "4x4-3");
    await expect(coach(page)).toContainText(playWords("round.won", { isYou: true, name: "" }));
    const keys = await page.evaluate(() => [localStorage, sessionStorage].map(Object.keys));
    expect(keys).toEqual([["eight-lines:work:1:matches:4x4-3"], []]);
  });
});

test.describe("Explore", () => {
  test("4×4 has a value on every move, a tree, and a link that follows", async ({ page }) => {
    // A card that is still gliding after the move may bring its handle under the click.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, "/explore/?game=4x4-3&show=best,values");
    const names = await squareNames(page);
    expect([names[0], names[1], names[5]]).toEqual([
      "row 1 column 1, empty, wins in 6",
      "row 1 column 2, empty, wins in 4",
      "row 2 column 2, empty, best move, wins in 3",
    ]);
    await expect(page.getByRole("radio", { name: "Map" })).toHaveCount(0);
    await square(page, 6).click();
    await page.getByRole("treeitem", { name: /^O row 3 column 2, X wins in 2/ }).click();
    await expect(page).toHaveURL(/game=4x4-3.*moves=6\.10/);
    await expectBoard(page, "-----X---O------");
    await page.goBack();
    await expectBoard(page, "-----X----------");
    await page.getByText("Every move from here, and why").click();
    await expect(page.getByRole("listitem").filter({ hasText: /loses in 2\. /, visible: true })).toHaveCount(
      15,
    );
  });

  test(
    "the solver answers after rapid moves and Clear, and after its worker dies",
    SLOW,
    async ({ page }) => {
      await page.addInitScript(() => {
        const { postMessage } = Worker.prototype;
        // A question that is held back stands for a long search.
        Worker.prototype.postMessage = function (question) {
          window.solver = this;
          if (window.isSlow) window.unanswered += 1;
          else postMessage.call(this, question);
        };
      });
      const setSlow = (isSlow) =>
        page.evaluate((isSlow) => void Object.assign(window, { isSlow, unanswered: 0 }), isSlow);
      const isSearching = () => expect.poll(() => page.evaluate(() => window.unanswered)).toBeGreaterThan(0);
      await open(page, "/explore/?game=4x4-4");
      await setSlow(true);
      await playSquares(page, [1, 2, 3, 4, 5]);
      await isSearching();
      await setSlow(false);
      await button(page, "Clear").click();
      await playSquares(page, [16, 15, 14]);
      await expect(coach(page)).toContainText(`${took(14)}: `);

      await setSlow(true);
      await playSquares(page, [1, 2, 3, 4]);
      await isSearching();
      await setSlow(false);
      await page.evaluate(() => {
        window.solver.terminate();
        window.solver.dispatchEvent(new ErrorEvent("error"));
      });
      await expect(coach(page)).toContainText(`${took(4)}: `);
      await expect(alertIn(page)).toHaveCount(0);
    },
  );

  test(
    "if the solver cannot be fetched the game goes on, and it can be tried again",
    SLOW,
    async ({ page, faults }) => {
      await page.route(/worker/, (route) => route.abort());
      await open(page, "/explore/?game=4x4-4");
      await expect(alertIn(page)).toContainText(coachWords("solver-failed"));
      await square(page, 1).click();
      await expect(coach(page)).toContainText(`${took(1)}.`);
      await page.unroute(/worker/);
      await button(page, "Try again").click();
      await expect(coach(page)).toContainText(`${took(1)}: `);
      faults.splice(0);
    },
  );
});

test("Morris is accessible, fits a small phone and can be presented", SLOW, async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const link of [
    "/explore/?game=morris&moves=5.1.3.7.4.6.5-2&show=threats,forks,best,values",
    "/play/?game=morris",
  ]) {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, link);
    await expectAccessible(page);
    expect((await overflow(page)).across).toBe(0);

    await page.setViewportSize({ width: 1280, height: 720 });
    await fromMenu(page, "Present");
    await expect(button(page, "Reveal")).toBeEnabled();
    expect((await squareNames(page)).join()).not.toContain("best move");
    await button(page, "Reveal").click();
    await expect.poll(async () => (await squareNames(page)).join()).toContain("best move");
    await expect.poll(() => overflow(page)).toEqual({ across: 0, down: 0 });
  }
});

test(
  "the lesson asks for a guess, a game and then the answer, and can be finished",
  SLOW,
  async ({ page }) => {
    await page.clock.install();
    await open(page, "/learn/change-the-rules/#all");
    const step = (number) => page.locator(`#step-${number}`);
    const [right, wrong] = [
      learnGamesWords("right", { result: "draw" }),
      learnGamesWords("answer", { result: "X" }),
    ];
    const answers = [right, wrong, wrong, right];
    for (const [index, game] of ["misere", "morris", "4x4-3", "4x4-4"].entries()) {
      const scope = step(index + 1);
      await button(scope, "A draw").click();
      await expect(square(scope, 1)).toBeFocused();
      await expect(button(scope, "See the answer")).toBeDisabled();
      await playOut(page, scope, game);
      await button(scope, "See the answer").click();
      await expect(coach(scope)).toContainText(answers[index]);
      await expect(scope.getByRole("img", { name: /best move/ })).toBeVisible();
    }

    await playOut(page, step(5), "misere", (rated) => rated[0]);
    await expect(coach(step(5))).toContainText(learnGamesWords("ending", { ending: "O" }));
    await expect(step(5).getByRole("img", { name: "Done" })).toHaveCount(0);
    await button(step(5), "Try again").click();
    await playOut(page, step(5), "misere");
    await playOut(page, step(6), "4x4-3");
    await expect(page.getByRole("heading", { name: "Lesson done" })).toBeVisible();
  },
);

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });
  test("4×4 is solved after one visit to the home page", SLOW, async ({ page }) => {
    const server = siteServer(SITE);
    const origin = `http://127.0.0.1:${await listen(server, "127.0.0.1", 0)}`;
    try {
      await open(page, `${origin}/`);
      await expect(page.getByText("Ready to use offline")).toBeAttached({ timeout: 60_000 });
    } finally {
      server.close();
      server.closeAllConnections();
    }
    await open(page, `${origin}/explore/?game=4x4-4&show=values`);
    await expect(square(page, 16)).toHaveAccessibleName("row 4 column 4, empty, draws");
  });
});
