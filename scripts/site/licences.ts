import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../run.mjs";
import { RUNTIME_ENTRIES } from "./settings.mjs";

/** What Next puts into every page of its own accord, which no import of ours names. */
const FRAMEWORK = [
  "next",
  "@swc/helpers",
  ...["react", "react-dom", "react-server-dom-turbopack", "scheduler", "process"].map(
    (name) => `next/dist/compiled/${name}`,
  ),
].map((name) => `node_modules/${name}`);

const SERVER_ONLY = `send negotiator mime-types encoding-sniffer open p-limit tinyglobby
  socket.io @socket.io/redis-adapter ioredis rate-limiter-flexible`.split(/\s+/);

const TYPEFACE = `The typeface: a modified version of Atkinson Hyperlegible Next

It has the Latin letters only, and no slash through its zero. Its authors did not make or endorse
that change. The modified version is under the same licence.`;

const read = (...path: string[]): string => readFileSync(join(ROOT, ...path), "utf8");

/** The folder of each package whose code is reached from the browser's modules, the service worker or the command. */
async function bundledPackages(language: string): Promise<string[]> {
  const inBrowser = ["app", "components"]
    .flatMap((top) =>
      readdirSync(join(ROOT, top), { recursive: true, encoding: "utf8" }).map((name) => join(top, name)),
    )
    .filter((path) => /\.tsx?$/.test(path))
    .filter((path) => path.endsWith(".worker.ts") || /^"use client"/m.test(read(path)));
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [...inBrowser, ...RUNTIME_ENTRIES, "cli/main.ts", "scripts/site/service-worker.ts"],
    outdir: "unwritten",
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    // The server's libraries are installed beside the command, with their own licences.
    // Pyodide's package has no licence file, so its notice is kept here.
    external: ["pyodide", "next", "react", "react-dom", "*.css", ...SERVER_ONLY],
    // A page gets the browser's build of a package, with none of what it needs under Node.
    conditions: ["browser"],
    mainFields: ["browser", "module", "main"],
    alias: { "#messages": join(ROOT, ".messages", language) },
    logLevel: "error",
  });
  return Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
}

function noticeOf(folder: string): string {
  const name = folder.replace(/^.*(node_modules|compiled)\//, "");
  const files = readdirSync(join(ROOT, folder)).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to pass on.`);
  return [name, ...files.map((file) => read(folder, file).trim())].join("\n\n");
}

/** The notices that must travel with the site and the command, in their authors' own words. */
export async function licences(language: string): Promise<string> {
  const folders = new Set([...FRAMEWORK, ...(await bundledPackages(language)).sort()]);
  const sections = [
    "Eight Lines includes the following work by other people.",
    `${TYPEFACE}\n\n${read("app", "typeface-licence.txt").trim()}`,
    read("scripts", "site", "python-licences.txt").trim(),
    ...[...folders].map(noticeOf),
  ];
  // The mark at the start says UTF-8 where the host does not.
  return `\uFEFF${sections.join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
