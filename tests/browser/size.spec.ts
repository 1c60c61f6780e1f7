import {
  OFFLINE_MEGABYTES,
  offlineSize,
  SCRIPT_KILOBYTES,
  scriptSize,
} from "../../scripts/bench/measures/size.ts";
import { pagesIn } from "../../scripts/site/files.ts";
import { LANGUAGE_PATHS } from "./builds.ts";
import { expect, SITE, SLOW, test } from "./fixtures.ts";

test(`the offline copy of each language is at most ${OFFLINE_MEGABYTES} MB gzipped`, () => {
  for (const path of LANGUAGE_PATHS)
    expect.soft(offlineSize(SITE + path), `${path}/`).toBeLessThanOrEqual(OFFLINE_MEGABYTES);
});

test(`no page's scripts are over ${SCRIPT_KILOBYTES} KB gzipped`, SLOW, async ({ context, origin }) => {
  test.slow();
  async function weighPages(path) {
    const page = await context.newPage();
    for (const route of pagesIn(SITE + path)) {
      const size = await scriptSize(page, origin + path + route);
      expect(size, path + route).toBeGreaterThan(0);
      expect.soft(size, path + route).toBeLessThanOrEqual(SCRIPT_KILOBYTES);
    }
  }
  await Promise.all(LANGUAGE_PATHS.map(weighPages));
});
