import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../run.mjs";

const CACHE = join(ROOT, ".next", "cache", "turbopack");

/**
 * Next has one cache, of no use to a build in another language. So each language's is put by until its next turn.
 * @param {string} language
 * @param {() => void} work
 * @returns {void}
 */
export function withCacheOf(language, work) {
  const putBy = `${CACHE}-${language}`;
  if (existsSync(putBy)) {
    rmSync(CACHE, { recursive: true, force: true });
    renameSync(putBy, CACHE);
  }
  work();
  if (existsSync(CACHE)) renameSync(CACHE, putBy);
}
