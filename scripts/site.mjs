import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, runNode, toolPath } from "./run.mjs";
import { withCacheOf } from "./site/cache.mjs";
import { languageCodes } from "./site/languages.mjs";
import { siteSettings } from "./site/settings.mjs";

const SOURCES = [
  "app",
  "cli",
  "components",
  "content",
  "lib",
  "messages",
  "public/icons",
  "scripts",
  "mdx-components.tsx",
  "next.config.mjs",
  "package-lock.json",
  "tsconfig.json",
];
const STAMP = join(ROOT, "dist", "sources.sha256");

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** @returns {string} */
function fingerprint() {
  const hash = createHash("sha256").update(JSON.stringify(siteSettings()));
  for (const file of SOURCES.flatMap(filesAt)) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/** @returns {void} */
export function compileMessages() {
  runNode(toolPath("tsx"), ["scripts/messages.ts"], "The messages have faults: see above.");
}

/** @returns {void} */
export function buildRuntime() {
  runNode(
    toolPath("tsx"),
    ["scripts/site/runtime.ts"],
    "The editor and its runtime did not build: see above.",
  );
}

/**
 * One language after another, because Next has one working folder.
 * @param {string[]} wanted
 * @returns {void}
 */
export function buildSite(wanted) {
  const known = languageCodes();
  const unknown = wanted.find((code) => !known.includes(code));
  if (unknown !== undefined) fail(`There is no messages/${unknown}/. The languages are ${known.join(", ")}.`);
  const languages = known.filter((code) => wanted.includes(code));
  const content = languages.map((code) => join("content", code));
  compileMessages();
  runNode(toolPath("tsx"), ["scripts/check-content.ts", ...content], "The content has faults: see above.");
  buildRuntime();
  for (const code of languages) {
    const settings = { EIGHT_LINES_LANGUAGE: code };
    withCacheOf(code, () =>
      runNode(toolPath("next"), ["build"], `The site did not build in “${code}”: see above.`, settings),
    );
    runNode(
      toolPath("tsx"),
      ["scripts/site/finish.ts"],
      "The site could not be made ready for offline use.",
      settings,
    );
  }
}

/**
 * Builds the site into out/ and the command into dist/.
 * @param {string[]} [only] some of the site's languages, for a quicker look
 * @returns {void}
 */
export function build(only = []) {
  const sources = fingerprint();
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  buildSite(only.length > 0 ? only : languageCodes());
  runNode(toolPath("tsx"), ["scripts/command.ts"], "The command did not build: see above.");
  if (only.length === 0) writeFileSync(STAMP, sources);
}

/** @returns {void} */
export function ensureBuilt() {
  const built = existsSync(STAMP) && existsSync(join(ROOT, "out", "index.html"));
  if (built && readFileSync(STAMP, "utf8") === fingerprint()) return;
  console.log("Building Eight Lines.");
  build();
}
