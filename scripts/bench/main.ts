import { readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { ensureBrowser, launchOptions } from "../browser.mjs";
import { fail, ROOT } from "../run.mjs";
import { ensureBuilt } from "../site.mjs";
import { buildBaseline } from "./baseline.ts";
import { serve, type Bench, type Measure, type Row } from "./harness.ts";

function tableRow({ name, unit, ours, baseline, target, note = "" }: Row): string {
  const amount = (value: number): string => `${value.toFixed(value < 2 ? 3 : 1)} ${unit}`.trim();
  const ratio = ours / (baseline ?? 1);
  const suffix = baseline === undefined ? "" : "×";
  const cells = [
    name,
    amount(ours),
    ...(baseline === undefined ? ["", ""] : [amount(baseline), `${ratio.toFixed(2)}×`]),
    ...(target ? [`≤ ${target.atMost}${suffix}`, ratio <= target.atMost ? "yes" : "**no**"] : ["", ""]),
    note,
  ];
  return `| ${cells.join(" | ")} |`;
}

const known = readdirSync(new URL("measures", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const asked = process.argv.slice(2);
const stranger = asked.find((name) => !known.includes(name));
if (stranger !== undefined)
  fail(`There is no measure called “${stranger}”. Choose from: ${known.join(", ")}.`);

const load = loadavg()[0]?.toFixed(1);
ensureBuilt();
ensureBrowser();
const browser = await chromium.launch(launchOptions());
let baseline: Promise<string> | undefined;
const bench: Bench = {
  browser,
  site: await serve(join(ROOT, "out")),
  baseline: () => (baseline ??= serve(buildBaseline())),
};

try {
  const rows: Row[] = [];
  for (const name of asked.length > 0 ? asked : known) {
    console.error(`Measuring ${name}.`);
    const { measure }: { measure: Measure } = await import(`./measures/${name}.ts`);
    try {
      rows.push(...(await measure(bench)));
    } catch (error) {
      // The other measures are still worth having.
      console.error(`Could not measure ${name}:`, error);
      process.exitCode = 1;
    }
  }
  console.log(
    `\n${cpus().length} × ${cpus()[0]?.model}, load ${load} at the start, Chromium ${browser.version()}\n`,
  );
  console.log("| Measure | Eight Lines | Baseline | Ratio | Target | Met | Note |");
  console.log("| --- | --: | --: | --: | --: | --- | --- |");
  console.log(rows.map(tableRow).join("\n"));
} finally {
  await browser.close();
}
