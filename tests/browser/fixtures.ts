import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { listen, siteServer } from "../../cli/server.ts";

export { expect };
export const SITE = fileURLToPath(new URL("../../out", import.meta.url));
export const PHONE = { width: 360, height: 740 };
/** Leaves a test to `npm run test:slow`. */
export const SLOW = { tag: "@slow" };

/** Serves the production build, and fails any test whose page logs an error or leaves the origin. */
export const test = base.extend({
  origin: [
    async ({}, provide) => {
      const server = siteServer(SITE);
      await provide(`http://127.0.0.1:${await listen(server, "127.0.0.1", 0)}`);
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ origin }, provide) => provide(origin),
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

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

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
