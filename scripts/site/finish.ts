// Runs after `next build`. The order matters: the worker holds the hash of each finished file.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../run.mjs";
import { withAlternates } from "./alternates.ts";
import { compress, ownFiles, removeUnused, withoutPolyfills } from "./files.ts";
import { describeLanguage, languageCodes } from "./languages.mjs";
import { licences } from "./licences.ts";
import { withPolicy } from "./policy.ts";
import { siteSettings } from "./settings.mjs";
import { offlineFiles, writeWorker } from "./worker.ts";

const { sitePath, basePath, folder, language } = siteSettings();
const languages = languageCodes().map((code) => describeLanguage(code, sitePath));
const site: string = join(ROOT, folder);

for (const name of ownFiles(site).filter((each) => each.endsWith(".html"))) {
  const path = join(site, name);
  const html = withoutPolyfills(readFileSync(path, "utf8"));
  writeFileSync(path, withPolicy(withAlternates(html, name, languages)));
}
removeUnused(site);
writeFileSync(join(site, "licences.txt"), await licences(language));
const otherHomes = languages.map(({ home }) => home).filter((home) => !`${basePath}/`.startsWith(home));
await writeWorker(site, otherHomes);
compress(site);
console.log(`For offline use: ${offlineFiles(site).length} files.`);
