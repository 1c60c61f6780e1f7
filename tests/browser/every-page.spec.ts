import { LANGUAGE_PATHS, pagesIn } from "./builds.ts";
import { expect, expectAccessible, open, SITE, SLOW, test } from "./fixtures.ts";

const ROUTES = pagesIn(SITE);

const sidewaysOverflow = (page) =>
  expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth));

const MAIN_ROUTES = ["/", "/learn/rules/", "/play/", "/explore/"];

for (const route of ROUTES) {
  const title = `${route} is accessible in both themes, and fits 320 px and double-size text`;
  test(title, MAIN_ROUTES.includes(route) ? {} : SLOW, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, route);
    // Axe takes a button that is passing under a sticky bar for a small one.
    await page.evaluate(() => {
      for (const element of document.querySelectorAll("main *"))
        if (getComputedStyle(element).position === "sticky") element.style.position = "static";
    });
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 320, height: 640 });
    await expectAccessible(page);
    await sidewaysOverflow(page).toBeLessThanOrEqual(0);
    await page.setViewportSize({ width: 640, height: 720 });
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await sidewaysOverflow(page).toBeLessThanOrEqual(0);
  });
}

for (const path of LANGUAGE_PATHS.slice(1)) {
  test(`every page of ${path}/ opens without a fault, and fits a phone`, SLOW, async ({ page }) => {
    test.slow();
    expect(pagesIn(SITE + path)).toEqual(ROUTES);
    await page.setViewportSize({ width: 360, height: 640 });
    for (const route of ROUTES) {
      await open(page, path + route);
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      expect.soft(overflow, route).toBeLessThanOrEqual(0);
    }
  });
}

for (const path of LANGUAGE_PATHS) {
  test(
    `every link in ${path}/ leads to a page, to its anchor, and to no complaint`,
    SLOW,
    async ({ page }) => {
      test.slow();
      const ids = new Map();
      const links = new Set();
      for (const route of ROUTES.map((each) => path + each)) {
        await open(page, route);
        ids.set(route, await page.locator("[id]").evaluateAll((all) => all.map((each) => each.id)));
        for (const href of await page
          .locator("a[href]:not([hreflang])")
          .evaluateAll((all) => all.map((each) => each.href)))
          links.add(href);
      }
      const urls = [...links].map((href) => new URL(href));
      expect(urls.length).toBeGreaterThan(ROUTES.length);
      // The placement boards are a state of the course page, not a place on it.
      ids.get(`${path}/learn/`).push("place");
      ids.set(`${path}/licences.txt`, []);
      expect((await page.request.get(`${path}/licences.txt`)).ok()).toBe(true);
      const broken = urls.filter(
        ({ pathname, hash }) => !ids.has(pathname) || (hash && !ids.get(pathname).includes(hash.slice(1))),
      );
      expect(broken.map(String)).toEqual([]);

      for (const { href } of urls.filter((url) => url.search)) {
        await open(page, href);
        expect(await page.getByRole("main").getByRole("alert").allInnerTexts(), href).toEqual([]);
      }
    },
  );
}

test("a wrong address gets a page that leads on", async ({ page, faults }) => {
  const response = await page.goto("/learn/nothing/");
  expect(response.status()).toBe(404);
  await expectAccessible(page);
  await page.getByRole("link", { name: "See the lessons" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Learn");
  // The browser itself logs the 404.
  expect(faults.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("a page that breaks offers a way back", async ({ page, faults }) => {
  await open(page, "/explore/");
  await page.evaluate(() => {
    window.URLSearchParams.prototype.get = (name) => {
      if (name === "position") throw new Error("Broken on purpose");
      return null;
    };
  });
  await page.locator('[data-square="5"]').click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This page has stopped working");
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(page.locator("[data-square]")).toHaveCount(9);
  expect(faults.splice(0).join()).toContain("Broken on purpose");
});
