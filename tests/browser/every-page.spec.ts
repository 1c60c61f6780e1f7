import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ownFiles, pagesIn } from "../../scripts/site/files.ts";
import { LANGUAGE_PATHS } from "./builds.ts";
import { alertIn, expect, expectAccessible, open, SITE, SLOW, test } from "./fixtures.ts";
import { test as hostedTest, visitOnce } from "./host.ts";
import { marksTranslated, translate } from "./translator.ts";

const ROUTES = pagesIn(SITE);
/** A live class needs its server, and the editor has not been saved. */
const LIVE_ROUTES = ["/join/", "/teach/class/", "/code/"];

const expectNoSidewaysScroll = (page) =>
  expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
    .toBeLessThanOrEqual(0);

/** Axe takes a button that is passing under a sticky bar for a small one. */
const unstick = (page) =>
  page.evaluate(() => {
    for (const element of document.querySelectorAll("main *"))
      if (getComputedStyle(element).position === "sticky") element.style.position = "static";
  });

/** On a light desktop and a dark phone, and then with text at twice its size. */
async function expectUsable(page, isTranslation) {
  await unstick(page);
  // Axe is most of the cost, and a translation has the same structure and colours.
  if (!isTranslation) await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 640 });
  // A view's head becomes sticky only once its frame has measured the new width.
  await expect(() => unstick(page).then(() => expectAccessible(page))).toPass({ timeout: 30_000 });
  await expectNoSidewaysScroll(page);
  await page.setViewportSize({ width: 640, height: 720 });
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await expectNoSidewaysScroll(page);
}

async function expectToSurviveTranslator(page, route) {
  if (route.startsWith("/learn/")) await page.evaluate(() => (location.hash = "all"));
  await page.evaluate(translate);
  await page.evaluate(async () => {
    for (const each of document.querySelectorAll(
      'main :is([data-square="3"], [data-square="5"], [role="switch"])',
    )) {
      each.click();
      await new Promise((resume) => setTimeout(resume, 10));
    }
  });
  await expect(page.locator(".page-error")).toHaveCount(0);
  await marksTranslated(page).toEqual([]);
}

/** Each leads to a page, to its anchor, and to no complaint. `anchors` has the ids in each page. */
async function expectLinksToWork(page, links, anchors) {
  const urls = [...links].map((href) => new URL(href));
  expect(urls.length).toBeGreaterThan(ROUTES.length);
  const broken = urls.filter(
    ({ pathname, hash }) =>
      !anchors.has(pathname) || (hash && !anchors.get(pathname).includes(hash.slice(1))),
  );
  expect(broken.map(String)).toEqual([]);
  // A live class rightly complains when it is offline.
  for (const { href } of urls.filter((url) => url.search && !url.pathname.endsWith("/teach/class/"))) {
    await open(page, href);
    expect(await alertIn(page).allInnerTexts(), href).toEqual([]);
  }
}

const valuesOf = (elements, name) => elements.evaluateAll((all, key) => all.map((each) => each[key]), name);

for (const path of LANGUAGE_PATHS) {
  const title = `after one visit, every page of ${path}/ opens offline, is accessible, fits, and leads on`;
  // In a browser of the same language, so that no other is offered over the header.
  hostedTest.extend({ locale: path.slice(1) || "en" })(title, SLOW, async ({ page, host, faults }) => {
    hostedTest.setTimeout(600_000);
    expect(pagesIn(SITE + path)).toEqual(ROUTES);
    for (const name of ownFiles(SITE + path).filter((each) => each.endsWith(".html"))) {
      const [beforeScripts] = readFileSync(join(SITE, path, name), "utf8").split("<script");
      expect(beforeScripts, name).toMatch(
        /content="default-src 'self'; script-src 'self'( 'sha256-[^']+')+( blob: 'wasm-unsafe-eval')?;/,
      );
    }
    host.serve(SITE);
    await visitOnce(page, `${host.origin}${path}/`);
    host.stop();

    const anchors = new Map([[`${path}/licences.txt`, []]]);
    const links = new Set();
    for (const route of ROUTES) {
      await hostedTest.step(route, async () => {
        await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
        await page.setViewportSize({ width: 1280, height: 720 });
        await open(page, `${host.origin}${path}${route}`);
        // The not-found page, which would stand in for one that was not saved, has another title.
        const html = readFileSync(join(SITE, path, route, "index.html"), "utf8");
        await expect(page).toHaveTitle(/<title>(.*?)<\/title>/.exec(html)[1]);
        anchors.set(path + route, await valuesOf(page.locator("[id]"), "id"));
        for (const href of await valuesOf(page.locator("a[href]:not([hreflang])"), "href")) links.add(href);
        await expectUsable(page, path !== "");
        await expectToSurviveTranslator(page, route);
        if (LIVE_ROUTES.includes(route)) {
          await expect(alertIn(page)).toBeVisible();
          await page.goto(`${host.origin}${path}/`);
          // The browser itself logs each try to reach the server.
          expect(new Set(faults.splice(0))).toEqual(new Set([expect.stringContaining("CONNECTION_REFUSED")]));
        }
        // What was tapped here must not change the next page.
        await page.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
      });
    }
    expect(await page.evaluate(async (file) => (await fetch(file)).ok, `${path}/licences.txt`)).toBe(true);
    // The placement boards are a state of the course page, not a place on it.
    anchors.get(`${path}/learn/`).push("place");
    await expectLinksToWork(page, links, anchors);
  });
}

test("a page's policy stops a script that is not the site's", SLOW, async ({ page, faults }) => {
  await open(page, "/");
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "document.title = 'Ran'" }));
  });
  await expect.poll(() => faults).toEqual([expect.stringContaining("Content Security Policy")]);
  await expect(page).not.toHaveTitle("Ran");
  faults.length = 0;
});

test("a wrong address gets a page that leads on", async ({ page, faults }) => {
  const response = await page.goto("/learn/nothing/");
  expect(response.status()).toBe(404);
  await expectAccessible(page);
  await page.getByRole("link", { name: "See the lessons" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Learn");
  // The browser itself logs the 404.
  expect(faults.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("a page that breaks offers a way back", SLOW, async ({ page, faults }) => {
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
