import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { ROOT } from "../../run.mjs";
import { pagesIn } from "../../site/files.ts";
import { inTab, interleave, open, throttle, type Measure, type Row } from "../harness.ts";

/** 1.6 Mbit/s down and 750 kbit/s up, in bytes. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** Runs in the page. The start time and, for a layout shift, the size of each entry so far. */
async function entriesOf(type: string): Promise<{ startTime: number; value?: number }[]> {
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type, buffered: true });
  return observer.takeRecords().map((entry) => entry.toJSON());
}

function largestPaint(browser: Browser, address: string): Promise<number> {
  return inTab(browser, async (tab) => {
    await tab.devtools.send("Network.enable");
    await tab.devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    await throttle(tab, 4);
    await tab.page.goto(address);
    return (await tab.page.evaluate(entriesOf, "largest-contentful-paint")).at(-1)?.startTime ?? NaN;
  });
}

function worstShift(browser: Browser, site: string): Promise<Row> {
  const routes = pagesIn(join(ROOT, "out"));
  return inTab(browser, async ({ page }) => {
    let worst = { shift: 0, route: "none" };
    for (const route of [...routes, "/explore/?view=map", "/explore/?view=search"]) {
      await open(page, site + route);
      const shift = (await page.evaluate(entriesOf, "layout-shift")).reduce(
        (sum, { value = 0 }) => sum + value,
        0,
      );
      if (shift > worst.shift) worst = { shift, route };
    }
    return {
      name: `Layout shift, worst of ${routes.length} routes`,
      unit: "",
      ours: worst.shift,
      target: { atMost: 0.02 },
      note: `\`${worst.route}\``,
    };
  });
}

export const measure: Measure = async ({ browser, site, baseline }) => {
  const empty = await baseline();
  const times = await interleave(
    3,
    () => largestPaint(browser, `${site}/learn/rules/`),
    () => largestPaint(browser, empty),
  );
  return [
    { name: "Largest paint of a lesson, 4× throttle on slow 4G", unit: "ms", ...times },
    await worstShift(browser, site),
  ];
};
