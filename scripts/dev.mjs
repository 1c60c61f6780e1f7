import { spawn } from "node:child_process";
import { ensureInstalled } from "./install.mjs";
import { ROOT, runNode, toolPath } from "./run.mjs";
import { buildRuntime, compileMessages } from "./site.mjs";

ensureInstalled();
compileMessages();
buildRuntime();
const watcher = spawn(process.execPath, [toolPath("tsx"), "scripts/messages.ts", "--watch"], {
  cwd: ROOT,
  stdio: "inherit",
});
watcher.unref();
process.on("exit", () => watcher.kill());
runNode(
  toolPath("next"),
  ["dev", "--hostname", "127.0.0.1", ...process.argv.slice(2)],
  "The development server stopped.",
);
