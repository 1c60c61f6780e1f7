import { button, expect, expectBoard, open, ready, square, test } from "./fixtures.ts";

/** Taps a square, and gives what the board and the coach showed before it and in each frame after it. */
function framesAfter(page, number) {
  return square(page, number).evaluate(async (button) => {
    const look = () => ({
      board: button.closest("[role=group]").querySelector("svg").innerHTML,
      words: document.querySelector("main [role=status]").textContent,
      hasSound: window.hasSound,
    });
    const frames = [look()];
    button.click();
    while (frames.length < 8)
      frames.push(await new Promise((resolve) => requestAnimationFrame(() => resolve(look()))));
    return frames;
  });
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.hasSound = false;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.hasSound = true;
      }
    };
  }),
);

for (const [address, taps, sounds] of [
  ["/explore/?show=threats,forks,best,values", [1, 2, 5], false],
  ["/play/?opponent=friend", [1, 2, 5], true],
  ["/learn/rules/#step-2", [3], true],
]) {
  test(`a tap's first frame has the whole board and its own words, and waits for no sound: ${address}`, async ({
    page,
  }) => {
    await open(page, address);
    for (const number of taps) {
      const [before, first, ...later] = await framesAfter(page, number);
      expect(first.board).not.toBe(before.board);
      expect(first.words).not.toBe(before.words);
      expect(first.hasSound).toBe(before.hasSound);
      for (const frame of later) expect(frame).toMatchObject({ board: first.board, words: first.words });
    }
    expect(await page.evaluate(() => window.hasSound)).toBe(sounds);
  });
}

test("a move does not render the choice of view", async ({ page }) => {
  await open(page, "/explore/");
  await page.getByRole("radio", { name: "Map" }).evaluate((radio) => {
    window.renders = 0;
    // React rewrites an input's name whenever it renders one.
    new MutationObserver(() => (window.renders += 1)).observe(radio, { attributes: true });
  });
  await square(page, 5).click();
  await expectBoard(page, "----X----");
  expect(await page.evaluate(() => window.renders)).toBe(0);
  await page.getByRole("radio", { name: "Map" }).check();
  expect(await page.evaluate(() => window.renders)).toBeGreaterThan(0);
});

test("a move and an answer outlast a reload that comes before their first frame", async ({ page }) => {
  async function tapAndReload(number) {
    const loaded = page.waitForEvent("load");
    await square(page, number).evaluate((button) => {
      window.requestAnimationFrame = () => 0;
      button.click();
      location.reload();
    });
    await loaded;
    await ready(page);
  }
  await open(page, "/play/?opponent=friend");
  await tapAndReload(5);
  await expectBoard(page, "----X----");

  await open(page, "/learn/rules/#step-2");
  await expect(page.getByRole("img", { name: "Done", exact: true })).toHaveCount(0);
  await tapAndReload(3);
  await expect(page.getByRole("img", { name: "Done", exact: true })).toBeVisible();
});

/** The scripts that a page fetches for the tasks in its HTML. */
async function taskScriptsOf(page, path) {
  const html = await (await page.request.get(path)).text();
  const names = [...html.matchAll(/<link rel="preload" href="([^"]+)" as="script"/g)].map(([, name]) => name);
  expect(names).not.toEqual([]);
  return ({ pathname }) => names.includes(pathname);
}

for (const slug of ["eight-lines", "symmetry", "change-the-rules", "write-a-player", "questions"]) {
  test(`a task that came in the HTML stays while its code is late: ${slug}`, async ({ page }) => {
    const path = `/learn/${slug}/`;
    let letThrough;
    const isLetThrough = new Promise((resolve) => (letThrough = resolve));
    await page.route(await taskScriptsOf(page, path), (route) => isLetThrough.then(() => route.continue()));
    await page.goto(path, { waitUntil: "domcontentloaded" });
    const parts = await page.evaluateHandle(() => [...document.querySelectorAll("main section > div")]);
    await page.waitForFunction(() => Object.keys(document).some((key) => key.startsWith("__reactContainer")));
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    letThrough();
    await ready(page);
    expect(await parts.evaluate((all) => all.filter((part) => !part.isConnected).length)).toBe(0);
  });
}

test("a first task whose code is refused leaves the lesson working, and can be tried again", async ({
  page,
  faults,
}) => {
  const path = "/learn/eight-lines/";
  await page.route(await taskScriptsOf(page, path), (route) => route.abort());
  await open(page, path);
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(square(page, 5)).toBeVisible();
  await page.locator("[data-next]").click();
  await expect(page.locator("#step-2")).toBeVisible();
  // React notes that the stand-in is not what the HTML held.
  expect(faults.splice(0).filter((fault) => !/Failed to load resource|#418/.test(fault))).toEqual([]);
});
