import cardLabWords from "#messages/card-lab";
import menaceWords from "#messages/menace";
import tasksWords from "#messages/tasks";
import { rulesHref } from "../../lib/labs/cards/list.ts";
import {
  boardText,
  button,
  coach,
  expect,
  expectAccessible,
  expectBoard,
  open,
  PHONE,
  reload,
  SLOW,
  SMALL_PHONE,
  square,
  test,
} from "./fixtures.ts";
import { storedRecord, switchLearner, withLearners } from "./stored.ts";

const CARD_LAB = "/learn/write-a-player/";
const MENACE = "/learn/menace/";
const NAIVE = "win,block,fork,take-fork-square,centre,opposite-corner,corner,edge";

const step = (page, number) => page.locator(`#step-${number}`);
const pointedAt = (scope) => scope.locator("li[aria-current]");
const boxNames = (scope) =>
  scope
    .getByRole("img", { name: /^Box / })
    .evaluateAll((all) => all.map((each) => each.getAttribute("aria-label")));
const expectDone = (page, slug) =>
  expect.poll(async () => (await storedRecord(page)).lessons).toContain(slug);
const blaming = (card) => cardLabWords("blame.card", { card });
const played = (games) => menaceWords("training.played", { games });

/** Reaches a control with Tab or Shift+Tab alone, and presses a key on it. */
async function pressOn(page, target, key = "Enter") {
  const element = await target.elementHandle();
  for (let tabs = 0; tabs < 80; tabs++) {
    const way = await element.evaluate((node) => {
      if (node === document.activeElement) return null;
      return document.activeElement.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING
        ? "Tab"
        : "Shift+Tab";
    });
    if (!way) return page.keyboard.press(key);
    await page.keyboard.press(way);
  }
  throw new Error("The keyboard cannot reach it");
}

/** Takes the first empty square on each turn, until the game ends. */
async function playOut(scope, take) {
  const waiting = [cardLabWords("game.its-move"), menaceWords("game.its-move")];
  for (;;) {
    await expect(coach(scope)).not.toContainText(new RegExp(`^(${waiting.join("|")})`));
    if (!(await coach(scope).innerText()).startsWith(tasksWords("your-move"))) return;
    const number = (await boardText(scope)).indexOf("-") + 1;
    await take(number);
    await expect(square(scope, number)).not.toHaveAccessibleName(/empty/);
  }
}

async function train(scope, games, total) {
  await button(scope, menaceWords("training.run", { games })).click();
  await expect(coach(scope)).toContainText(played(total), { timeout: 30_000 });
}

test("the card lab can be finished by keyboard alone", async ({ page }) => {
  await open(page, `${CARD_LAB}#all`);
  const [build, predict, play, search, tempting, check] = [1, 2, 3, 4, 5, 6].map((each) => step(page, each));
  const type = (scope, number) => pressOn(page, scope.locator('[data-square][tabindex="0"]'), String(number));

  await pressOn(page, button(build, "Add Block"));
  await expect(button(build, "Remove Block")).toBeFocused();
  await pressOn(page, button(build, "Move Block up"));
  await expect(button(build, "Move Block up")).toBeFocused();
  await expect(build.locator("[aria-live]").first()).toHaveText(
    cardLabWords("editor.placed", { card: "block", place: 2, count: 3 }),
  );
  await pressOn(page, button(build, "Add Corner"));
  expect(await cardsIn(build)).toBe("Win,Block,Centre,Corner");

  await pressOn(page, button(predict, "Block"));
  await expect(predict.getByRole("img", { name: "Done" })).toBeVisible();

  await type(play, 1);
  await expect(pointedAt(play)).toHaveText("3. Centre");
  await playOut(play, (number) => type(play, number));

  await pressOn(page, button(search, "It never loses"));
  await expect(search.getByRole("radio", { name: /Going second.*can lose/ })).toBeFocused();
  await expect(coach(search)).toContainText(blaming("corner"));
  await expect(pointedAt(search)).toHaveText("4. Corner");
  for (let move = 0; move < 3; move++) await pressOn(page, button(search, "Next move"));
  await expect(coach(search)).toContainText(tasksWords("move-of", { number: 7, count: 7 }));
  await pressOn(page, search.getByRole("radio", { checked: true }), "ArrowLeft");
  await expect(coach(search)).toContainText(cardLabWords("proof.safe", { mark: "X" }));

  await type(tempting, 1);
  await expectBoard(tempting, "X---O----");
  await type(tempting, 9);
  await expect(pointedAt(tempting)).toHaveText("4. Take the fork square");
  await type(tempting, (await boardText(tempting))[2] === "O" ? 7 : 3);
  await expect(pointedAt(tempting)).toHaveText("2. Block");
  const board = await boardText(tempting);
  await type(
    tempting,
    (board[6] === "X" ? [4, 8] : [2, 6]).find((each) => board[each - 1] === "-"),
  );
  await expect(coach(tempting)).toContainText(cardLabWords("game.beaten"));

  await pressOn(page, button(check, "Search every game"));
  await expect(coach(check)).toContainText(cardLabWords("blame.lacks", { card: "stop-fork" }));
  await expect(check.getByText("Done")).toHaveCount(0);
  await pressOn(page, button(check, "Add Stop a fork"));
  await pressOn(page, button(check, "Search every game"));
  await expect(coach(check)).toContainText(cardLabWords("blame.too-late", { card: "stop-fork" }));
  await pressOn(page, button(check, "Move Stop a fork up"));
  await pressOn(page, button(check, "Search every game"));
  await expect(coach(check)).toContainText(cardLabWords("proof.proved"));
  await expectDone(page, "write-a-player");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, colorScheme: "dark" });

  test("she plays MENACE, trains it, finishes the lesson, and gets it back after a reset and a reload", async ({
    page,
  }) => {
    await open(page, `${MENACE}#all`);
    const [game, chest, lab] = [2, 5, 6].map((number) => step(page, number));
    await button(step(page, 1), "304").click();
    await button(game, "Shake the box").click();
    await expect(game.getByRole("img", { name: /^Box 1\. / })).toBeVisible();
    await playOut(game, (number) => square(game, number).click());
    await expect(game.getByRole("listitem").first()).toContainText(/8 → (7|9|11)/);

    await button(step(page, 3), "11").click();
    await button(game, "Play again").click();
    await train(step(page, 4), 100, 101);
    await expect(coach(game)).toContainText(menaceWords("game.interrupted"));
    await expect(step(page, 4).getByRole("table", { name: "Learning curve" })).toBeAttached();
    await chest.getByRole("radio", { name: "3" }).check();
    const boxes = await boxNames(chest);
    await button(chest, "Next boxes").click();
    await expect.poll(() => boxNames(chest)).not.toEqual(boxes);
    await button(step(page, 7), "0").click();
    await button(step(page, 8), "A draw").click();
    await expectDone(page, "menace");

    await button(lab, "Beads for a draw: higher").click();
    await button(lab, "Reset").dblclick();
    await expect(coach(lab)).toContainText(
      menaceWords("training.rewards-kept", { win: 3, draw: 2, loss: -1 }),
    );
    await reload(page);
    await button(lab, "Undo").click();
    await expect(coach(lab)).toContainText(played(101));
    await chest.getByRole("radio", { name: "3" }).check();
    expect(await boxNames(chest)).toEqual(boxes);
    await expectAccessible(page);

    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(lab, "5,000 games").click();
    await page.clock.runFor(16);
    await button(lab, "Stop").click();
    await page.clock.runFor(1000);
    await expect(coach(lab)).toContainText(played(201));
  });
});

const cardsIn = (scope) =>
  scope
    .getByRole("button", { name: /^Remove/ })
    .evaluateAll((all) => all.map((each) => each.ariaLabel.slice(7)).join());

test(
  "a rule list is its learner's, and a link shows its verdict without replacing it",
  SLOW,
  async ({ page }) => {
    await withLearners(page, "Ann", "Bo");
    await open(page, `${CARD_LAB}#step-1`);
    await button(step(page, 1), "Add Block").click();
    await open(page, rulesHref(NAIVE.split(",")));
    const check = step(page, 6);
    await expect(coach(check)).toContainText(blaming("take-fork-square"));
    await expect(check.getByRole("note")).toContainText(cardLabWords("link.own-is-safe"));
    await expect(check.getByRole("note")).toBeInViewport();
    await button(check, "Remove Edge").click();
    await button(check, "Back to my list").click();
    await expect.poll(() => cardsIn(check)).toBe("Win,Centre,Block");

    await open(page, `${CARD_LAB}?present=1#step-1`);
    await button(page, "Remove Win").click();
    await open(page, `${CARD_LAB}#step-1`);
    await expect.poll(() => cardsIn(step(page, 1))).toBe("Win,Centre,Block");

    await open(page, `${CARD_LAB}?rules=win,block,stop-fork,centre,corner#step-1`);
    await expect(step(page, 1).getByRole("note")).toContainText(
      cardLabWords("link.verdict", { canLose: false }),
    );
    await button(step(page, 1), "Replace mine with this").click();
    await button(page, "Yes, replace it").click();
    await open(page, `${CARD_LAB}#step-1`);
    await expect.poll(() => cardsIn(step(page, 1))).toBe("Win,Block,Stop a fork,Centre,Corner");
    await switchLearner(page, "Bo");
    await expect.poll(() => cardsIn(step(page, 1))).toBe("Win,Centre");
  },
);

test.describe("on a small phone", () => {
  test.use({ viewport: SMALL_PHONE, reducedMotion: "reduce" });

  async function expectAboveNext(page, part) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    const [seen, next] = [await part.boundingBox(), await page.locator("[data-next]").boundingBox()];
    expect(seen.y + seen.height).toBeLessThanOrEqual(next.y);
  }

  test(
    "every question of the search waits, with its board and its answers in view",
    SLOW,
    async ({ page }) => {
      await open(page, "/learn/minimax/#step-3");
      const forward = button(page, "Step forward");
      const guesses = page.getByRole("button", { name: /^(−1|0|\+1), / });
      const isAsking = () => guesses.first().isEnabled();
      let asked = 0;
      while (await forward.isEnabled()) {
        await forward.press("Enter");
        if (!(await isAsking())) continue;
        asked += 1;
        await expect(forward).toBeDisabled();
        await expectAboveNext(page, guesses.first());
        await expect(page.locator('[data-state="open"] > rect').last()).toBeInViewport({ ratio: 0.99 });
        for (const guess of await guesses.all()) if (await isAsking()) await guess.press("Enter");
      }
      expect(asked).toBeGreaterThan(5);
    },
  );

  test("what a lab's button did is brought into view", SLOW, async ({ page }) => {
    for (const [path, pressed, answer] of [
      ["write-a-player/#step-4", /never/i, (shown) => coach(shown)],
      ["write-a-player/#step-6", /every game/i, (shown) => coach(shown)],
      ["menace/#step-2", /shake/i, (shown) => shown.locator("[data-answer] svg").first()],
      ["menace/#step-6", /100\b/, (shown) => shown.locator("[data-answer] svg").first()],
    ]) {
      await open(page, `/learn/${path}`);
      const shown = step(page, path.at(-1));
      await shown.getByRole("button", { name: pressed }).press("Enter");
      await expect(() => expectAboveNext(page, answer(shown)), path).toPass({ timeout: 15_000 });
    }
  });
});
