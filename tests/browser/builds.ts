import { spawnSync } from "node:child_process";
import { relative } from "node:path";
import { ROOT } from "../../scripts/run.mjs";
import { languageCodes, languagePath } from "../../scripts/site/languages.mjs";
import { PSEUDO } from "../support/pseudo-language.ts";
import { expect } from "./fixtures.ts";

/** For the tests that need a site built specially. They take turns, and so share one build. */
export const BUILDS = { tag: ["@slow", "@builds"] };

/** Where each language is within the site: "", "/es" and so on. The pseudo-language comes and goes with its build. */
export const LANGUAGE_PATHS = languageCodes()
  .filter((code) => code !== PSEUDO)
  .map(languagePath);

export function buildInto(folder, basePath, language) {
  const script = `import('./scripts/site.mjs').then((site) => site.buildSite(["${language}"]))`;
  const env = { ...process.env, BASE_PATH: basePath, EIGHT_LINES_OUT: relative(ROOT, folder) };
  const { status, stderr } = spawnSync(process.execPath, ["-e", script], {
    cwd: ROOT,
    env,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
}
