// Scripts that run before anything is installed are JavaScript, typed with JSDoc.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args, options = {}) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1", ...options.env };
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: "inherit", ...options, env });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  return status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * The script behind an installed command. Running it with Node avoids the .cmd shims of Windows.
 * @param {string} packageName
 * @param {string} [command]
 * @returns {string}
 */
export function toolPath(packageName, command = packageName) {
  const folder = join(ROOT, "node_modules", packageName);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : (bin[command] ?? command));
}

/**
 * @param {string} script
 * @param {string[]} args
 * @param {string} failure what to say before exiting, if it fails
 * @param {Record<string, string>} [settings] added to its environment
 * @returns {void}
 */
export function runNode(script, args, failure, settings = {}) {
  if (!attempt(process.execPath, [script, ...args], { env: { ...process.env, ...settings } })) fail(failure);
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function onPath(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
    .find((path) => existsSync(path));
}
