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
 * @param {string} path
 * @param {string} complaint
 * @returns {string}
 */
function readFolder(path, complaint) {
  const folders = path.split("/").filter(Boolean);
  if (!folders.every((folder) => /^[\w~-][\w.~-]*$/.test(folder))) fail(complaint);
  return folders.map((folder) => `/${folder}`).join("");
}

/**
 * The site's address gives its folder too.
 * @param {string} address
 * @param {string} basePath
 * @returns {{ origin: string | null, sitePath: string }}
 */
function readPlace(address, basePath) {
  const folder = readFolder(
    basePath,
    `BASE_PATH is “${basePath}”. Give only the folder, in letters, digits and dashes, such as /maths/eight-lines.`,
  );
  if (!address) return { origin: null, sitePath: folder };
  const complaint = `SITE_URL is “${address}”. Give the home page’s whole address and no more, such as https://school.example/maths/, with any folder in letters, digits and dashes.`;
  if (!/^https?:\/\/[\p{L}\p{N}.:[\]-]+(\/[^?#]*)?$/iu.test(address) || !URL.canParse(address))
    fail(complaint);
  const { origin, pathname } = new URL(address);
  const sitePath = readFolder(pathname.replace(/\/index\.html$/, ""), complaint);
  if (basePath && folder !== sitePath)
    fail(
      `SITE_URL is “${address}”, but BASE_PATH is “${basePath}”. Put the folder in SITE_URL, and leave BASE_PATH out.`,
    );
  return { origin, sitePath };
}

/**
 * What the environment asks of one language's build. `sitePath` is where the whole site lives, and `basePath` and
 * `folder` are this language's part of it. The tests name another folder, to build beside out/.
 * @returns {{ origin: string | null, sitePath: string, basePath: string, language: string, folder: string, release: string }}
 */
export function siteSettings() {
  const { SITE_URL = "", BASE_PATH = "", EIGHT_LINES_LANGUAGE, EIGHT_LINES_OUT } = process.env;
  const { origin, sitePath } = readPlace(SITE_URL.trim(), BASE_PATH);
  const language = EIGHT_LINES_LANGUAGE || SOURCE_LANGUAGE;
  return {
    origin,
    sitePath,
    basePath: sitePath + languagePath(language),
    language,
    folder: (EIGHT_LINES_OUT || "out") + languagePath(language),
    release: JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version,
  };
}
