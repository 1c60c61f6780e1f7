import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../../scripts/run.mjs";
import { ownFiles } from "../../scripts/site/files.ts";
import { writeWorker } from "../../scripts/site/worker.ts";
import { button, expect, expectBoard, open, SITE, SLOW, square } from "./fixtures.ts";
import { savedNotice, test, visitOnce } from "./host.ts";
import { languageLink, spanish, switchLanguage } from "./languages.ts";

const faultsBut = (faults, expected) => faults.splice(0).filter((fault) => !expected.test(fault));
const cacheNames = (page) => page.evaluate(() => caches.keys());
const eraseCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const worksOffline = (page) => page.getByText("works offline on this device");
const showMap = (page) => page.getByRole("radio", { name: "Map" }).check();
const map = (page) => page.locator("canvas").first();

test.describe("with no network", SLOW, () => {
  test("links, another game's solver and the not-found page all work", async ({ page, host }) => {
    host.serve(SITE);
    await visitOnce(page, host.origin);
    await expect(savedNotice(page)).toHaveText("Ready to use offline");
    await expect(savedNotice(page)).toBeHidden();
    host.stop();

    for (const path of ["/explore", "/explore/index.html"]) {
      await open(page, `${host.origin}${path}?moves=15`);
      await square(page, 9).click();
      await expectBoard(page, "X---O---X");
      await page.goBack();
      await expectBoard(page, "X---O----");
    }
    await open(page, `${host.origin}/explore/?game=4x4-3&show=values`);
    await expect(square(page, 6)).toHaveAccessibleName(/wins in 3/);
    await open(page, `${host.origin}/nowhere/`);
    await expect(page).toHaveTitle(/not found/);
  });

  test("a language that is not saved says so, to the switch and to a link", async ({
    page,
    host,
    faults,
  }) => {
    host.serve(SITE);
    await visitOnce(page, `${host.origin}/explore/?moves=15`);
    host.stop();
    await languageLink(page, "Español").click();
    await expect(page.getByRole("dialog")).toContainText("not saved on this device");
    await button(page, "Close").click();
    await expectBoard(page, "X---O----");

    await open(page, `${host.origin}/es/explore?moves=159`);
    await expect(page.getByRole("main")).toContainText("not saved on this device");
    await page.getByRole("link", { name: "Open this page in English" }).click();
    await expectBoard(page, "X---O---X");
    expect(faultsBut(faults, /ERR_CONNECTION_REFUSED/)).toEqual([]);
  });

  test("Spanish is saved without English, and once both are, the switch works", async ({
    page,
    host,
    faults,
  }) => {
    host.serve(SITE);
    await visitOnce(page, `${host.origin}/es/explore/?moves=15`);
    expect(await cacheNames(page)).toEqual([expect.stringContaining("/es/ ")]);
    host.stop();
    await languageLink(page, "English").click();
    await expect(page.getByRole("dialog")).toContainText(spanish("language", "unsaved"));
    await page.keyboard.press("Escape");

    await host.start();
    await switchLanguage(page, "English");
    await expect(savedNotice(page)).toBeAttached({ timeout: 60_000 });
    host.stop();
    await switchLanguage(page, "Español");
    await switchLanguage(page, "English");
    await expectBoard(page, "X---O----");
    expect(faultsBut(faults, /ERR_CONNECTION_REFUSED/)).toEqual([]);
  });
});

const keptTexts = (page) =>
  page.evaluate(async () => {
    const responses = await (await caches.open((await caches.keys()).at(-1))).matchAll();
    return Promise.all(responses.map(async (response) => (await response.text()).slice(0, 30)));
  });

test.describe("the offline copy", SLOW, () => {
  test("never keeps a block page, and fails only for an essential file", async ({ page, host }) => {
    host.serve(SITE);
    host.blocked = /^\/play\//;
    await open(page, `${host.origin}/teach/`);
    await expect(page.getByText("did not finish")).toBeVisible({ timeout: 60_000 });
    host.blocked = /webmanifest|\.png/;
    await button(page, "Try again").click();
    await expect(worksOffline(page)).toBeVisible({ timeout: 60_000 });
    const texts = await keptTexts(page);
    expect(texts.length).toBeGreaterThan(20);
    expect(texts.join()).not.toContain("Blocked");
  });

  test("is repaired when it has been erased", async ({ page, host }) => {
    host.serve(SITE);
    await visitOnce(page, `${host.origin}/teach/`);
    await eraseCaches(page);
    host.blocked = /^\/explore\//;
    await page.reload();
    await expect(page.getByText("did not finish")).toBeVisible({ timeout: 60_000 });
    host.blocked = null;
    await visitOnce(page, `${host.origin}/teach/`);
    host.stop();
    await open(page, `${host.origin}/explore/?game=4x4-4&moves=1`);
    await expect(square(page, 16)).toBeVisible();
  });

  test("waits to be asked for under Save-Data", async ({ page, host }) => {
    await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
    host.serve(SITE);
    await open(page, `${host.origin}/teach/`);
    await expect(page.getByText("set to save data")).toBeVisible();
    expect(await cacheNames(page)).toEqual([]);
    await button(page, "Save a copy").click();
    await expect(worksOffline(page)).toBeVisible({ timeout: 60_000 });
    await eraseCaches(page);
    await page.reload();
    await expect(page.getByText("set to save data")).toBeVisible();
  });

  test("steps aside when another site takes its address", async ({ page, host }) => {
    host.serve(SITE);
    await visitOnce(page, host.origin);
    host.serve(join(ROOT, "public"));
    await page.reload();
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
      .toBe(0);
  });

  test("can be installed as an app", async ({ page }) => {
    await open(page, "/");
    const browser = await page.context().newCDPSession(page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const manifest = JSON.parse(data);
    expect(manifest).toMatchObject({ name: "Eight Lines", start_url: "/", display: "standalone" });
    for (const { src, sizes } of manifest.icons) {
      const png = readFileSync(join(SITE, src));
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  });
});

/** A copy of the site whose pages are marked as new, and which lacks the scripts that no page names, such as the map's. */
async function writeNextRelease(folder) {
  cpSync(SITE, folder, { recursive: true });
  const files = ownFiles(folder).map((name) => join(folder, name));
  let pages = "";
  for (const file of files.filter((name) => name.endsWith(".html"))) {
    const html = readFileSync(file, "utf8");
    writeFileSync(file, html.replace("<html", "<html data-next-release"));
    pages += html;
  }
  const dropped = ownFiles(folder).filter((name) => /chunks\/.*js$/.test(name) && !pages.includes(name));
  for (const name of dropped) rmSync(join(folder, name));
  await writeWorker(folder, []);
  return dropped;
}

const nextRelease = (page) => page.locator("html[data-next-release]");
const isKept = (page, path) =>
  page.evaluate(async (address) => Boolean(await caches.match(address, { ignoreSearch: true })), path);

/** Has the browser look for a release now, and gives the state in which the new worker ends. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!/activated|redundant/.test(worker.state))
      await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

test.describe("a new release", SLOW, () => {
  test("takes over once it is whole, without breaking an open page", async ({
    page,
    context,
    host,
  }, info) => {
    const [dropped] = await writeNextRelease(info.outputPath("site"));
    host.serve(SITE);
    await visitOnce(page, `${host.origin}/explore/?moves=1`);
    const other = await context.newPage();

    host.serve(info.outputPath("site"));
    host.blocked = /^\/play\//;
    expect(await update(page)).toBe("redundant");
    await open(other, `${host.origin}/teach/`);
    await expect(worksOffline(other)).toBeVisible();
    await expect(nextRelease(other)).toHaveCount(0);

    host.blocked = null;
    await expect.poll(() => update(page), { timeout: 60_000 }).toBe("activated");
    host.stop();
    await open(other, `${host.origin}/teach/`);
    await open(other, `${host.origin}/teach/`);
    await expect(nextRelease(other)).toBeAttached();
    await expect(worksOffline(other)).toBeVisible();
    await showMap(page);
    await expect(map(page)).toBeVisible();

    expect(await isKept(other, `/${dropped}`)).toBe(true);
    await page.close();
    await other.reload();
    await expect.poll(() => isKept(other, `/${dropped}`)).toBe(false);
  });

  test("opens on a device whose copy was erased", async ({ page, host }, info) => {
    await writeNextRelease(info.outputPath("site"));
    host.serve(SITE);
    await visitOnce(page, host.origin);
    await eraseCaches(page);
    host.serve(info.outputPath("site"));
    await open(page, host.origin);
    await expect(nextRelease(page)).toBeAttached();
  });

  test("replaces the worker of release e346588, and clears its cache", async ({ page, host }, info) => {
    // What that release's own `writeWorker` made of a site with one page and one script.
    const fixture = join(ROOT, "tests/fixtures/release-e346588/offline-site.json");
    for (const [name, text] of Object.entries(JSON.parse(readFileSync(fixture, "utf8")))) {
      mkdirSync(dirname(info.outputPath(name)), { recursive: true });
      writeFileSync(info.outputPath(name), text);
    }
    host.serve(info.outputDir);
    await page.goto(host.origin);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const [earlierCache] = await cacheNames(page);

    host.serve(SITE);
    await page.reload();
    await expect(page).toHaveTitle("The earlier release");
    expect(await update(page)).toBe("activated");
    host.stop();
    const part = await page.evaluate(async () => (await fetch("/_next/static/chunks/earlier.js")).text());
    expect(part).toContain("earlier release");

    await open(page, `${host.origin}/teach/`);
    await expect(worksOffline(page)).toBeVisible();
    expect(await cacheNames(page)).toContain(earlierCache);
    await open(page, `${host.origin}/explore/?moves=15&view=map`);
    await expect(map(page)).toBeVisible();
    await expect.poll(() => cacheNames(page)).toEqual([expect.not.stringContaining(earlierCache)]);
  });
});

test.describe("before there is an offline copy, a part of a page can be tried again", () => {
  test.use({ serviceWorkers: "block" });
  test.beforeEach(async ({ page, host }) => {
    host.serve(SITE);
    await page.clock.install();
    await open(page, `${host.origin}/explore/?moves=15`);
    await page.waitForLoadState("networkidle");
  });

  async function failThenRecover(page, mend) {
    await showMap(page);
    await button(page, "Try again").click();
    await expect(page.getByText("still will not load")).toBeVisible();
    await square(page, 9).click();
    await mend();
    await button(page, "Try again").click();
    await expect(map(page)).toBeVisible();
    await expectBoard(page, "X---O---X");
  }

  test("when a filter answers for its script", async ({ page, host, faults }) => {
    host.blocked = /\.js$/;
    await failThenRecover(page, () => (host.blocked = null));
    expect(faultsBut(faults, /Unexpected token '<'/)).toEqual([]);
  });

  test("when the network drops", SLOW, async ({ page, host, faults }) => {
    host.stop();
    await failThenRecover(page, host.start);
    expect(faultsBut(faults, /Failed to load resource/)).toEqual([]);
  });

  test("when its script stalls", SLOW, async ({ page }) => {
    let mend;
    const mended = new Promise((resolve) => (mend = resolve));
    await page.route(/\.js$/, (route) => mended.then(() => route.continue()));
    await Promise.all([page.waitForRequest(/\.js$/), showMap(page)]);
    await page.clock.fastForward("01:00");
    await button(page, "Try again").click();
    mend();
    await expect(map(page)).toBeVisible();
  });
});
