import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { attachRelay } from "../../cli/relay/relay.ts";
import { listen, siteServer } from "../../cli/server.ts";
import { seeded } from "../../lib/game/random.ts";

export { expect };
export const SITE = fileURLToPath(new URL("../../out", import.meta.url));
export const PHONE = { width: 360, height: 740 };
export const SMALL_PHONE = { width: 360, height: 640 };
/** Leaves a test to `npm run test:slow`. */
export const SLOW = { tag: "@slow" };

/** Runs in the page. A cookie counts the loads and gives each its own seed, or ids would repeat after a reload. */
function seedPage(generatorFor, device) {
  if (self.origin === "null") return;
  const load = Number(/load=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
  document.cookie = `load=${load}; path=/`;
  const random = generatorFor(load + 1000 * device);
  Math.random = () => window.fixedRandom ?? random();
  crypto.getRandomValues = (array) => {
    array.set(array.map(() => random() * 2 ** 32));
    return array;
  };
}

/** Devices that meet must not make the same secrets. */
export const seedChance = (context, device = 0) =>
  context.addInitScript(`(${seedPage})(${seeded}, ${device})`);

/** Serves the production build with chance seeded, and fails any test whose page logs an error or leaves the origin. */
export const test = base.extend({
  origin: [
    async ({}, provide) => {
      const server = siteServer(SITE);
      attachRelay(server, { home: "/", host: "127.0.0.1", sharedHosts: () => [] });
      await provide(`http://127.0.0.1:${await listen(server, "127.0.0.1", 0)}`);
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ origin }, provide) => provide(origin),
  context: async ({ context }, provide) => {
    await seedChance(context);
    await provide(context);
  },
  faults: [
    async ({ page }, provide) => {
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url())) faults.push(request.url());
      });
      await provide(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function ready(page) {
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
}

export async function open(page, path) {
  await page.goto(path);
  await ready(page);
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Turns to a lesson's step and waits for its task, since a step without its board fits any screen. */
export async function turnToStep(page, number) {
  await page.evaluate((hash) => (location.hash = hash), `#step-${number}`);
  await expect(page.locator(`#step-${number}`)).toBeVisible();
  await expect(page.locator("html")).not.toHaveAttribute("data-loading");
}

/** Every draw in the pages opened from here on is `value`. At 0, the computer takes the lowest square open to it. */
export const fixRandom = (page, value) => page.addInitScript((each) => (window.fixedRandom = each), value);

/** Presses each of the keys, which are parted by spaces. */
export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** What the coach says, on a page or in a part of one. */
export const coach = (scope) => (scope.page ? scope : scope.getByRole("main")).getByRole("status").first();

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Opens the screen's menu, and presses a button in it. */
export async function fromMenu(page, name) {
  await button(page, page.url().includes("/explore/") ? "Use this board" : "More").click();
  await button(page.getByRole("dialog"), name).click();
}

/** For an assertion about the clipboard, which a copy reaches a moment after its button is pressed. */
export const copied = (page) => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));

export const square = (scope, number) => scope.locator(`[data-square="${number}"]`);

export async function playSquares(scope, numbers) {
  for (const number of numbers) await square(scope, number).click();
}

export const squareNames = (scope) =>
  scope.locator("[data-square]").evaluateAll((all) => all.map((each) => each.getAttribute("aria-label")));

/** The board as position text, read from the squares' accessible names. */
export async function boardText(scope) {
  return (await squareNames(scope)).map((name) => /, ([XO])(,|$)/.exec(name)?.[1] ?? "-").join("");
}

export const expectBoard = (scope, text) => expect.poll(() => boardText(scope)).toBe(text);

/** The board, the coach's words and the control are wholly on screen. Returns where the board and the control are. */
export async function expectInView(page, control) {
  const parts = [square(page, 1), square(page, 9), control];
  for (const part of [...parts, coach(page)]) await expect(part).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  return Promise.all(parts.map((part) => part.boundingBox().then(({ x, y }) => ({ x, y }))));
}

/** Next keeps an empty alert of its own for announcing routes, outside `main`. */
export const alertIn = (page) => page.getByRole("main").getByRole("alert");

export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  // The site has no frames, which are what the default mode opens a second tab for.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" | ")}`)).toEqual(
    [],
  );
}
