import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { examineGiven, noteAnswer, questionOf, type Given } from "../../../lib/code/answers.ts";
import { EVERY_SEAT } from "../../../lib/players/examiner.ts";
import { ROOT } from "../../run.mjs";
import { inTab, interleave, open, type Measure } from "../harness.ts";

const playerText = (name: string): string => readFileSync(join(ROOT, "tests/fixtures/players", name), "utf8");
const MINIMAX = playerText("minimax.py");
const QUICK = `${playerText("rules.py")}\ndef choose(board, me): return safe(board, me)[0]`;

/** The time that `python3` spends inside `choose`, answering each board that its play reaches once. */
async function nativeMs(): Promise<number> {
  const foot = `import sys, time
began = time.perf_counter()
print(*[choose(*line.split()) for line in sys.stdin], 1000 * (time.perf_counter() - began))`;
  const given: Given = new Map();
  let ms = 0;
  for (let asked; (asked = examineGiven(given, EVERY_SEAT).toAsk).length > 0;) {
    const input = asked.map(questionOf).join("\n");
    const { stdout, status } = spawnSync("python3", ["-c", `${MINIMAX}\n${foot}`], {
      input,
      encoding: "utf8",
    });
    if (status !== 0) throw new Error("python3 is needed as the baseline.");
    const numbers = stdout.split(" ").map(Number);
    ms += numbers.pop() ?? NaN;
    asked.forEach((position, index) => noteAnswer(given, position, numbers[index] ?? 0));
  }
  return ms;
}

/** From choosing one file to seeing its verdict. */
async function markingMs(page: Page, source: string): Promise<number> {
  const name = `${crypto.randomUUID()}.py`;
  const began = performance.now();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
  const row = `[data-file="${name}"][data-verdict=unbeatable]`;
  await page.waitForFunction((selector) => document.querySelector(selector), row, { timeout: 600_000 });
  return performance.now() - began;
}

/** Pyodide by itself, in a plain worker, with nothing of ours. */
async function coldStartMs(page: Page, site: string): Promise<number> {
  await page.route("**/bare/**", (route) => {
    const name = route.request().url().replace(/.*\//, "");
    const worker = `import { loadPyodide } from "./pyodide.mjs";
      const names = ["pyodide.asm.wasm", "python_stdlib.zip"];
      const files = await Promise.all(names.map(async (name) => (await fetch(name)).blob()));
      const lockFileContents = await (await fetch("pyodide-lock.json")).text();
      const { default: createPyodideModule } = await import("./pyodide.asm.mjs");
      self.fetch = async (url) => new Response(files[+/zip$/.test(url)], { headers: { "Content-Type": "application/wasm" } });
      const began = performance.now();
      await loadPyodide({ indexURL: location.href, lockFileContents, createPyodideModule });
      postMessage(performance.now() - began);`;
    if (name === "") return route.fulfill({ contentType: "text/html", body: "" });
    if (name === "worker.mjs") return route.fulfill({ contentType: "text/javascript", body: worker });
    return route.fulfill({ path: join(ROOT, "node_modules/pyodide", name) });
  });
  await page.goto(`${site}/bare/`);
  return page.evaluate(
    () =>
      new Promise<number>(
        (done) => (new Worker("worker.mjs", { type: "module" }).onmessage = ({ data }) => done(data)),
      ),
  );
}

export const measure: Measure = ({ browser, site }) =>
  inTab(browser, async ({ page }) => {
    await open(page, `${site}/teach/mark/`);
    // The download is not part of either figure.
    await markingMs(page, QUICK);
    const quick = await interleave(
      5,
      () => markingMs(page, QUICK),
      () => inTab(browser, (tab) => coldStartMs(tab.page, site)),
    );
    const search = await interleave(
      3,
      async () => (await markingMs(page, MINIMAX)) - quick.baseline,
      nativeMs,
    );
    return [
      {
        name: "Marking a quick Python player",
        unit: "ms",
        ...quick,
        target: { atMost: 1.5 },
        note: "Against a cold start of Pyodide",
      },
      {
        name: "Marking a plain minimax",
        unit: "ms",
        ...search,
        target: { atMost: 3 },
        note: "Less one cold start, against python3 answering each board once",
      },
    ];
  });
