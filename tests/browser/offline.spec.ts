import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import compression from "@polka/compression";
import sirv from "sirv";
import { listen, siteServer } from "../../cli/server.ts";
import { ROOT } from "../../scripts/run.mjs";
import { languageCodes } from "../../scripts/site/languages.mjs";
import { buildInto, BUILDS, filesIn, filesInEveryLanguage, pagesIn } from "./builds.ts";
import { button, expect, expectBoard, open, ready, SITE, SLOW, square, test as base } from "./fixtures.ts";
import { languageLink, spanish, switchLanguage } from "./languages.ts";

/** A static host that compresses, and knows nothing about this site. A test can change its folder, or take it away. */
const test = base.extend({
  serviceWorkers: "allow",
  host: async ({}, provide) => {
    let files;

    const compress = compression();
    const server = createServer((request, response) =>
      host.blocked?.test(request.url)
        ? response
            .writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=600" })
            .end("<h1>Blocked by the filter</h1>")
        : compress(request, response, () => files(request, response)),
    );
    const host = {
      origin: `http://127.0.0.1:${await listen(server, "127.0.0.1", 0)}`,
      blocked: null,
      serve: (folder) =>
        (files = sirv(folder, { setHeaders: (to) => to.setHeader("Cache-Control", "no-store") })),
      start: () => listen(server, "127.0.0.1", Number(new URL(host.origin).port)),
      stop() {
        server.close();
        server.closeAllConnections();
      },
    };
    await provide(host);
    host.stop();
  },
});

const SPANISH_SAVED = spanish("browser", "offline.saved");

async function visitOnce(page, address, notice = "Ready to use offline") {
  await open(page, address);
  await expect(page.getByText(notice)).toBeAttached({ timeout: 60_000 });
}

test("after one visit, every page works with the server gone", SLOW, async ({ page, host }) => {
  test.slow();
  host.serve(SITE);
  await visitOnce(page, host.origin);
  await expect(page.getByText("Ready to use offline")).toBeHidden();
  host.stop();

  for (const path of pagesIn(SITE)) {
    await open(page, `${host.origin}${path}?from=slides`);
    await expect(page, path).not.toHaveTitle(/not found/);
  }
  await open(page, `${host.origin}/explore?moves=15`);
  await square(page, 9).click();
  await expectBoard(page, "X---O---X");
  await page.goBack();
  await expectBoard(page, "X---O----");
  await open(page, `${host.origin}/nowhere/`);
  await expect(page).toHaveTitle(/not found/);
});

test.describe("with no network", SLOW, () => {
  const refusals = (faults) => faults.splice(0).filter((fault) => !fault.includes("ERR_CONNECTION_REFUSED"));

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
    expect(refusals(faults)).toEqual([]);
  });

  test("Spanish is saved without English, and once both are, the switch works", async ({
    page,
    host,
    faults,
  }) => {
    host.serve(SITE);
    await visitOnce(page, `${host.origin}/es/explore/?moves=15`, SPANISH_SAVED);
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("/es/ ")]);
    host.stop();
    await languageLink(page, "English").click();
    await expect(page.getByRole("dialog")).toContainText(spanish("language", "unsaved"));
    await page.keyboard.press("Escape");

    await host.start();
    await switchLanguage(page, "English");
    await expect(page.getByText("Ready to use offline")).toBeAttached({ timeout: 60_000 });
    host.stop();
    await switchLanguage(page, "Español");
    await switchLanguage(page, "English");
    await expectBoard(page, "X---O----");
    expect(refusals(faults)).toEqual([]);
  });
});

const keptTexts = (page) =>
  page.evaluate(async () => {
    const responses = await (await caches.open((await caches.keys()).at(-1))).matchAll();
    return Promise.all(responses.map(async (response) => (await response.text()).slice(0, 30)));
  });
const eraseCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

test(
  "a block page is never kept, and fails the copy only if the file is essential",
  SLOW,
  async ({ page, host }) => {
    host.serve(SITE);
    host.blocked = /pages-/;
    await open(page, `${host.origin}/teach/`);
    await expect(page.getByText("did not finish")).toBeVisible({ timeout: 60_000 });
    host.blocked = /webmanifest|\.png/;
    await button(page, "Try again").click();
    await expect(page.getByText("works offline on this device")).toBeVisible();
    const texts = await keptTexts(page);
    expect(texts.length).toBeGreaterThan(20);
    expect(texts.join()).not.toContain("Blocked");
  },
);

test("an erased copy is noticed and repaired", SLOW, async ({ page, host }) => {
  host.serve(SITE);
  await visitOnce(page, `${host.origin}/teach/`);
  await eraseCaches(page);
  host.blocked = /pages-/;
  await page.reload();
  await expect(page.getByText("did not finish")).toBeVisible();
  host.blocked = null;
  await visitOnce(page, `${host.origin}/teach/`);
  host.stop();
  await open(page, `${host.origin}/explore/?game=4x4-4&moves=1`);
  await expect(square(page, 16)).toBeVisible();
});

test("under Save-Data the copy waits to be asked for", SLOW, async ({ page, host }) => {
  await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
  host.serve(SITE);
  await open(page, `${host.origin}/teach/`);
  await expect(page.getByText("set to save data")).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  await button(page, "Save a copy").click();
  await expect(page.getByText("works offline on this device")).toBeVisible({ timeout: 60_000 });
  await eraseCaches(page);
  await page.reload();
  await expect(page.getByText("set to save data")).toBeVisible();
});

base("a part that fails to load keeps the page, and can be tried again", async ({ page, faults }) => {
  await open(page, "/explore/?moves=15");
  await page.waitForLoadState("networkidle");
  await page.route("**/_next/static/**", (route) => route.abort());
  await page.getByRole("radio", { name: "Map" }).check();
  await button(page, "Try again").click();
  await expect(page.getByText("still will not load")).toBeVisible();
  await square(page, 9).click();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator("canvas").first()).toBeVisible();
  await expectBoard(page, "X---O---X");
  expect(faults.splice(0).filter((fault) => !fault.includes("Failed to load resource"))).toEqual([]);
});

test.describe("before there is an offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("a block page in place of a part's script offers a retry", async ({ page, host, faults }) => {
    host.serve(SITE);
    await open(page, `${host.origin}/explore/?moves=15`);
    await page.waitForLoadState("networkidle");
    host.blocked = /\.js$/;
    await page.getByRole("radio", { name: "Map" }).check();
    await button(page, "Try again").click();
    await expect(page.getByText("still will not load")).toBeVisible();
    host.blocked = null;
    await button(page, "Try again").click();
    await expect(page.locator("canvas").first()).toBeVisible();
    expect(faults.splice(0).filter((fault) => !fault.includes("Unexpected token '<'"))).toEqual([]);
  });
});

test("the offline copy steps aside when another site takes its address", SLOW, async ({ page, host }) => {
  host.serve(SITE);
  await visitOnce(page, host.origin);
  host.serve(join(ROOT, "public"));
  await page.reload();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
    .toBe(0);
});

test("the manifest makes the site installable", async ({ page }) => {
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

test("every page carries a policy, which stops a script that is not the site's", async ({ page, faults }) => {
  for (const name of filesInEveryLanguage(SITE).filter((each) => each.endsWith(".html"))) {
    const [beforeScripts] = readFileSync(join(SITE, name), "utf8").split("<script");
    expect(beforeScripts, name).toMatch(/content="default-src 'self'; script-src 'self'( 'sha256-[^']+')+;/);
  }
  await open(page, "/");
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "document.title = 'Ran'" }));
  });
  await expect.poll(() => faults).toEqual([expect.stringContaining("Content Security Policy")]);
  await expect(page).not.toHaveTitle("Ran");
  faults.length = 0;
});

test.describe("with a build of its own", BUILDS, () => {
  // Two builds cannot share .next at the same time.
  test.describe.configure({ mode: "default", timeout: 400_000 });

  test("a new release takes over without breaking an open page", async ({ page, context, host }, info) => {
    const next = info.outputPath("site");
    buildInto(next, { EIGHT_LINES_RELEASE: "99.0.0" });
    const dropped = filesIn(SITE).filter(
      (name) => /chunks\/.*js$/.test(name) && !filesIn(next).includes(name),
    );
    expect(dropped).not.toEqual([]);

    host.serve(SITE);
    await visitOnce(page, `${host.origin}/explore/?moves=1`);
    await page.evaluate(() => {
      localStorage.setItem("kept", "yes");
      navigator.serviceWorker.oncontrollerchange = () => (document.title = "Taken over");
    });
    host.serve(next);
    const other = await context.newPage();
    await open(other, `${host.origin}/teach/`);
    await expect(other.getByText(/Version 99/)).toHaveCount(0);
    await expect(page).toHaveTitle("Taken over", { timeout: 60_000 });
    host.stop();

    await other.reload();
    await expect(other.getByText("Version 99.0.0 works offline")).toBeVisible();
    expect(await other.evaluate(() => localStorage.getItem("kept"))).toBe("yes");
    for (const name of dropped) {
      const text = await page.evaluate(async (path) => (await fetch(path)).text(), name);
      expect(text).toBe(readFileSync(join(SITE, name), "utf8"));
    }
    await square(page, 5).click();
    await expectBoard(page, "X---O----");
  });

  test("a site in a sub-folder of another keeps a copy of its own", async ({ page, host }, info) => {
    const site = info.outputPath("site");
    cpSync(SITE, site, { recursive: true });
    buildInto(join(site, "inner"), { BASE_PATH: "inner" });
    host.serve(site);
    await visitOnce(page, host.origin);
    await visitOnce(page, `${host.origin}/inner/`);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
    host.stop();
    for (const path of ["/inner/explore/", "/explore/"]) {
      await open(page, `${host.origin}${path}?moves=5`);
      await expectBoard(page, "----X----");
    }
  });

  test("built with BASE_PATH, it keeps to its sub-folder, online and off", async ({ page, host }, info) => {
    const site = info.outputPath("host/maths/games");
    buildInto(site, { BASE_PATH: "maths/games/" }, languageCodes());
    const strays = filesInEveryLanguage(site)
      .filter((name) => /\.(html|webmanifest)$/.test(name))
      // A preconnect names only the origin, and fetches nothing.
      .map((name) => readFileSync(join(site, name), "utf8").replace(/<link rel="preconnect"[^>]*>/g, ""))
      .flatMap((text) => text.match(/(href|src|url)"?[=:]"\/[^"]*/g))
      .filter((link) => !link.includes('"/maths/games/'));
    expect(strays).toEqual([]);

    const command = siteServer(site);
    const served = await fetch(`http://127.0.0.1:${await listen(command, "127.0.0.1", 0)}/`);
    command.close();
    command.closeAllConnections();
    expect([served.status, new URL(served.url).pathname]).toEqual([200, "/maths/games/"]);

    host.serve(info.outputPath("host"));
    await visitOnce(page, `${host.origin}/maths/games/es/`, SPANISH_SAVED);
    await visitOnce(page, `${host.origin}/maths/games/`);
    host.stop();
    await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Explore" }).click();
    await page.waitForURL(/explore/);
    await ready(page);
    await square(page, 5).click();
    await expect(page).toHaveURL(`${host.origin}/maths/games/explore/?moves=5`);
    await page.reload();
    await expectBoard(page, "----X----");
    await switchLanguage(page, "Español");
    await expect(page).toHaveURL(`${host.origin}/maths/games/es/explore/?moves=5`);
  });
});
