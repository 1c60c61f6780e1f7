import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT } from "../run.mjs";
import { languagePath, SOURCE_LANGUAGE } from "./languages.mjs";

/** The folder, at the root of the site, of what the pages for programs fetch. */
export const RUNTIME = "runtime";
export const RUNTIME_ENTRIES = ["editor", "javascript-worker", "python-worker"].map(
  (name) => `components/code/runtime/${name}.ts`,
);
export const RUNTIME_LIST = join(ROOT, "public", RUNTIME, "list.json");

/**
 * "maths", "/maths" and "/maths/" all mean "/maths", and the root is "".
 * @param {string} text
 * @returns {string}
 */
function readBasePath(text) {
  const folders = text.split("/").filter(Boolean);
  if (!folders.every((folder) => /^[\w~-][\w.~-]*$/.test(folder))) {
    fail(
      `BASE_PATH is “${text}”. Give only the folder, in letters, digits and dashes, such as /maths/eight-lines.`,
    );
  }
  return folders.map((folder) => `/${folder}`).join("");
}

/**
 * What the environment asks of one language's build. `sitePath` is where the whole site lives, and `basePath` and
 * `folder` are this language's part of it. The tests name another folder, to build beside out/.
 * @returns {{ sitePath: string, basePath: string, language: string, folder: string, release: string }}
 */
export function siteSettings() {
  const { BASE_PATH = "", EIGHT_LINES_LANGUAGE, EIGHT_LINES_OUT } = process.env;
  const sitePath = readBasePath(BASE_PATH);
  const language = EIGHT_LINES_LANGUAGE || SOURCE_LANGUAGE;
  return {
    sitePath,
    basePath: sitePath + languagePath(language),
    language,
    folder: (EIGHT_LINES_OUT || "out") + languagePath(language),
    release: JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version,
  };
}
