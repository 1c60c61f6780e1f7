import { spawnSync } from "node:child_process";
import { relative } from "node:path";
import { ROOT } from "../../scripts/run.mjs";
import { ownFiles } from "../../scripts/site/files.ts";
import { languageCodes, languagePath } from "../../scripts/site/languages.mjs";
import { expect } from "./fixtures.ts";

/** For a test that builds a site of its own. Builds share a working folder, so these take turns. */
export const BUILDS = { tag: ["@slow", "@builds"] };

/** Where each language is within a site: "", "/es" and so on. */
export const LANGUAGE_PATHS = languageCodes().map(languagePath);

/** The files of one language, without those of the others in its sub-folders. */
export const filesIn = (folder) => ownFiles(folder).map((name) => `/${name}`);

export const filesInEveryLanguage = (folder) =>
  LANGUAGE_PATHS.flatMap((path) => filesIn(folder + path).map((name) => path + name));

export const pagesIn = (folder) =>
  filesIn(folder)
    .filter((name) => name.endsWith("/index.html") && !/404|_not-found/.test(name))
    .map((name) => name.replace("index.html", ""));

export function buildInto(folder, settings, languages = ["en"]) {
  const script = `import('./scripts/site.mjs').then((site) => site.buildSite(${JSON.stringify(languages)}))`;
  const env = { ...process.env, BASE_PATH: "", EIGHT_LINES_OUT: relative(ROOT, folder), ...settings };
  const { status, stderr } = spawnSync(process.execPath, ["-e", script], {
    cwd: ROOT,
    env,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
}
