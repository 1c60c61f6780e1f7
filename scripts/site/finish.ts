// Runs after `next build`. The order matters: the worker holds the hash of each finished file.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../run.mjs";
import { withAlternates } from "./alternates.ts";
import { compress, ownFiles, removeUnused, withoutPolyfills } from "./files.ts";
import { describeLanguage, languageCodes, languagePath } from "./languages.mjs";
import { licences } from "./licences.ts";
import { withPolicy } from "./policy.ts";
import { RUNTIME, siteSettings } from "./settings.mjs";
import { offlineFiles, writeWorker } from "./worker.ts";

const { sitePath, basePath, folder, language } = siteSettings();
const languages = languageCodes().map((code) => describeLanguage(code, sitePath));
const site: string = join(ROOT, folder);

for (const name of ownFiles(site).filter((each) => each.endsWith(".html"))) {
  const path = join(site, name);
  const html = withoutPolyfills(readFileSync(path, "utf8"));
  writeFileSync(path, withPolicy(withAlternates(html, name, languages), name));
}
removeUnused(site);
// Next copies the runtime into each language, but they all use the one at the root.
rmSync(join(site, RUNTIME, "list.json"));
if (languagePath(language)) {
  cpSync(join(site, RUNTIME), join(site, "..", RUNTIME), { recursive: true });
  rmSync(join(site, RUNTIME), { recursive: true });
}
writeFileSync(join(site, "licences.txt"), await licences(language));
const otherHomes = languages.map(({ home }) => home).filter((home) => !`${basePath}/`.startsWith(home));
await writeWorker(site, otherHomes);
compress(site);
console.log(`For offline use: ${offlineFiles(site).length} files.`);
