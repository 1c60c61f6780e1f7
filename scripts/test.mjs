import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { ensureInstalled } from "./install.mjs";
import { fail, ROOT, runNode, toolPath } from "./run.mjs";
import { compileMessages, ensureBuilt } from "./site.mjs";

const isSlow = process.argv.includes("--slow");

/**
 * The build keeps only one core busy, so the unit tests run beside it, and report when it is done.
 * @returns {Promise<void>}
 */
async function testWhileBuilding() {
  // Both would compile the messages, and one might read what the other was writing.
  compileMessages();
  const args = [toolPath("vitest"), "run", "--project", isSlow ? "slow" : "fast", "--maxWorkers", "100%"];
  const tests = spawn(process.execPath, args, { cwd: ROOT });
  process.once("exit", () => tests.kill());
  const finished = Promise.all([text(tests.stdout), text(tests.stderr), once(tests, "close")]);
  ensureBuilt();
  console.log("Running the unit tests.");
  const [report, failures, [status]] = await finished;
  console.log(report + failures);
  if (status !== 0) fail("Unit tests failed.");
}

ensureInstalled();
await testWhileBuilding();

// Imported late, because it needs the packages.
const { ensureBrowser, ensurePrograms } = await import("./browser.mjs");
ensureBrowser();
if (isSlow) ensurePrograms();
runNode(
  toolPath("@playwright/test", "playwright"),
  ["test", "--project", ...(isSlow ? ["builds", "slow"] : ["fast"])],
  "Browser tests failed.",
);
