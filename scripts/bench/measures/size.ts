import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { TABLE } from "../../../lib/solver/table.generated.ts";
import { ROOT } from "../../run.mjs";
import { ownFiles } from "../../site/files.ts";
import { inTab, open, type Measure, type Row } from "../harness.ts";

const SITE = join(ROOT, "out");
const OFFLINE_MEGABYTES = 0.9;
const TABLE_COPIES = 2;

/** Multiples of an empty Next page's scripts. */
const BUDGETS: readonly (readonly [path: string, atMost: number])[] = [
  ["/", 1.35],
  ["/learn/rules/", 1.35],
  ["/play/", 1.35],
  ["/puzzles/", 1.35],
  ["/explore/", 1.55],
];

/** Gzipped kilobytes of every script that a page fetches before anyone touches it. */
function scriptSize(browser: Browser, address: string, isOurs: boolean): Promise<number> {
  return inTab(browser, async ({ page }) => {
    const bodies: Promise<Buffer>[] = [];
    page.on("response", (response) => {
      if (response.request().resourceType() === "script") bodies.push(response.body());
    });
    await (isOurs ? open(page, address) : page.goto(address));
    await page.waitForLoadState("networkidle");
    return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  });
}

/** What the service worker downloads, read from the list built into it. */
export function offlineFiles(site = SITE): string[] {
  const worker = readFileSync(join(site, "sw.js"), "utf8");
  return [...worker.matchAll(/\burl:"([^"]+)"/g)].map(([, file = ""]) => file);
}

export function offlineCopy(site = SITE): Row {
  const sizes = ["sw.js", ...offlineFiles(site)].map(
    (file) => gzipSync(readFileSync(join(site, file))).length,
  );
  const ours = sizes.reduce((sum, size) => sum + size, 0) / 1e6;
  return { name: "The offline copy, gzipped", unit: "MB", ours, target: { atMost: OFFLINE_MEGABYTES } };
}

export function tableCopies(site = SITE): Row {
  const ours = ownFiles(site)
    .filter((file) => /\.(js|html)$/.test(file))
    .map((file) => readFileSync(join(site, file), "utf8").split(TABLE.slice(0, 100)).length - 1)
    .reduce((sum, copies) => sum + copies, 0);
  return { name: "Copies of the solved table", unit: "", ours, target: { atMost: TABLE_COPIES } };
}

export const measure: Measure = async ({ browser, site, baseline: serveBaseline }) => {
  const baseline = await scriptSize(browser, await serveBaseline(), false);
  const rows: Row[] = [];
  for (const [path, atMost] of BUDGETS) {
    const ours = await scriptSize(browser, site + path, true);
    rows.push({ name: `Gzipped JavaScript, \`${path}\``, unit: "KB", ours, baseline, target: { atMost } });
  }
  return [...rows, offlineCopy(), tableCopies()];
};
