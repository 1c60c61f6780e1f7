// Runs after `next build`. The order matters: the worker holds the hash of each finished file.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../run.mjs";
import { isListed, PREVIEW, sitemapOf, withAddress } from "./address.ts";
import { compress, ownFiles, pagesIn, removeUnused, withoutPolyfills } from "./files.ts";
import { describeLanguage, languageCodes, languagePath } from "./languages.mjs";
import { licences } from "./licences.ts";
import { withPolicy } from "./policy.ts";
import { RUNTIME, siteSettings } from "./settings.mjs";
import { offlineFiles, writeWorker } from "./worker.ts";

const { origin, sitePath, basePath, folder, language } = siteSettings();
const languages = languageCodes().map((code) => describeLanguage(code, sitePath));
const site: string = join(ROOT, folder);

function addAddress(host: string): void {
  const whole = { origin: host, languages };
  const listed: string[] = [];
  for (const path of pagesIn(site).map((each) => each.slice(1))) {
    const file = join(site, path, "index.html");
    const html = readFileSync(file, "utf8");
    writeFileSync(file, withAddress(html, path, describeLanguage(language, sitePath), whole));
    if (isListed(html)) listed.push(path);
  }
  // The top of the site has these for every language.
  if (languagePath(language)) return;
  cpSync(join(ROOT, "scripts", "site", PREVIEW.file), join(site, PREVIEW.file));
  writeFileSync(join(site, "sitemap.xml"), sitemapOf(listed, whole));
  // Crawlers look for it only at the root of a host.
  if (!sitePath)
    writeFileSync(join(site, "robots.txt"), `User-agent: *\nAllow: /\n\nSitemap: ${host}/sitemap.xml\n`);
}

for (const name of ownFiles(site).filter((each) => each.endsWith(".html"))) {
  const path = join(site, name);
  const html = withoutPolyfills(readFileSync(path, "utf8"));
  writeFileSync(path, withPolicy(html, name));
}
removeUnused(site);
if (origin) addAddress(origin);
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
