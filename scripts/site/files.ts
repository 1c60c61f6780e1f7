import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const TEXT = /\.(html|js|css|svg|txt|webmanifest)$/;

/** A site's files, as paths with forward slashes. A folder with its own `_next` is another site, and is left out. */
export function ownFiles(site: string, folder = ""): string[] {
  return readdirSync(join(site, folder), { withFileTypes: true })
    .flatMap((entry) => {
      const path = folder + entry.name;
      if (!entry.isDirectory()) return [path];
      return existsSync(join(site, path, "_next")) ? [] : ownFiles(site, `${path}/`);
    })
    .sort();
}

/** The path of each of a site's pages, such as "/" and "/learn/rules/". */
export function pagesIn(site: string): string[] {
  return ownFiles(site)
    .filter((path) => path.endsWith("index.html"))
    .map((path) => `/${path.replace("index.html", "")}`);
}

/** Next's polyfills are only for browsers that could not run the site even with them. */
export function withoutPolyfills(html: string): string {
  return html.replace(/<script src="[^"]*\/_next\/static\/[^"]+" noModule=""><\/script>/, "");
}

/** Deletes what Next exports but nothing fetches. */
export function removeUnused(site: string): void {
  const remove = (path: string): void => rmSync(join(site, path), { recursive: true, force: true });
  // Both repeat 404.html.
  ["404", "_not-found"].forEach(remove);
  // The first two are for Next's router, and links here are plain anchors. The last is a web worker's source.
  ownFiles(site)
    .filter((path) => /(^|\/)(index|__next\.[^/]*)\.txt$|\.ts$/.test(path))
    .forEach(remove);

  const files = ownFiles(site);
  const text = files
    .filter((path) => TEXT.test(path))
    .map((path) => readFileSync(join(site, path), "utf8"))
    .join("\n");
  files
    .filter((path) => path.startsWith("_next/") && !text.includes(path.split("/").slice(-2).join("/")))
    .forEach(remove);
}

/** Puts a `.gz` beside each text file. Browsers ask for Brotli only over https, which a classroom's laptop lacks. */
export function compress(site: string): void {
  for (const path of ownFiles(site).filter((each) => TEXT.test(each) || /\.(mjs|wasm)$/.test(each))) {
    writeFileSync(join(site, `${path}.gz`), gzipSync(readFileSync(join(site, path)), { level: 9 }));
  }
}
