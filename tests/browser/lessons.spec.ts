import learnWords from "#messages/learn";
import tasksWords from "#messages/tasks";
import { bestMoves } from "../../lib/solver/solver.ts";
import { languageCodes, languagePath, SOURCE_LANGUAGE } from "../../scripts/site/languages.mjs";
import {
  boardText,
  button,
  coach,
  expect,
  expectAccessible,
  expectBoard,
  open,
  playSquares,
  press,
  reload,
  SLOW,
  SMALL_PHONE,
  square,
  test,
  turnToStep,
} from "./fixtures.ts";
import { LESSONS, TASKS, tasksWith, wordsIn } from "./learner.ts";
import { storedRecord, switchLearner, withLearners } from "./stored.ts";

const MAIN_ROAD = LESSONS.filter((lesson) => lesson.isMain);

const step = (page, number) => page.locator(`#step-${number}`);
const next = (page) => page.locator("[data-next]");
const tick = (scope, name = "Done") => scope.getByRole("img", { name });
const heading = (page, name) => page.getByRole("heading", { name });

async function bestSquare(scope) {
  const turn = await scope.locator("[data-turn]").getAttribute("data-turn");
  return bestMoves({ cells: [...(await boardText(scope))], turn })[0];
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

async function expectStepInView(page, where, mostWords, before) {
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
  const course = `${languagePath(language)}/learn/`;
  const words = await wordsIn(language);
  const [learn, tasks] = [words.learn, tasksWith(words)];
  const isSource = language === SOURCE_LANGUAGE;

  // A translation has the same tasks, so one lesson of it is done, and the rest are only tapped.
  for (const { slug, steps } of MAIN_ROAD.filter((lesson) => isSource || lesson.slug === "rules")) {
    const isJourney = isSource && slug === "rules";
    const title = `${slug} is finished on a small phone, in view and in few words (${language})`;
    test(title, isJourney ? {} : SLOW, async ({ page }) => {
      await page.setViewportSize(SMALL_PHONE);
      await page.clock.install();
      await open(page, `${course}${slug}/`);
      for (const [index, { tag, given, isExtra }] of steps.entries()) {
        // She makes no slip, so only a link leads to the extra practice.
        if (isExtra) await turnToStep(page, index + 1);
        const [where, shown] = [`step ${index + 1}`, step(page, index + 1)];
        await expect(coach(shown)).toBeVisible();
        const before = await expectStepInView(page, where, slug === "rules" && index === 0 ? 25 : 27);
        await tasks[tag](shown, given);
        await expect(tick(shown, learn("done"))).toBeVisible();
        await expectStepInView(page, `${where}, done`, 36, before);
        await next(page).click();
      }
      await expect(heading(page, learn("end.done"))).toBeInViewport();
      await expect(next(page)).toBeInViewport({ ratio: 1 });
      await open(page, course);
      await expect(page.locator(`main li a[href$="/${slug}/"]`)).toContainText(learn("done"));
    });
  }
}

for (const language of languageCodes().filter((code) => code !== SOURCE_LANGUAGE)) {
  test(
    `any tap on any step of the main road is answered in view, and moves nothing (${language})`,
    SLOW,
    async ({ page }) => {
      test.slow();
      await page.setViewportSize(SMALL_PHONE);
      for (const { slug, steps } of MAIN_ROAD) {
        await open(page, `${languagePath(language)}/learn/${slug}/`);
        for (const index of steps.keys()) {
          await turnToStep(page, index + 1);
          await expect(coach(step(page, index + 1))).toBeVisible();
          const before = await survey(page);
          for (const answer of await step(page, index + 1)
            .locator("[data-square], [aria-pressed]")
            .all()) {
            await answer.dispatchEvent("click");
            await expectStepInView(page, `${slug} step ${index + 1}`, 40, before);
          }
        }
      }
    },
  );
}

// The labs and the other games have tasks of their own, and tests of their own that finish them.
for (const { slug, steps } of LESSONS.filter(
  (lesson) => !lesson.isMain && lesson.steps.every((each) => !each.isCheck || each.tag in TASKS),
)) {
  test(`the side path ${slug} can be finished as one page`, SLOW, async ({ page }) => {
    await page.clock.install();
    await open(page, `/learn/${slug}/#all`);
    await expect(heading(page, "Nearly there")).toBeVisible();
    for (const [index, { tag, given }] of steps.entries()) {
      if (!(tag in TASKS)) continue;
      // Scrolling may bring this answer under the last, where a click so soon would be taken for an echo.
      await page.clock.fastForward(1000);
      await TASKS[tag](step(page, index + 1), given);
      await expect(tick(step(page, index + 1))).toBeVisible();
    }
    await expect(heading(page, "Lesson done")).toBeVisible();
    await expect(next(page)).toHaveText("Next lesson: The rules");
  });
}

test("by keyboard, she misses a check, passes it on a fresh board after a reload, and finishes the lesson", async ({
  page,
}) => {
  const tabTo = async (selector) => {
    while ((await page.locator(`${selector}:focus`).count()) === 0) await page.keyboard.press("Tab");
  };
  async function goOn() {
    await tabTo("[data-next]");
    await press(page, "Enter");
  }
  async function typeBest(number) {
    await expect(coach(step(page, number))).toBeVisible();
    await tabTo("[data-square]");
    await press(page, String(await bestSquare(step(page, number))));
    await expect(tick(step(page, number))).toBeVisible();
  }
  await open(page, "/learn/blocks/#step-6");
  const missed = await boardText(page);
  await tabTo("[data-square]");
  await press(page, "2 4");
  await expect(next(page)).toHaveText(tasksWords("check.again"));
  await expect(tick(page)).toHaveCount(0);
  await goOn();
  await expect(next(page)).not.toHaveText(tasksWords("check.again"));
  const fresh = await boardText(page);
  expect(fresh).not.toBe(missed);

  await reload(page);
  await expectBoard(page, fresh);
  await typeBest(6);
  expect((await storedRecord(page)).skills.block.recent).toBe("01");
  await goOn();
  await expect(step(page, 7).getByRole("heading")).toBeFocused();

  await page.goto("/learn/blocks/#end");
  await expect(heading(page, "Nearly there")).toBeVisible();
  await goOn();
  await typeBest(5);
  await goOn();
  await expect(heading(page, "Lesson done")).toBeFocused();
  await open(page, "/");
  await expect(page.getByRole("link", { name: "Next lesson" })).toHaveAttribute("href", "/learn/forks/");
});

test("a lesson's game outlasts a reload, and an impossible one is dropped", SLOW, async ({ page }) => {
  await open(page, "/learn/rules/#step-8");
  await square(page, 5).click();
  await expect.poll(() => boardText(page)).toContain("O");
  const board = await boardText(page);
  await reload(page);
  await expectBoard(page, board);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.endsWith(":game:rules:step-8"));
    localStorage[key] = JSON.stringify({ id: "a", moves: [5, 5] });
  });
  await reload(page);
  await expectBoard(page, "---------");
});

test("each learner has her own place and ticks", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await withLearners(page, "Ada", "Bo");
  await open(page, "/learn/blocks/");
  await square(page, 3).click();
  await next(page).click();
  await expect(page).toHaveURL(/#step-2$/);
  await switchLearner(page, "Bo");
  await expect(step(page, 1)).toBeVisible();
  await expect(tick(page)).toHaveCount(0);
  await switchLearner(page, "Ada");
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

test("someone who wins and blocks, but cannot fork, is placed at forks", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await open(page, "/learn/");
  await page.getByRole("link", { name: "I can already play" }).click();
  for (const number of [1, 2]) {
    await expect(coach(page)).toContainText(learnWords("placement.place", { number, count: 5 }));
    await square(page, await bestSquare(page)).click();
    await next(page).click();
  }
  const cells = await boardText(page);
  await page.reload();
  await expect.poll(() => boardText(page)).toBe(cells);
  await square(
    page,
    [2, 4, 6, 8].find((each) => cells[each - 1] === "-"),
  ).click();
  await expect(next(page)).toBeInViewport({ ratio: 1 });
  await next(page).click();
  await expect(next(page)).toHaveText("Start: Forks");
  await page.reload();
  await expect(next(page)).toHaveText("Start: Forks");
  await open(page, "/learn/");
  await expect(page.locator('main li a[href$="/forks/"]')).toContainText("Start here");
  await expect(page.getByRole("main")).not.toContainText("Done");
});

async function expectWholeLesson(page) {
  await expect(page.locator("main section:visible")).toHaveCount(7);
  await expect(page.getByText("The two marks do not have to touch.")).toBeVisible();
  await expect(step(page, 2).getByRole("img", { name: /X/ })).toBeVisible();
}

test("a lesson prints whole, from any step", SLOW, async ({ page }) => {
  await open(page, "/learn/take-the-win/#step-3");
  await page.emulateMedia({ media: "print" });
  await expectWholeLesson(page);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("a lesson's text and boards are there", SLOW, async ({ page }) => {
    await page.goto("/learn/take-the-win/");
    await expectWholeLesson(page);
  });
});

test("a fresh board with choices takes the keyboard back to its question", SLOW, async ({ page }) => {
  await open(page, "/learn/symmetry/#step-5");
  await button(page, "No").press("Enter");
  await next(page).press("Enter");
  await expect(step(page, 5).getByRole("heading")).toBeFocused();
});

test("lines found outlast a reload, and each answer in a lesson is an event", SLOW, async ({ page }) => {
  await open(page, "/learn/eight-lines/#step-1");
  await playSquares(page, "12316");
  await page.reload();
  await expect(page.getByText(tasksWords("lines.missing"))).toHaveCount(7);
  expect((await storedRecord(page)).events).toMatchObject([
    { activity: "lesson:eight-lines", question: "step-1", given: [1, 2, 3], outcome: "right" },
    { given: [1, 6], outcome: "missed" },
  ]);
  await playSquares(page, "159");
  await expect(page.getByText(tasksWords("lines.missing"))).toHaveCount(6);
});
