import { rulesHref } from "../../lib/labs/cards/list.ts";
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
  SLOW,
  square,
  test,
} from "./fixtures.ts";

const CARD_LAB = "/learn/write-a-player/";
const MENACE = "/learn/menace/";
const NAIVE = "win,block,fork,take-fork-square,centre,opposite-corner,corner,edge";
const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

const step = (page, number) => page.locator(`#step-${number}`);
const status = (scope) => scope.getByRole("status");
const pointedAt = (scope) => scope.locator("li[aria-current]");
const boxNames = (scope) =>
  scope
    .getByRole("img", { name: /^Box / })
    .evaluateAll((all) => all.map((each) => each.getAttribute("aria-label")));
const expectDone = (page, slug) =>
  expect.poll(() => page.evaluate(() => JSON.stringify({ ...localStorage }))).toContain(slug);

/** Reaches a control with Tab or Shift+Tab alone, and presses a key on it. */
async function press(page, target, key = "Enter") {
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
  for (;;) {
    await expect(status(scope)).toContainText(/^(Your move|.* won|You beat|A draw|MENACE gives up)/);
    if (!(await status(scope).innerText()).startsWith("Your move")) return;
    const number = (await boardText(scope)).indexOf("-") + 1;
    await take(number);
    await expect(square(scope, number)).not.toHaveAccessibleName(/empty/);
  }
}

async function train(scope, games, total = games) {
  await button(scope, `${games} games`).click();
  await expect(status(scope)).toContainText(`${total} games played`, { timeout: 30_000 });
  return status(scope).innerText();
}

test("the card lab can be finished by keyboard alone", async ({ page }) => {
  test.slow();
  await open(page, `${CARD_LAB}#all`);
  const [build, predict, play, search, tempting, check] = [1, 2, 3, 4, 5, 6].map((each) => step(page, each));
  const type = (scope, number) => press(page, scope.locator('[data-square][tabindex="0"]'), String(number));

  await press(page, button(build, "Add Block"));
  await expect(button(build, "Remove Block")).toBeFocused();
  await press(page, button(build, "Move Block up"));
  await expect(button(build, "Move Block up")).toBeFocused();
  await expect(build.locator("[aria-live]").first()).toHaveText("Block is card 2 of 3.");
  await press(page, button(build, "Add Corner"));
  expect(await cardsIn(build)).toBe("Win,Block,Centre,Corner");

  await press(page, button(predict, "Block"));
  await expect(status(predict)).toContainText("Right");

  await type(play, 1);
  await expect(status(play)).toContainText("The first card that fits is “Centre”");
  await expect(pointedAt(play)).toHaveText("3. Centre");
  await playOut(play, (number) => type(play, number));

  await press(page, button(search, "It never loses"));
  await expect(search.getByRole("radio", { name: /Going second.*can lose/ })).toBeFocused();
  await expect(status(search)).toContainText(/Blame “Corner”.*Not what you predicted.*loses 64 of 1,624/);
  await expect(pointedAt(search)).toHaveText("4. Corner");
  for (let move = 0; move < 3; move++) await press(page, button(search, "Next move"));
  await expect(status(search)).toContainText(/Move 7 of 7 X takes .* and wins/);
  await press(page, search.getByRole("radio", { checked: true }), "ArrowLeft");
  await expect(status(search)).toContainText("Safe when starting");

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
  await expect(status(tempting)).toContainText("You beat the cards");

  await press(page, button(check, "Search every game"));
  await expect(status(check)).toContainText("It has no “Stop a fork” card");
  await expect(check.getByText("Done")).toHaveCount(0);
  await press(page, button(check, "Add Stop a fork"));
  await press(page, button(check, "Search every game"));
  await expect(status(check)).toContainText("“Stop a fork” would have saved it, but comes too late");
  await press(page, button(check, "Move Stop a fork up"));
  await press(page, button(check, "Search every game"));
  await expect(status(check)).toContainText("Proved: it never loses");
  await expectDone(page, "write-a-player");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, colorScheme: "dark" });

  test("a link keeps its known cards, names the others, and survives a reload", async ({ page }) => {
    await open(page, `${CARD_LAB}?rules=block,<b>magic,WIN#all`);
    await expect(alertIn(page)).toContainText("“<b>magic” was left out");
    await expectAccessible(page);
    await button(step(page, 1), "Move Block down").tap();
    await expect(alertIn(page)).toHaveCount(0);
    expect(await cardsIn(step(page, 1))).toBe("Win,Block");

    await button(step(page, 1), "Remove Win").tap();
    // The next card slides under the finger, and a tap straight away is meant.
    await button(step(page, 1), "Remove Block").tap();
    await page.reload();
    await ready(page);
    await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(0);
    await button(step(page, 4), "It can be beaten").tap();
    await expect(status(step(page, 4))).toContainText(/Blame a missing card.*77,904 of 255,168/);
  });

  test("the MENACE lesson can be finished", async ({ page }) => {
    test.slow();
    await open(page, `${MENACE}#all`);
    await button(step(page, 1), "304").click();

    const game = step(page, 2);
    await button(game, "Shake the box").click();
    await expect(status(game)).toContainText(/Box 1 gave a bead for .* 8 in 24/);
    await expect(
      game.getByRole("img", { name: /^Box 1\. An empty board\. Beads: 8 for top left/ }),
    ).toBeVisible();
    await playOut(game, (number) => square(game, number).click());
    const after = { "MENACE won": 11, "A draw": 9, "You won": 7 }[
      (await status(game).innerText()).split("\n")[0]
    ];
    await expect(game.getByRole("listitem").first()).toContainText(`8 → ${after}`);

    await button(step(page, 3), "11").click();
    const report = await train(step(page, 4), "1,000", "1,001");
    const [early, late] = [...report.matchAll(/lost (\d+)/g)].map((match) => Number(match[1]));
    expect(late).toBeLessThan(early / 4);
    await expect(step(page, 4).getByRole("table", { name: "Learning curve" }).getByRole("row")).toHaveCount(
      21,
    );

    await button(step(page, 7), "0").click();
    await button(step(page, 8), "A draw").click();
    await expectDone(page, "menace");
    await expectAccessible(page);
  });
});

test("every one of the 304 boxes can be browsed", async ({ page }) => {
  await open(page, `${MENACE}#all`);
  const chest = step(page, 5);
  const seen = new Set();
  for (const move of ["1", "2", "3", "4"]) {
    await chest.getByRole("radio", { name: move }).check();
    for (;;) {
      for (const name of await boxNames(chest)) seen.add(name.split(".")[0]);
      if (await button(chest, "Next boxes").isDisabled()) break;
      await button(chest, "Next boxes").click();
    }
  }
  expect(seen.size).toBe(304);
});

test("training repeats for a seed, obeys the rewards, and can be stopped", async ({ page }) => {
  test.slow();
  await open(page, `${MENACE}#all`);
  const lab = step(page, 6);
  async function afresh() {
    await button(lab, "Reset").click();
    await expect(status(lab)).toContainText("No games yet");
    await train(lab, "100");
    return boxNames(step(page, 5));
  }
  const first = await afresh();
  expect(await afresh()).toEqual(first);
  await button(lab, "Seed: higher").click();
  const reseeded = await afresh();
  expect(reseeded).not.toEqual(first);
  await button(lab, "Beads for a draw: higher").click();
  expect(await afresh()).not.toEqual(reseeded);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(lab, "5,000 games").click();
  await page.clock.runFor(16);
  await expect(status(step(page, 4))).toContainText("Training…");
  await button(lab, "Stop").click();
  await page.clock.runFor(1000);
  await expect(status(lab)).toContainText("200 games played");
});

test(
  "every presented step fits the screen at its fullest, and keeps the lab's state",
  SLOW,
  async ({ page }) => {
    test.slow();
    async function expectFitsThenNext(number) {
      await expect(step(page, number)).toBeVisible();
      for (const size of PROJECTORS) {
        await page.setViewportSize(size);
        const spill = () =>
          page.evaluate(({ width, height }) => {
            const { scrollWidth, scrollHeight } = document.documentElement;
            return Math.max(scrollWidth - width, scrollHeight - height, 0);
          }, size);
        await expect.poll(spill, { message: `${page.url()} at ${size.width}` }).toBe(0);
      }
      // A step that holds a game goes through its moves first.
      for (let presses = 0; presses < 10; presses += 1) {
        await page.keyboard.press("PageDown");
        await page.evaluate(() => new Promise(requestAnimationFrame));
        if (!page.url().match(`#step-${number}$`)) break;
      }
    }
    const reveal = () => page.keyboard.press("r");

    await open(page, `${CARD_LAB}?present=1&rules=${NAIVE},stop-fork`);
    await expectFitsThenNext(1);
    await button(page, "Block").click();
    await expectFitsThenNext(2);
    for (const number of [3, 4, 5, 6]) {
      await expect(step(page, number)).toBeVisible();
      if (number % 2) await square(page, 1).click();
      else if (number === 4) await button(page, "It never loses").click();
      else await reveal();
      await expect(status(step(page, number))).toContainText(
        number % 2 ? "Centre" : "Blame “Take the fork square”",
      );
      await expectFitsThenNext(number);
    }

    await open(page, `${MENACE}?present=1`);
    await button(page, "304").click();
    await expectFitsThenNext(1);
    await button(page, "Shake the box").click();
    await playOut(step(page, 2), (number) => square(page, number).click());
    await expectFitsThenNext(2);
    await button(page, "11").click();
    await expectFitsThenNext(3);
    await page.getByRole("combobox").selectOption("perfect");
    await train(step(page, 4), "1,000", "1,001");
    await expectFitsThenNext(4);
    await expectFitsThenNext(5);
    await expect(status(step(page, 6))).toContainText("1,001 games played");
    await expectFitsThenNext(6);
    await button(page, "0").click();
    await expectFitsThenNext(7);
    await button(page, "A draw").click();
    await expectFitsThenNext(8);
  },
);

test("neither lab scrolls sideways at 320 px, even with doubled text", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 640 });
  for (const [path, start] of [
    [`${CARD_LAB}?rules=${NAIVE}#all`, "It never loses"],
    [`${MENACE}#all`, "100 games"],
  ]) {
    await open(page, path);
    await button(page, start).first().click();
    await expect(page.getByText(/^Blame|^100 games played/).first()).toBeVisible({ timeout: 30_000 });
    for (const size of ["100%", "200%"]) {
      await page.evaluate((fontSize) => (document.documentElement.style.fontSize = fontSize), size);
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  }
});

const cardsIn = (scope) =>
  scope
    .getByRole("button", { name: /^Remove/ })
    .evaluateAll((all) => all.map((each) => each.ariaLabel.slice(7)).join());

/** Another tab hands the device to a learner. */
const handTo = (page, current) =>
  page.evaluate((id) => {
    const learners = [
      ...new Set([...Object.keys(localStorage).flatMap((key) => /:work:([^:]+)/.exec(key)?.[1] ?? []), id]),
    ];
    const roster = {
      version: 2,
      current: id,
      learners: learners.map((each) => ({ id: each, nickname: `N${each}` })),
    };
    localStorage.setItem("eight-lines:learners", JSON.stringify(roster));
    dispatchEvent(new Event("storage"));
  }, current);

test("a rule list is its learner's, and a link shows its verdict without replacing it", async ({ page }) => {
  await open(page, `${CARD_LAB}#step-1`);
  await button(step(page, 1), "Add Block").click();
  await open(page, rulesHref(NAIVE.split(",")));
  const check = step(page, 6);
  await expect(status(check)).toContainText("Blame “Take the fork square”");
  await expect(check.getByRole("note")).toContainText("can be beaten. Your own list is safe");
  await expect(check.getByRole("note")).toBeInViewport();
  await button(check, "Remove Edge").click();
  await button(check, "Back to my list").click();
  await expect.poll(() => cardsIn(check)).toBe("Win,Centre,Block");

  await open(page, `${CARD_LAB}?present=1#step-1`);
  await button(page, "Remove Win").click();
  await open(page, `${CARD_LAB}#step-1`);
  await expect.poll(() => cardsIn(step(page, 1))).toBe("Win,Centre,Block");

  await open(page, `${CARD_LAB}?rules=win,block,stop-fork,centre,corner#step-1`);
  await expect(step(page, 1).getByRole("note")).toContainText("never loses");
  await button(step(page, 1), "Replace mine with this").click();
  await button(page, "Yes, replace it").click();
  await open(page, `${CARD_LAB}#step-1`);
  await expect.poll(() => cardsIn(step(page, 1))).toBe("Win,Block,Stop a fork,Centre,Corner");
  await handTo(page, "second");
  await expect.poll(() => cardsIn(step(page, 1))).toBe("Win,Centre");
});

test("MENACE is its learner's, is written once a run, and says what training and Reset do", async ({
  page,
}) => {
  test.slow();
  await page.addInitScript(() => {
    window.writes = 0;
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      window.writes += Number(key.endsWith(":menace"));
      setItem.call(this, key, text);
    };
  });
  await open(page, `${MENACE}#all`);
  const [game, lab] = [step(page, 2), step(page, 6)];
  await button(game, "Shake the box").click();
  await playOut(game, (number) => square(game, number).click());
  const lengths = () =>
    lab.locator("svg[font-size] > path").evaluateAll((all) => all.map((path) => path.getTotalLength() > 100));
  await expect.poll(lengths).toEqual([true, true, true]);

  await button(game, "Play again").click();
  await expect(status(game)).toContainText("Your move");
  await train(lab, "100", "101");
  await expect(status(game)).toContainText("that game was put away");
  await expectBoard(game, "---------");
  await expect.poll(() => page.evaluate(() => window.writes)).toBe(2);

  await button(lab, "Beads for a draw: higher").click();
  const boxes = await boxNames(step(page, 5));
  await page.reload();
  await expect(status(lab)).toContainText("101 games played");
  expect(await boxNames(step(page, 5))).toEqual(boxes);

  await button(lab, "5,000 games").click();
  await expect.poll(() => boxNames(step(page, 5))).not.toEqual(boxes);
  await page.reload();
  await expect(status(lab)).toContainText(/(\d,\d|[2-9])01 games played/);

  await button(lab, "Reset").click();
  await expect(status(lab)).toContainText(
    /No games yet.*Reset keeps your rewards: \+3 for a win, \+2 for a draw/,
  );
  await button(lab, "Usual rewards").click();
  await expect(lab.getByRole("group", { name: "Beads for a draw" })).toContainText("+1");
  await train(lab, "100");
  await handTo(page, "second");
  await open(page, `${MENACE}#step-6`);
  await expect(status(lab)).toContainText("No games yet");
});

test("being the machine is done only after a prediction", async ({ page }) => {
  await open(page, "/learn/minimax/#step-3");
  const search = step(page, 3);
  const guess = button(search, "0, a draw");
  while (await guess.isDisabled()) await button(search, "Step forward").click();
  await expect(search.getByRole("img", { name: "Done" })).toHaveCount(0);
  await guess.click();
  await expect(search.getByRole("img", { name: "Done" })).toBeVisible();
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

  async function expectAboveNext(page, part) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    const [seen, next] = [await part.boundingBox(), await page.locator("[data-next]").boundingBox()];
    expect(seen.y + seen.height).toBeLessThanOrEqual(next.y);
  }

  test("every question of the search waits, with its board and its answers in view", async ({ page }) => {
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
  });

  test("what a lab's button did is brought into view", async ({ page }) => {
    for (const [path, pressed, answer] of [
      ["write-a-player/#step-4", /never/i, (shown) => status(shown)],
      ["write-a-player/#step-6", /every game/i, (shown) => status(shown)],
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

for (const [guess, stars] of [
  ["It never loses", 0],
  ["It can be beaten", 1],
]) {
  test(`any prediction finishes its step, but only a right one is cheered: ${guess}`, async ({ page }) => {
    await open(page, "/learn/write-a-player/#step-4");
    await page.addStyleTag({ content: "[data-stars] * { animation-play-state: paused !important }" });
    await button(page, guess).click();
    await expect(step(page, 4).getByRole("img", { name: "Done" })).toBeVisible();
    // Stars are thrown after the next paint.
    for (let frames = 0; frames < 5; frames += 1)
      await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(page.locator("[data-stars]")).toHaveCount(stars);
  });
}
