import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import type { PrecacheEntry } from "serwist";
import { ROOT } from "../run.mjs";
import { ownFiles } from "./files.ts";

/** Socket.IO's name for its protocol, and names that only a live class's own code uses. */
const LIVE_CLASS = /\.EIO\b|"class:token"|"class:sitting"|"class:seat"|"data-pupil"/;

/** A live class needs its server anyway, so nobody downloads its scripts until they are in one. */
const isForLiveClass = (site: string, path: string): boolean =>
  path.endsWith(".js") && LIVE_CLASS.test(readFileSync(join(site, path), "utf8"));

/** The pages for programs keep their own runtime, and the last three are for crawlers. */
const LEFT_OUT = /\.gz$|^\.|^sw\.js$|^runtime\/|^(preview\.png|sitemap\.xml|robots\.txt)$/;

/** What the service worker downloads. */
export const offlineFiles = (site: string): string[] =>
  ownFiles(site).filter((path) => !LEFT_OUT.test(path) && !isForLiveClass(site, path));

function entryFor(site: string, path: string): PrecacheEntry {
  const hash = createHash("sha256")
    .update(readFileSync(join(site, path)))
    .digest();
  return {
    // A page is asked for as a visitor would, so that it is kept with the headers that the host gives her.
    url: `./${path.replace(/index\.html$/, "")}`,
    revision: hash.toString("hex", 0, 6),
    integrity: `sha256-${hash.toString("base64")}`,
  };
}

/** Writes the service worker, with the list of what it must keep and the paths of the other languages. */
export async function writeWorker(site: string, otherHomes: readonly string[]): Promise<void> {
  await build({
    entryPoints: [join(ROOT, "scripts/site/service-worker.ts")],
    outfile: join(site, "sw.js"),
    bundle: true,
    minify: true,
    target: ["safari15.4", "chrome103", "firefox115"],
    define: {
      FILES: JSON.stringify(offlineFiles(site).map((path) => entryFor(site, path))),
      OTHER_HOMES: JSON.stringify(otherHomes),
    },
  });
}
