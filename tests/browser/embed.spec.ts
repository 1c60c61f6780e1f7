import { createServer } from "node:http";
import sirv from "sirv";
import browserWords from "#messages/browser";
import { listen } from "../../cli/server.ts";
import {
  boardText,
  button,
  expect,
  fromMenu,
  expectBoard,
  open,
  ready,
  SITE,
  SLOW,
  square,
  test,
} from "./fixtures.ts";
import { withLearners } from "./stored.ts";

const servers = [];
async function serve(handler) {
  servers.push(createServer(handler));
  return `http://127.0.0.1:${await listen(servers.at(-1), "127.0.0.1", 0)}`;
}
test.afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

/** Opens a school's page, on another port, that holds this HTML. */
async function framed(page, html) {
  await page.goto(
    await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html)),
  );
  const frame = page.frames()[1];
  await ready(frame);
  return frame;
}
const iframe = (src) => `<iframe src="${src}" width="640" height="480" style="border:0"></iframe>`;

/** The page and everything in it that could scroll. */
const scrolling = (frame) =>
  frame.evaluate(() =>
    [...document.querySelectorAll("html, main *")]
      .filter((each) => each === document.documentElement || getComputedStyle(each).overflowY === "auto")
      .filter((each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth)
      .map((each) => `${each.tagName} ${each.className} ${each.scrollHeight}`),
  );

test("Share gives a frame that fits, with no navigation and no learner, and whose links open a tab", async ({
  page,
}) => {
  await withLearners(page, "Amara", "Ben");
  await open(page, "/explore/?moves=15");
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  await fromMenu(page, "Share");
  const frame = await framed(page, await page.getByLabel("HTML to embed").inputValue());
  await square(frame, 9).click();
  await expectBoard(frame, "X---O---X");
  expect(frame.url()).toContain("embed=1");
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  expect(await frame.locator("body").textContent()).not.toMatch(/Amara|Ben\b/);
  expect(await scrolling(frame)).toEqual([]);
  const [tab] = await Promise.all([page.waitForEvent("popup"), frame.getByRole("link").click()]);
  await ready(tab);
  await expect(tab.getByRole("navigation", { name: "Main" })).toBeVisible();
  expect(await tab.evaluate(() => JSON.stringify(localStorage))).toBe(stored);
});

test("a game and a set work to the end in a frame with storage blocked", SLOW, async ({ page, origin }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
  });
  const game = await framed(page, iframe(`${origin}/play/?opponent=friend&embed=1`));
  for (const number of [1, 4, 2, 5, 3]) await square(game, number).click();
  expect(await boardText(game)).toBe("XXXOO----");
  expect(await scrolling(game)).toEqual([]);
  await expect(game.getByRole("note")).toHaveCount(0);
  await button(game, "Review").click();
  expect(await scrolling(game)).toEqual([]);

  await open(page, "/puzzles/?boards=XX-OO----x");
  await fromMenu(page, "Share");
  const set = await framed(page, await page.getByLabel("HTML to embed").inputValue());
  await square(set, 3).click();
  expect(await scrolling(set)).toEqual([]);
  await set.locator("[data-next]").click();
  await expect(set.getByLabel(/name/i)).toBeVisible();
  expect(set.url()).toContain("embed=1");
  expect(await scrolling(set)).toEqual([]);
});

test(
  "other pages refuse a frame, by header and on a host that sends none",
  SLOW,
  async ({ page, request }) => {
    const policyOf = async (path) => (await request.get(path)).headers()["content-security-policy"];
    for (const path of ["/explore/?embed=1", "/play/", "/puzzles/"])
      expect(await policyOf(path)).toBeUndefined();
    for (const path of ["/", "/progress/?to=/play/", "/teach/results/", "/prove/"])
      expect(await policyOf(path)).toBe("frame-ancestors 'none'");

    const host = await serve(sirv(SITE));
    const frame = await framed(page, iframe(`${host}/progress/?embed=1`));
    await expect(frame.getByText(browserWords("embed.refused"))).toBeVisible();
    await expect(frame.locator("main")).toBeHidden();
  },
);
