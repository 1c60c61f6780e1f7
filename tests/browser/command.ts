import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Starts the built command. `finished` gives its exit status and everything that it printed. */
export function start(args, root = ROOT, timeout = 60_000) {
  // The test runner forces colour, which makes Node print a warning wherever NO_COLOR is set.
  const env = { ...process.env, FORCE_COLOR: undefined };
  const child = spawn(process.execPath, [`${root}/cli/eight-lines.mjs`, ...args], { env, timeout });
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (printed[name] += text));
  // The command may rightly stop before it has read everything.
  child.stdin.on("error", () => {});
  return { child, printed, finished: once(child, "close").then(([status]) => ({ status, ...printed })) };
}

export function run(args, input = "", root = ROOT) {
  const { child, finished } = start(args, root);
  child.stdin.end(input);
  return finished;
}

export const oneLine = /^[^\n]+\n$/;
