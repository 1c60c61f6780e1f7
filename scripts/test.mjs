import { ensureInstalled } from "./install.mjs";
import { runNode, toolPath } from "./run.mjs";
import { ensureBuilt } from "./site.mjs";

const isSlow = process.argv.includes("--slow");

ensureInstalled();
if (!isSlow) runNode(toolPath("vitest"), ["run"], "Unit tests failed.");

ensureBuilt();
// Imported late, because it needs the packages.
const { ensureBrowser, ensureEngines } = await import("./browser.mjs");
ensureBrowser();
if (isSlow) ensureEngines();
runNode(
  toolPath("@playwright/test", "playwright"),
  ["test", "--project", ...(isSlow ? ["builds", "slow"] : ["fast"])],
  "Browser tests failed.",
);
