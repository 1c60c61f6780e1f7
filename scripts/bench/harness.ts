import type { Browser, CDPSession, Page } from "@playwright/test";
import { listen, siteServer } from "../../cli/server.ts";

export interface Bench {
  readonly browser: Browser;
  /** The origin of the built site. */
  readonly site: string;
  /** The origin of an empty Next page, with a nine-button page at /buttons/. It is built when first asked for. */
  readonly baseline: () => Promise<string>;
}

export interface Row {
  readonly name: string;
  readonly unit: string;
  readonly ours: number;
  /** Without one, the target is for `ours` itself. */
  readonly baseline?: number;
  /** At most this many times the baseline. A figure without one is only reported. */
  readonly target?: { readonly atMost: number };
  readonly note?: string;
}

/** What each file in measures/ exports as `measure`. */
export type Measure = (bench: Bench) => Promise<Row[]>;

export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
}

export async function serve(folder: string): Promise<string> {
  const server = siteServer(folder).unref();
  return `http://127.0.0.1:${await listen(server, "127.0.0.1", 0)}`;
}

/** Runs `work` in a tab with an empty cache and no service worker. */
export async function inTab<T>(browser: Browser, work: (tab: Tab) => Promise<T>): Promise<T> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
  });
  try {
    // tsx wraps functions in this helper, including those that are sent to the page.
    await context.addInitScript("globalThis.__name = (named) => named");
    const page = await context.newPage();
    return await work({ page, devtools: await context.newCDPSession(page) });
  } finally {
    await context.close();
  }
}

export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
}

export async function throttle({ devtools }: Tab, rate: number): Promise<void> {
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Takes turns between the two, so that a busy spell falls on both, and gives the median of each. */
export async function interleave(
  rounds: number,
  ours: () => Promise<number>,
  baseline: () => Promise<number>,
): Promise<{ ours: number; baseline: number }> {
  const results: [number, number][] = [];
  while (results.length < rounds) results.push([await baseline(), await ours()]);
  return {
    baseline: median(results.map(([first]) => first)),
    ours: median(results.map(([, second]) => second)),
  };
}
