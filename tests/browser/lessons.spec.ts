import { bestMoves } from "../../lib/solver/solver.ts";
import { languageCodes, languagePath, SOURCE_LANGUAGE } from "../../scripts/site/languages.mjs";
import {
  boardText,
  button,
  expect,
  expectAccessible,
  expectBoard,
  open,
  playSquares,
  ready,
  SLOW,
  square,
  squareNames,
  test,
} from "./fixtures.ts";
import { LESSONS, TASKS, tasksWith, wordsIn } from "./learner.ts";

const step = (page, number) => page.locator(`#step-${number}`);
const coach = (scope) => scope.getByRole("status");
const next = (page) => page.locator("[data-next]");
const tick = (scope, name = "Done") => scope.getByRole("img", { name });
const heading = (page, name) => page.getByRole("heading", { name });
const PHONES = [
  { width: 360, height: 640 },
  { width: 390, height: 664 },
];

/** These take more than a phone's screen, or have no coach. */
const WIDE_TASKS =
  "Diagram Tree GameMap Search Visits BuildCards SearchCards TrainMenace TuneMenace Matchboxes".split(" ");

async function playBest(scope) {
  const turn = await scope.locator("[data-turn]").getAttribute("data-turn");
  await square(scope, bestMoves({ cells: [...(await boardText(scope))], turn })[0]).click();
}

/** Where the parts of the step on show are, whether the page scrolls, and how many words can be seen. */
const survey = (page) =>
  page.evaluate(() => {
    const shown = document.querySelector("main section:not([hidden])");
    const box = (element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      return { top, bottom, left, right };
    };
    const board = [...shown.querySelectorAll("svg")].sort((a, b) => b.clientWidth - a.clientWidth)[0];
    const count = (element) =>
      element.innerText.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
    const unseen = [...document.querySelectorAll("main h1, main .visually-hidden")].filter(
      (each) => each.getClientRects().length > 0,
    );
    return {
      title: box(shown.querySelector("h2")),
      board: box(board),
      coach: box(shown.querySelector("[role=status]").parentElement),
      next: box(document.querySelector("[data-next]")),
      overflow: Math.max(
        document.documentElement.scrollHeight - innerHeight,
        document.documentElement.scrollWidth - innerWidth,
      ),
      words: unseen.reduce((sum, each) => sum - count(each), count(document.querySelector("main"))),
    };
  });

async function expectInView(page, where, mostWords, before) {
  const seen = await survey(page);
  expect.soft(seen.overflow, `${where} scrolls`).toBeLessThanOrEqual(0);
  expect.soft(seen.title.top, where).toBeGreaterThanOrEqual(0);
  expect.soft(seen.board.right - seen.board.left, where).toBeGreaterThan(240);
  expect.soft(seen.coach.bottom, `${where}: the coach is under Next`).toBeLessThanOrEqual(seen.next.top);
  expect.soft(seen.words, `${where}: words`).toBeLessThanOrEqual(mostWords);
  if (before) expect.soft([seen.board, seen.next], `${where} shifts`).toEqual([before.board, before.next]);
  return seen;
}

for (const language of languageCodes()) {
  const isSource = language === SOURCE_LANGUAGE;
  const course = `${languagePath(language)}/learn/`;
  const words = await wordsIn(language);
  const [learn, tasks] = [words.learn, tasksWith(words)];

  for (const viewport of isSource ? PHONES : PHONES.slice(0, 1)) {
    for (const { slug, steps } of LESSONS.filter((lesson) => lesson.isMain)) {
      const title = `${slug} is finished in view at ${viewport.width}×${viewport.height}, in few words (${language})`;
      test(title, isSource && viewport === PHONES[0] ? {} : SLOW, async ({ page }) => {
        await page.setViewportSize(viewport);
        await page.clock.install();
        await open(page, `${course}${slug}/`);
        for (const [index, { tag, given }] of steps.entries()) {
          const [where, shown] = [`step ${index + 1}`, step(page, index + 1)];
          await expect(coach(shown)).toBeVisible();
          const before = await expectInView(page, where, slug === "rules" && index === 0 ? 25 : 27);
          await (tasks[tag] ?? (() => playSquares(shown, [1, 4, 2, 5, 3])))(shown, given);
          await expect(tick(shown, learn("done"))).toBeVisible();
          await expectInView(page, `${where}, done`, 36, before);
          await next(page).click();
        }
        await expect(heading(page, learn("end.done"))).toBeInViewport();
        await expect(next(page)).toBeInViewport({ ratio: 1 });
        await open(page, course);
        await expect(page.locator(`main a[href$="/${slug}/"]`)).toContainText(learn("done"));
      });
    }
  }

  test(
    `any tap on any step of the main road is answered in view, and moves nothing (${language})`,
    SLOW,
    async ({ page }) => {
      test.slow();
      await page.setViewportSize(PHONES[0]);
      for (const { slug, steps } of LESSONS.filter((lesson) => lesson.isMain)) {
        await open(page, `${course}${slug}/`);
        for (const index of steps.keys()) {
          await page.evaluate((hash) => (location.hash = hash), `#step-${index + 1}`);
          await expect(coach(step(page, index + 1))).toBeVisible();
          const before = await survey(page);
          for (const answer of await step(page, index + 1)
            .locator("[data-square], [aria-pressed]")
            .all()) {
            await answer.dispatchEvent("click");
            await expectInView(page, `${slug} step ${index + 1}`, 40, before);
          }
        }
      }
    },
  );
}

for (const language of languageCodes()) {
  test(
    `beside a side path's longer text, the coach is still in view (${language})`,
    SLOW,
    async ({ page }) => {
      await page.setViewportSize(PHONES[0]);
      for (const { slug, steps } of LESSONS.filter((lesson) => !lesson.isMain)) {
        await open(page, `${languagePath(language)}/learn/${slug}/`);
        for (const index of steps.keys()) {
          const shown = step(page, index + 1);
          await page.evaluate((hash) => (location.hash = hash), `#step-${index + 1}`);
          await expect(shown).toBeVisible();
          if (WIDE_TASKS.includes(steps[index].tag)) continue;
          const [words, foot] = [await coach(shown).first().boundingBox(), await next(page).boundingBox()];
          expect.soft(words.y + words.height, `${slug} step ${index + 1}`).toBeLessThanOrEqual(foot.y);
        }
      }
    },
  );
}

// The labs and the other games have tasks of their own, and tests of their own that finish them.
for (const { slug, steps } of LESSONS.filter(
  (lesson) => !lesson.isMain && lesson.steps.every((each) => !each.isCheck || each.tag in TASKS),
)) {
  test(
    `the side path ${slug} can be finished as one page`,
    slug === "symmetry" ? {} : SLOW,
    async ({ page }) => {
      await page.clock.install();
      await open(page, `/learn/${slug}/#all`);
      await expect(heading(page, "Nearly there")).toBeVisible();
      for (const [index, { tag, given }] of steps.entries()) {
        if (!(tag in TASKS)) continue;
        await TASKS[tag](step(page, index + 1), given);
        await expect(tick(step(page, index + 1))).toBeVisible();
      }
      await expect(heading(page, "Lesson done")).toBeVisible();
      await expect(next(page)).toHaveText("Next lesson: The rules");
    },
  );
}

test("the rules explain a filled square, a move after a win, an L shape and the cat", async ({ page }) => {
  await open(page, "/learn/rules/#step-3");
  await square(page, 5).click();
  await expect(coach(page)).toContainText("The centre already has an O");
  expect(await boardText(page)).toBe("X---O----");

  await next(page).dblclick();
  await square(step(page, 4), 6).click();
  await expect(coach(page)).toContainText("The game stopped right then");
  expect(await boardText(page)).toBe("XXXOO----");

  await next(page).click();
  await button(page, "X").click();
  await expect(coach(page)).toContainText("ruler");
  await button(page, "Nobody").click();
  await expect(coach(page)).toContainText("L shape");
  await expectAccessible(page);

  await next(page).click();
  await button(step(page, 6), "Nobody").click();
  await expect(coach(page)).toContainText("cat’s game");
});

test("counting lines leaves 4, 3 and 2 on the board", async ({ page }) => {
  await open(page, "/learn/eight-lines/#step-3");
  await playSquares(page, [1, 2, 5]);
  const names = await squareNames(page);
  expect([names[0], names[1], names[4]]).toEqual([
    "top left, empty, on three lines",
    "top middle, empty, on two lines",
    "centre, empty, on four lines",
  ]);
});

test("a wrong move is punished on the board, and a right tap straight after counts", async ({ page }) => {
  await open(page, "/learn/blocks/#step-2");
  expect((await squareNames(page)).join()).not.toMatch(/best|threat/);
  await square(page, 9).click();
  await expect(coach(page)).toContainText("top row");
  await expectBoard(page, "XXX-O---O");
  await expect(next(page)).toHaveText("Try again");
  await next(page).click();
  await expectBoard(page, "XX--O----");
  await expect(square(page, 9)).toBeFocused();
  await playSquares(page, [8, 3]);
  await expect(coach(page)).toContainText("You blocked the top row.");
  await expect(tick(page)).toBeVisible();
});

test("a missed check is counted, and only a fresh board can pass it", async ({ page }) => {
  const blocks = () =>
    page.evaluate(() => {
      const key = Object.keys(localStorage).find((each) => each.includes(":learner:"));
      return JSON.parse(localStorage[key]).skills.block?.recent;
    });
  await open(page, "/learn/blocks/#step-6");
  const missed = await boardText(page);
  await playSquares(page, [2, 4]);
  await expect(coach(page)).toContainText("You blocked");
  await expect(next(page)).toHaveText("Try a new board");
  await expect(tick(page)).toHaveCount(0);
  await next(page).click();
  await expect(coach(page)).toContainText("Find two Xs and a gap");
  const fresh = await boardText(page);
  expect(fresh).not.toBe(missed);

  await page.reload();
  await ready(page);
  await expectBoard(page, fresh);
  await playBest(page);
  await expect(tick(page)).toBeVisible();
  await expect.poll(blocks).toBe("01");

  await page.goto("/learn/blocks/#end");
  await expect(heading(page, "Nearly there")).toBeVisible();
  await next(page).click();
  await playBest(step(page, 5));
  await next(page).click();
  await expect(heading(page, "Lesson done")).toBeVisible();
});

test("trying each written choice does not pass a check, and stars stay with their step", async ({ page }) => {
  const { steps } = LESSONS.find(({ slug }) => slug === "symmetry");
  await open(page, `/learn/symmetry/#step-${steps.length}`);
  for (const choice of ["1", "2"]) await button(page, choice).click();
  await expect(coach(page)).toContainText("Right: 2");
  await expect(next(page)).toHaveText("Try a new question");
  await expect(tick(page)).toHaveCount(0);
  await page.reload();
  await ready(page);
  await expect(coach(page)).toContainText("corner instead");
  await page.addStyleTag({ content: "[data-stars] * { animation-play-state: paused !important }" });
  await button(page, "5").click();
  await expect(tick(page)).toBeVisible();
  await expect(page.locator("[data-stars]")).toHaveCount(1);
  await button(page, "Step back").click();
  await expect(page.locator("[data-stars]")).toHaveCount(0);
});

test("a lesson's game outlasts a reload, and an impossible one is dropped", async ({ page }) => {
  await open(page, "/learn/rules/#step-8");
  await square(page, 5).click();
  await expect(coach(page)).toContainText("O took");
  const board = await boardText(page);
  await page.reload();
  await ready(page);
  await expectBoard(page, board);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.endsWith(":game:rules:step-8"));
    localStorage[key] = JSON.stringify({ id: "a", moves: [5, 5] });
  });
  await page.reload();
  await ready(page);
  await expectBoard(page, "---------");
});

test("each learner has her own place and ticks", async ({ page }) => {
  await page.setViewportSize(PHONES[0]);
  await page.addInitScript(() => {
    const learners = ["Ada", "Bo"].map((nickname) => ({ id: nickname, nickname }));
    localStorage["eight-lines:learners"] ??= JSON.stringify({ version: 2, current: "Ada", learners });
  });
  const switchTo = async (name) => {
    await page
      .getByRole("main")
      .getByRole("button", { name: /Change learner/ })
      .click();
    await page.getByRole("dialog").getByRole("button", { name }).click();
  };
  await open(page, "/learn/blocks/");
  await square(page, 3).click();
  await next(page).click();
  await expect(page).toHaveURL(/#step-2$/);
  await switchTo("Bo");
  await expect(step(page, 1)).toBeVisible();
  await expect(tick(page)).toHaveCount(0);
  await switchTo("Ada");
  await expect(step(page, 2)).toBeVisible();

  await page.getByRole("link", { name: "Leave the lesson" }).click();
  await page.getByRole("link", { name: "Blocks", exact: true }).click();
  await expect(step(page, 2)).toBeVisible();
  await button(page, "More").click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "block", exact: true }).click();
  await expect(page.locator("h2:target")).toHaveText("Block");
  await open(page, "/learn/blocks/#step-1");
  await expect(tick(page)).toBeVisible();
});

test("a lesson can be finished by keyboard alone", async ({ page }) => {
  const tabTo = async (selector) => {
    while ((await page.locator(`${selector}:focus`).count()) === 0) await page.keyboard.press("Tab");
  };
  await open(page, "/learn/take-the-win/#step-5");
  for (const [number, key] of [
    [5, "9"],
    [6, "7"],
  ]) {
    await expect(coach(step(page, number))).toBeVisible();
    await tabTo("[data-square]");
    await page.keyboard.press(key);
    await expect(coach(page)).toContainText("You win!");
    await tabTo("[data-next]");
    await page.keyboard.press("Enter");
    await expect(page.locator(`#step-${number + 1} h2`)).toBeFocused();
  }
  await tabTo("[data-next]");
  await page.keyboard.press("Enter");
  await expect(heading(page, "Lesson done")).toBeFocused();
  await tabTo("[data-next]");
  await expect(page.getByRole("link", { name: "Next lesson: Blocks" })).toBeFocused();
});

test("someone who wins and blocks, but cannot fork, is placed at forks", async ({ page }) => {
  await page.setViewportSize(PHONES[0]);
  await open(page, "/learn/");
  await page.getByRole("link", { name: "I can already play" }).click();
  for (const number of [1, 2]) {
    await expect(coach(page)).toContainText(`Board ${number} of 5`);
    await playBest(page);
    await next(page).click();
  }
  const cells = await boardText(page);
  await square(
    page,
    [2, 4, 6, 8].find((each) => cells[each - 1] === "-"),
  ).click();
  await expect(next(page)).toBeInViewport({ ratio: 1 });
  await next(page).click();
  await expect(next(page)).toHaveText("Start: Forks");
  await open(page, "/learn/");
  await expect(page.locator('main a[href$="/forks/"]')).toContainText("Start here");
  await expect(page.getByRole("main")).not.toContainText("Done");
});

async function expectWholeLesson(page) {
  await expect(page.locator("main section:visible")).toHaveCount(7);
  await expect(page.getByText("The two marks do not have to touch.")).toBeVisible();
  await expect(step(page, 2).getByRole("img", { name: /X/ })).toBeVisible();
}

test("a lesson prints whole, from any step", async ({ page }) => {
  await open(page, "/learn/take-the-win/#step-3");
  await page.emulateMedia({ media: "print" });
  await expectWholeLesson(page);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("a lesson's text and boards are there", async ({ page }) => {
    await page.goto("/learn/take-the-win/");
    await expectWholeLesson(page);
  });
});

test("a fresh board with choices takes the keyboard back to its question", async ({ page }) => {
  await open(page, "/learn/symmetry/#step-5");
  await button(page, "No").press("Enter");
  await next(page).press("Enter");
  await expect(step(page, 5).getByRole("heading")).toBeFocused();
});
