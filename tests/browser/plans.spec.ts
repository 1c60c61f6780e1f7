import { readdirSync, readFileSync } from "node:fs";
import searchWords from "#messages/search";
import { parseMdx } from "../../lib/learn/parse.ts";
import { runningOrder } from "../../lib/teach/running-order.ts";
import { boardText, button, expect, expectBoard, open, ready, SLOW, square, test } from "./fixtures.ts";

const bar = (page) => page.getByRole("group", { name: "Presenter" });
const stopOf = (page) => Number(new URL(page.url()).searchParams.get("stop"));

/** Presses each key once the page, or the one that the last key led to, is listening. */
async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await ready(page);
  }
}

for (const file of readdirSync("content/en/teach")) {
  const slug = file.replace(".mdx", "");
  test(`${slug} runs to its end and back by clicker alone`, SLOW, async ({ page }) => {
    test.setTimeout(180_000);
    const order = runningOrder(parseMdx(readFileSync(`content/en/teach/${file}`, "utf8")));
    const home = `/teach/plans/${slug}/`;
    const paths = [
      home,
      ...order.map((stop) => (stop.kind === "page" ? stop.href.split("?")[0] : home)),
      home,
    ];
    await open(page, home);
    await page.getByRole("link", { name: "Present the whole lesson" }).click();
    await expect(bar(page)).toContainText("Page Down to begin");

    async function walk(key, from, to) {
      for (let stop = from; stop !== to; stop += Math.sign(to - from)) {
        // With no live class, the slides for its tablets are passed over.
        if (order[stop - 1]?.handOut) continue;
        expect([stopOf(page), new URL(page.url()).pathname]).toEqual([stop, paths[stop]]);
        if (key === "PageDown" && paths[stop] !== home) {
          await page.reload();
          await ready(page);
          await press(page, "b");
          const overflow = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
          expect.soft(overflow, page.url()).toBeLessThanOrEqual(0);
        }
        for (let presses = 0; stopOf(page) === stop; presses += 1) {
          expect(presses, page.url()).toBeLessThan(150);
          await press(page, key);
        }
      }
    }
    await walk("PageDown", 0, order.length + 1);
    await expect(page.getByRole("heading", { name: "That is the end of the lesson" })).toBeVisible();
    await walk("PageUp", order.length + 1, 0);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  });
}

test("a tied vote is picked by clicker and played out, the script goes on, and one press leaves", async ({
  page,
}) => {
  await open(page, "/teach/plans/ages-8-11/");
  await page.getByRole("link", { name: "the opposite-corners trap" }).click();
  await expect(bar(page)).toBeVisible();
  await ready(page);
  await press(page, "h", "2", "7", "PageUp", "h");
  await expect(square(page.getByRole("dialog"), 7)).toHaveAccessibleName(/1 hand/);
  await press(page, "PageDown", "PageDown", "b");
  await expectBoard(page, "X---O-O-X");
  await page.reload();
  await ready(page);
  await press(page, "PageDown");
  await expectBoard(page, "X-X-O-O-X");
  await press(page, "PageDown", "PageDown", "PageDown");
  await expectBoard(page, "X---O---X");
  // The script's move is a mistake, so the class has its six squares and then the answer first.
  await press(page, ...Array(7).fill("PageDown"));
  await expect(square(page, 2)).toHaveAccessibleName(/draws/);
  await press(page, "PageDown");
  await expectBoard(page, "X-O-O---X");
  await page.goBack();
  await expect(page).toHaveURL(/plans\/ages-8-11\/$/);
});

test("a class's game outlasts going back through the plan, and the second challenge is a new game", async ({
  page,
}) => {
  await open(page, "/teach/plans/ages-8-11/");
  await page.getByRole("link", { name: "the class against the computer" }).click();
  await expect(bar(page)).toContainText("steps through the squares");
  await press(page, "PageDown", "PageDown", "PageDown", "PageUp");
  await expect(square(page, 2)).toHaveAttribute("data-lit");
  await press(page, ".");
  await expect.poll(() => boardText(page)).toMatch(/^(?=.*O).X/);

  const [game, challenge] = [await boardText(page), stopOf(page)];
  while (stopOf(page) > 0) await press(page, "PageUp");
  while (stopOf(page) < challenge)
    await button(bar(page), "Next")
      .click()
      .then(() => ready(page));
  await expectBoard(page, game);

  await button(page, "Back to the plan").click();
  await page.getByRole("link", { name: "play the same opponent" }).click();
  await expect(bar(page)).toContainText("steps through the squares");
  await expectBoard(page, "---------");
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/plans\/ages-8-11\/$/);
});

test("the class answers the proof by clicker", SLOW, async ({ page }) => {
  await open(page, "/prove/?present=1");
  await expect(bar(page)).toContainText("steps through the squares");
  const before = await boardText(page);
  await press(page, "PageDown", "r");
  await expect.poll(() => boardText(page)).not.toBe(before);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test(
  "a glossary link stays presented, a search and a training run take the clicker, and the map keeps its secret",
  SLOW,
  async ({ page }) => {
    await open(page, "/learn/minimax/?present=1#step-2");
    await page.getByRole("link", { name: "minimax" }).click();
    await page.waitForURL(/glossary.*present=1/);
    await ready(page);
    await page.keyboard.press("PageDown");
    await expect(page).toHaveURL(/minimax.*#step-2/);

    await open(page, "/learn/minimax/?present=1&again#step-3");
    while ((await page.locator("[data-lit]").count()) === 0) await press(page, "PageDown");
    await press(page, "b");
    await expect(page.getByRole("group", { name: searchWords("prediction.label") })).toContainText(/of 1/);

    await open(page, "/learn/menace/?present=1#step-4");
    await press(page, "PageDown", "b");
    await expect(page.getByRole("main").getByRole("status")).toContainText("100 games");

    await open(page, "/explore/?view=map&present=1");
    const map = page.locator("[role=application] + div");
    await expect(map).toContainText("result hidden");
    await press(page, "r");
    await expect(map).not.toContainText("result hidden");
  },
);

test(
  "a presented map fits its frame on a small projector, in the longer language",
  SLOW,
  async ({ page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await open(page, "/es/explore/?view=map&present=1");
    const frame = page.locator("[data-wheel-zooms]");
    await expect(frame.getByRole("application")).toBeVisible();
    expect(await frame.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  },
);

test(
  "the answer key stays off after a reload, and a printed lesson has prompts and no coach",
  SLOW,
  async ({ page }) => {
    await open(page, "/teach/worksheet/");
    await page.getByText("With the answer key").click();
    await page.reload();
    await ready(page);
    await expect(page.getByRole("heading", { name: "Answer key" })).toHaveCount(0);

    await open(page, "/learn/eight-lines/#step-2");
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(page.getByRole("main").getByRole("status")).toHaveCount(0);
    for (const step of [2, 3, 4, 5, 6])
      await expect(page.locator(`#step-${step} > p`).first()).toHaveText(/\w/);
  },
);

test("the rule lab's board can be seen from the back", SLOW, async ({ page }) => {
  await open(page, "/es/learn/write-a-player/?rules=win,block,centre,corner,edge&present=1#step-6");
  await press(page, "r");
  expect((await page.locator("[data-diagram]").boundingBox()).width).toBeGreaterThan(400);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(
    0,
  );
});
