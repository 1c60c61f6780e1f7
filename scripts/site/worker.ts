import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../run.mjs";
import type { Listed } from "./copy.ts";
import { ownFiles } from "./files.ts";
import { packPages } from "./pack.ts";

const sha256 = (content: string | Buffer): string => createHash("sha256").update(content).digest("base64");
const nameFor = (content: string): string => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** Packs the pages, and writes the service worker with the list of what it must keep. */
export async function writeWorker(site: string, otherHomes: readonly string[]): Promise<Listed[]> {
  const pages = ownFiles(site).filter((path) => path.endsWith(".html"));
  const pack = JSON.stringify(
    packPages(new Map(pages.map((path) => [`/${path}`, readFileSync(join(site, path), "utf8")]))),
  );
  // It is JSON, but named as a script: no filter that lets the site work refuses those.
  const packPath = `_next/static/pages-${nameFor(pack)}.js`;
  writeFileSync(join(site, packPath), pack);

  const files = ownFiles(site)
    .filter((path) => !/\.(html|gz)$|^\.|^sw\.js$/.test(path))
    .map((url) => ({
      url,
      hash: sha256(readFileSync(join(site, url))),
      // Without an icon, the manifest or the typeface, every page still works.
      isEssential: /\.(js|css)$/.test(url),
    }));
  await build({
    entryPoints: [join(ROOT, "scripts/site/service-worker.ts")],
    outfile: join(site, "sw.js"),
    bundle: true,
    minify: true,
    target: ["safari15.4", "chrome103", "firefox115"],
    define: {
      FILES: JSON.stringify(files),
      PACK: JSON.stringify(packPath),
      OTHER_HOMES: JSON.stringify(otherHomes),
      BUILD: JSON.stringify(nameFor(JSON.stringify(files))),
    },
  });
  return files;
}
