import homeWords from "#messages/home";
import { modelMove } from "../../lib/coach/model-move.ts";
import {
  boardText,
  button,
  expect,
  expectAccessible,
  open,
  playSquares,
  SLOW,
  SMALL_PHONE,
  square,
  squareNames,
  test,
} from "./fixtures.ts";

const stars = (page) => page.locator("[data-stars]");
const sounds = (page) => button(page, "Sound");
const notes = (page) => page.evaluate(() => window.notes);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  }),
);

test.describe("on a small phone", () => {
  test.use({ viewport: SMALL_PHONE, hasTouch: true });

  test("the home page invites a game, judges no tap, cheers her win and leads to the first lesson", async ({
    page,
  }) => {
    await open(page, "/");
    const status = page.getByRole("main").getByRole("status");
    const face = page.locator("[data-face]");
    const place = await square(page, 9).boundingBox();
    await expect(status).toContainText(homeWords("game.invite"));
    for (;;) {
      await square(page, modelMove({ cells: [...(await boardText(page))], turn: "X" })).tap();
      await expect(face).toHaveAttribute("data-mood", /thinking|lost/);
      expect(await square(page, 9).boundingBox()).toEqual(place);
      if ((await face.getAttribute("data-mood")) === "lost") break;
      await expect(status).toHaveText(`${homeWords("game.your-turn")} ${homeWords("game.aim")}`);
      expect((await squareNames(page)).join()).not.toMatch(/fork|threat/);
    }
    await expect(stars(page)).toHaveCSS("pointer-events", "none");
    await expect(status).toContainText(homeWords("game.over", { ending: "X" }));
    for (const each of [square(page, 9), status, page.getByRole("link", { name: "Start the first lesson" })])
      await expect(each).toBeInViewport({ ratio: 1 });
    await expect(stars(page)).toHaveCount(0);
    await expectAccessible(page);
    await button(page, "Play again").tap();
    expect(await boardText(page)).toBe("---------");
    await page.getByRole("link", { name: "Start the first lesson" }).tap();
    await expect(page).toHaveURL(/\/learn\/rules\//);
  });

  test("Present is for wide screens, and the zero has no slash", SLOW, async ({ page }) => {
    await open(page, "/play/");
    await button(page, "More").click();
    await expect(button(page, "Copy link")).toBeVisible();
    await expect(button(page, "Present")).toBeHidden();
    await page.setViewportSize({ width: 1024, height: 768 });
    await expect(button(page, "Present")).toBeVisible();

    const inkInZero = await page.evaluate(async () => {
      const context = document.createElement("canvas").getContext("2d");
      context.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
      await document.fonts.ready;
      context.fillText("0", 0, 100);
      return [33, 2].map((up) => context.getImageData(33, 100 - up, 1, 1).data[3]);
    });
    expect(inkInZero).toEqual([0, 255]);
  });
});

test("a win is cheered once, and sounds stay off for whoever switched them off", SLOW, async ({ page }) => {
  await open(page, "/play/?opponent=friend");
  await playSquares(page, [1, 4, 2, 5]);
  await expect.poll(() => notes(page)).toBe(4);
  await square(page, 3).click();
  await expect(stars(page)).toHaveAttribute("data-stars", "12");
  await sounds(page).click();
  await button(page, "Quiet").click();

  await open(page, "/play/?opponent=friend");
  expect(await stars(page).count()).toBe(0);
  await expect(sounds(page)).toHaveAttribute("data-sound", "quiet");

  await open(page, "/puzzles/?theme=win&count=1&seed=7");
  const turn = await page.locator("[data-turn]").getAttribute("data-turn");
  await square(page, modelMove({ cells: [...(await boardText(page))], turn })).click();
  await expect(stars(page)).toHaveAttribute("data-stars", "12");
  await page.locator("[data-next]").click();
  await expect(stars(page)).toHaveAttribute("data-stars", "48");
  expect(await notes(page)).toBe(0);

  await open(page, "/play/?present=1");
  await square(page, 1).click();
  await expect.poll(() => notes(page)).toBeGreaterThan(0);
});
