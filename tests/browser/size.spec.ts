import { readFileSync } from "node:fs";
import { buildBaseline } from "../../scripts/bench/baseline.ts";
import { serve } from "../../scripts/bench/harness.ts";
import { measure, offlineCopy, offlineFiles, tableCopies } from "../../scripts/bench/measures/size.ts";
import { filesIn, filesInEveryLanguage, LANGUAGE_PATHS } from "./builds.ts";
import { expect, SITE, SLOW, test } from "./fixtures.ts";

for (const path of LANGUAGE_PATHS) {
  const site = SITE + path;

  test(`the solved table is not copied into each page's scripts, at ${path}/`, () => {
    const { ours, target } = tableCopies(site);
    expect(ours).toBeGreaterThan(0);
    expect(ours).toBeLessThanOrEqual(target.atMost);
  });

  test(`the offline copy of ${path}/ is within its budget, and holds nothing that is never used`, () => {
    const { ours, target } = offlineCopy(site);
    expect(ours).toBeLessThanOrEqual(target.atMost);

    const home = readFileSync(`${site}/index.html`, "utf8");
    const scripts = [...home.matchAll(/<script src="([^"]+)"/g)];
    expect(scripts.length).toBeGreaterThan(1);
    for (const [, file] of scripts) expect(offlineFiles(site), file).toContain(file.slice(path.length + 1));
    expect(offlineFiles(site).filter((file) => !filesIn(site).includes(`/${file}`))).toEqual([]);
    expect(filesIn(site).filter((file) => /\.ts$|index\.txt$|Manifest\.js$/.test(file))).toEqual([]);
  });
}

/** Where everything in sight is, and its colours. */
const looksOf = (page) =>
  page.locator("body *").evaluateAll((all) =>
    all.flatMap((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const { color, background, stroke, visibility } = getComputedStyle(each);
      return width ? [each.tagName, x, y, width, height, color, background, stroke, visibility].join() : [];
    }),
  );

test("a page is whole before its style sheets come, and then has only those, in order", async ({ page }) => {
  const sheets = () => page.evaluate(() => [...document.styleSheets].map((sheet) => sheet.href));
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const name of filesInEveryLanguage(SITE).filter((each) => each.endsWith(".html"))) {
    expect(readFileSync(`${SITE}/${name}`, "utf8"), name).not.toContain("<!--$?-->");
  }
  await page.route(/\.(js|woff2)$/, (route) =>
    route.fulfill({ status: 204, contentType: "text/javascript" }),
  );
  for (const path of ["/", "/learn/rules/", "/learn/symmetry/", "/play/?embed=1", "/teach/"]) {
    await page.goto(path);
    const html = await (await page.request.get(path)).text();
    const named = [...html.matchAll(/href="([^"]+)" data-precedence/g)].map(([, address]) => address);
    expect((await sheets()).map((address) => address && new URL(address).pathname)).toEqual(named);
    const finished = await looksOf(page);

    await page.route(/\.css$/, () => {});
    await page.goto(path, { waitUntil: "commit" });
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
    await expect.poll(() => looksOf(page), path).toEqual(finished);
    expect(await sheets()).toEqual([null]);
    await page.unroute(/\.css$/);
  }
});

/** Pages that miss the benchmark's target, and how large they may be meanwhile. See "Performance" in the docs. */
const CEILINGS = { "/": 1.6, "/learn/rules/": 1.7, "/play/": 1.75, "/puzzles/": 1.75, "/explore/": 1.92 };
const ceilingOf = ({ name, target }) => CEILINGS[/`(.*)`/.exec(name)[1]] ?? target.atMost;

test(
  "each page's JavaScript is within its ceiling, as a multiple of an empty Next page's",
  SLOW,
  async ({ browser, origin }) => {
    test.slow();
    const empty = await serve(buildBaseline());
    for (const path of LANGUAGE_PATHS) {
      const measured = await measure({ browser, site: origin + path, baseline: async () => empty });
      const rows = measured.filter((row) => "baseline" in row);
      expect(rows).toHaveLength(5);
      expect(rows.every(({ ours, baseline }) => ours > baseline)).toBe(true);
      expect
        .soft(
          rows.filter((row) => row.ours > row.baseline * ceilingOf(row)),
          `${path}/`,
        )
        .toEqual([]);
    }
  },
);
