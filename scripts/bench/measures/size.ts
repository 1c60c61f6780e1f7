import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page, Response } from "@playwright/test";
import { ROOT } from "../../run.mjs";
import { pagesIn } from "../../site/files.ts";
import { offlineFiles } from "../../site/worker.ts";
import { inTab, open, type Measure, type Row } from "../harness.ts";

export const OFFLINE_MEGABYTES = 1.55;
export const SCRIPT_KILOBYTES = 260;

const SITE = join(ROOT, "out");
const MAIN_PAGES = ["/", "/learn/rules/", "/play/", "/puzzles/", "/explore/"];

const gzipped = (files: readonly Buffer[]): number =>
  files.reduce((sum, file) => sum + gzipSync(file).length, 0);

/** Gzipped kilobytes of every script that a page fetches before anyone touches it. */
export async function scriptSize(page: Page, address: string): Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  function note(response: Response): void {
    // The editor and Python run from blobs. They are the runtime, which is counted apart.
    if (response.request().resourceType() === "script" && !response.url().startsWith("blob:"))
      bodies.push(response.body());
  }
  page.on("response", note);
  await open(page, address);
  await page.waitForLoadState("networkidle");
  page.off("response", note);
  return gzipped(await Promise.all(bodies)) / 1000;
}

/** Gzipped megabytes of the service worker and all that it downloads. */
export function offlineSize(site: string): number {
  return gzipped(["sw.js", ...offlineFiles(site)].map((file) => readFileSync(join(site, file)))) / 1e6;
}

export const measure: Measure = async ({ browser, site }) => {
  const rows: Row[] = [];
  for (const path of pagesIn(SITE)) {
    const ours = await inTab(browser, ({ page }) => scriptSize(page, site + path));
    const isNearLimit = ours > 0.95 * SCRIPT_KILOBYTES;
    if (MAIN_PAGES.includes(path) || isNearLimit)
      rows.push({
        name: `Gzipped scripts, \`${path}\``,
        unit: "KB",
        ours,
        target: { atMost: SCRIPT_KILOBYTES },
      });
  }
  const ours = offlineSize(SITE);
  return [
    ...rows,
    { name: "The offline copy, gzipped", unit: "MB", ours, target: { atMost: OFFLINE_MEGABYTES } },
  ];
};
