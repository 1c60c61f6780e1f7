import tasksWords from "#messages/tasks";
import { modelMove } from "../../lib/coach/model-move.ts";
import { winnerOf } from "../../lib/game/position.ts";
import { LANGUAGE_PATHS } from "./builds.ts";
import {
  boardText,
  button,
  coach,
  copied,
  expect,
  expectAccessible,
  fixRandom,
  fromMenu,
  open,
  playSquares,
  reload,
  SLOW,
  SMALL_PHONE,
  square,
  test,
  turnToStep,
} from "./fixtures.ts";
import { LESSONS, TASKS } from "./learner.ts";
import { fillStorage, switchLearner, withLearners } from "./stored.ts";

test.use({ viewport: SMALL_PHONE, hasTouch: true });

const next = (page) => page.locator("[data-next]");
const pointed = (page) => page.locator("[data-pointed]");
const example = (page) => page.locator("[data-example]");
const guide = (page) => page.locator("[data-guide]");
const gaze = (page) => guide(page).evaluate(({ style }) => Number(style.getPropertyValue("--gaze-x")));

/** Lets time pass, a little at a time, until the guide points. */
async function idle(page) {
  await expect.poll(() => page.clock.runFor(2000).then(() => pointed(page).count())).toBe(1);
}

/** Answers the computer with `choose` until the game ends. Needs `page.clock`. */
async function playOut(page, choose) {
  for (;;) {
    await page.clock.runFor(800);
    const cells = [...(await boardText(page))];
    if (winnerOf(cells) || !cells.includes("-")) return;
    await square(page, choose({ cells, turn: "X" })).click();
  }
}

test("the guide shows a gesture once, points at the board and then the way on, and reacts", async ({
  page,
}) => {
  await page.clock.install();
  await withLearners(page, "Ada", "Bo");
  await open(page, "/learn/take-the-win/#step-2");
  await expect(example(page)).toHaveAttribute("data-example", "mark");
  await expect(page.getByText("The gap can be in the middle").filter({ visible: true })).toHaveCount(1);
  await expect(next(page)).not.toHaveAttribute("data-due");
  await idle(page);
  await expect(pointed(page)).toHaveAttribute("data-board");
  await expectAccessible(page);

  await square(page, 1).tap();
  await expect(guide(page)).toHaveAttribute("data-guide", "bad");
  await expect(pointed(page)).toHaveCount(0);
  await idle(page);
  await expect(pointed(page)).toHaveText("Try again");
  await pointed(page).tap();
  await square(page, 5).tap();
  await expect(guide(page)).toHaveAttribute("data-guide", "good");
  await idle(page);
  await expect(pointed(page)).toHaveText("Next");

  await reload(page);
  await expect(example(page)).toHaveCount(0);
  await switchLearner(page, "Bo");
  await expect(example(page)).toBeVisible();
});

test(
  "it looks at the square that it speaks of, and points at nothing in front of a class",
  SLOW,
  async ({ page }) => {
    await open(page, "/learn/blocks/");
    await square(page, 7).click();
    await expect.poll(() => gaze(page)).toBeLessThan(0.5);
    await square(page, 9).click();
    await expect.poll(() => gaze(page)).toBeGreaterThan(0.8);

    await page.clock.install();
    await open(page, "/learn/blocks/?present=1#step-2");
    await page.clock.runFor(20_000);
    await expect(pointed(page).or(example(page))).toHaveCount(0);
  },
);

test("a finger that drums on the way on is sent to the board", SLOW, async ({ page }) => {
  await open(page, "/learn/rules/");
  for (let tap = 0; tap < 5; tap += 1) {
    await next(page).tap();
    await page.waitForTimeout(500);
  }
  await expect(page).toHaveURL(/#step-2$/);
  await expect(pointed(page)).toHaveAttribute("data-board");
});

test(
  "lesson one begins with a game that refuses a taken square, and a slip brings more practice",
  SLOW,
  async ({ page }) => {
    await open(page, "/learn/rules/");
    await square(page, 5).click();
    await expect.poll(() => boardText(page)).toContain("O");
    await square(page, (await boardText(page)).indexOf("O") + 1).click();
    await expect(coach(page)).toContainText("That square is taken");

    await next(page).click();
    await square(page, 3).click();
    await next(page).click();
    await expect(page).toHaveURL(/#step-5$/);
    await button(page, "Step back").click();
    await playSquares(page, [4, 3]);
    await next(page).click();
    await expect(page).toHaveURL(/#step-3$/);
  },
);

test(
  "a lost closing game leaves the way on, and a check that is mended asks for another board",
  SLOW,
  async ({ page }) => {
    await page.clock.install();
    await fixRandom(page, 0);
    await open(page, "/learn/blocks/#step-7");
    await playOut(page, ({ cells }) => [9, 8, 6, 4].find((each) => cells[each - 1] === "-"));
    await expect(coach(page)).toContainText("Finisher won");
    await expect(page.locator("[data-due]")).toHaveText("Next");
    await expect(button(page, "Play again")).toBeInViewport({ ratio: 1 });

    await open(page, "/learn/rules/#step-7");
    await button(page, "X has won").click();
    await expect(next(page)).not.toHaveAttribute("data-due");
    await page.locator("#step-7 [data-diagram]").tap();
    await expect(pointed(page)).toHaveAttribute("data-asks", "choices");
    await button(page, "O has won").click();
    await expect(coach(page)).toContainText(tasksWords("check.needs-another", { kind: "winner" }));
    await expect(page.locator("[data-due]")).toHaveText(tasksWords("check.again"));
  },
);

test("a first win is a moment, once, and its sticker is hers alone", async ({ page }) => {
  await page.clock.install();
  await fixRandom(page, 0);
  await withLearners(page, "Ada", "Bo");
  await open(page, "/play/");
  for (const face of await page.getByRole("radiogroup", { name: "Play against" }).getByRole("radio").all())
    await expect(face).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
  const moment = page.locator("[data-new-sticker]");
  await playOut(page, modelMove);
  await expect(moment).toHaveAttribute("data-new-sticker", "random");
  await button(page, "New game").click();
  await playOut(page, modelMove);
  await expect(moment).toHaveCount(0);

  await open(page, "/progress/");
  await expect(page.locator("[data-sticker=earned]")).toHaveText(["Random (earned)"]);
  await expect(page.locator("[data-sticker]").first()).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await switchLearner(page, "Bo");
  await expect(page.locator("[data-sticker=earned]")).toHaveCount(0);
});

test("a pupil's set shows Hint, the way on, sound and one menu", SLOW, async ({ page }) => {
  await open(page, "/puzzles/?theme=block&count=6&seed=a");
  const controls = page.locator("main :is(a, button, summary):not([data-square]):visible");
  await expect(controls).toHaveText(["More", "Hint", "Next puzzle", ""]);
  await button(page, "More").click();
  await expect(button(page, "Hand in")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test("the rule lab is shared from any step", SLOW, async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/learn/write-a-player/?rules=block,win#step-2");
  await fromMenu(page, "Copy link");
  await copied(page).toContain("?rules=block,win#");
});

test("each learner keeps her own language", SLOW, async ({ page }) => {
  await withLearners(page, "Ada", "Bo");
  await open(page, "/learn/");
  await page.getByRole("link", { name: "Español" }).click();
  await expect(page).toHaveURL(/\/es\/learn\/$/);
  await page.getByRole("button", { name: "Ada" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Bo" }).click();
  await expect(page.locator("html[data-ready]")).toHaveAttribute("lang", "en-GB");
  await switchLearner(page, "Ada");
  await expect(page).toHaveURL(/\/es\/learn\/$/);
});

test.describe("with the browser in Spanish and its storage full", () => {
  test.use({ locale: "es-MX" });
  test("no notice covers the navigation or the way on", SLOW, async ({ page }) => {
    const expectUncovered = async (controls) => {
      for (const control of await controls.all()) await control.click({ trial: true, timeout: 2000 });
      await expect(controls.last()).toBeInViewport({ ratio: 1 });
    };
    await open(page, "/");
    await expect(page.getByRole("complementary")).toBeVisible();
    await expectUncovered(page.getByRole("navigation").getByRole("link"));
    await fillStorage(page);
    await open(page, "/learn/blocks/");
    await expect(page.getByRole("note")).toBeVisible();
    await expectUncovered(page.locator("main header :is(a, button):visible, [data-next]"));
    await open(page, "/puzzles/?theme=block&count=6&seed=a");
    await expect(page.getByRole("note")).toBeVisible();
    await expect(next(page)).toBeInViewport({ ratio: 1 });
  });
});

test("a phone on its side has the board, the guide and its buttons in view", SLOW, async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  for (const path of ["/", "/learn/rules/", "/play/", "/puzzles/?theme=block&count=6&seed=a"]) {
    await open(page, path);
    const lowest = path === "/play/" ? button(page, "Hint") : next(page);
    for (const part of [square(page, 9), guide(page), lowest])
      await expect.soft(part, path).toBeInViewport({ ratio: 1 });
  }
});

for (const path of LANGUAGE_PATHS) {
  test(`no step's buttons lie under the lesson's foot (${path}/)`, SLOW, async ({ page }) => {
    test.slow();
    for (const { slug, steps } of LESSONS.filter(({ isMain }) => !isMain)) {
      await open(page, `${path}/learn/${slug}/`);
      for (const index of steps.keys()) {
        await turnToStep(page, index + 1);
        const step = page.locator(`#step-${index + 1}`);
        const { y, height } = await step.boundingBox();
        const where = `${slug} step ${index + 1}`;
        expect.soft(y + height, where).toBeLessThanOrEqual((await next(page).boundingBox()).y);
        if (
          ["always-a-draw", "keeping-score"].includes(slug) &&
          !["Tree", "GameMap"].includes(steps[index].tag)
        )
          await expect.soft(next(page), where).toBeInViewport({ ratio: 1, timeout: 500 });
      }
    }
  });
}

test(
  "a finished step's buttons are clear of the foot in always-a-draw and keeping-score",
  SLOW,
  async ({ page }) => {
    await page.clock.install();
    for (const { slug, steps } of LESSONS.filter((each) => /always-a-draw|keeping-score/.test(each.slug))) {
      for (const [index, { tag, given }] of steps.entries()) {
        if (!(tag in TASKS) && tag !== "FreePlay") continue;
        await open(page, `/learn/${slug}/?${index}#step-${index + 1}`);
        const step = page.locator(`#step-${index + 1}`);
        if (tag === "Replay")
          for (let move = 0; move < given.play.length; move += 1) await next(page).press("Enter");
        else await (tag === "FreePlay" ? playSquares(step, [1, 4, 2, 5, 3]) : TASKS[tag](step, given));
        await expect(step.getByRole("img", { name: "Done" })).toBeVisible();
        const { y, height } = await step.boundingBox();
        expect
          .soft(y + height, `${slug} step ${index + 1}`)
          .toBeLessThanOrEqual((await next(page).boundingBox()).y);
      }
    }
  },
);
