import { ensureInstalled } from "./install.mjs";
import { fail } from "./run.mjs";
import { ensureBuilt } from "./site.mjs";

// With no `--` before it, npm takes an option for its own, and leaves only this trace.
const taken = Object.entries({ port: "--port", host: "--host", redis: "--redis", open: "--no-open" }).find(
  ([name]) => `npm_config_${name}` in process.env,
);
if (taken) {
  const start = [
    "node scripts/start.mjs",
    ...process.argv.slice(2, 3).filter((word) => word === "class"),
  ].join(" ");
  fail(`npm kept ${taken[1]} for itself, because the \`--\` before it was missing. PowerShell can swallow that.
Run \`${start}\` with your options after it, which works in every shell.`);
}

ensureInstalled();
ensureBuilt();
await import(new URL("../cli/eight-lines.mjs", import.meta.url).href);
