import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../run.mjs";

/** The language at the top of the site, from which the others are translated. */
export const SOURCE_LANGUAGE = "en";

/**
 * Every folder of messages/. The source language comes first, since its build empties the folder of the others.
 * @returns {string[]}
 */
export function languageCodes() {
  const folders = readdirSync(join(ROOT, "messages"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  return [...new Set([SOURCE_LANGUAGE, ...folders.sort()])];
}

/**
 * Where a language lives within the site: "" or, say, "/es".
 * @param {string} code
 * @returns {string}
 */
export function languagePath(code) {
  return code === SOURCE_LANGUAGE ? "" : `/${code}`;
}

/**
 * All that a page knows of a language other than its own.
 * @param {string} code
 * @param {string} sitePath where the whole site lives
 * @returns {import("../../components/language/languages.ts").Language}
 */
export function describeLanguage(code, sitePath) {
  /** @type {(file: string, key: string) => string} */
  const message = (file, key) => {
    const text = JSON.parse(readFileSync(join(ROOT, "messages", code, file), "utf8"))[key];
    if (typeof text !== "string") throw new Error(`messages/${code}/${file} has no “${key}”.`);
    return text;
  };
  return {
    home: `${sitePath}${languagePath(code)}/`,
    locale: message("names.json", "locale"),
    name: message("language.json", "name"),
    offer: message("language.json", "offer"),
  };
}
