// Builds what the pages for programs fetch: the editor, each language's worker, and Python itself.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../run.mjs";
import { RUNTIME, RUNTIME_ENTRIES, RUNTIME_LIST } from "./settings.mjs";

const SOURCES = join(ROOT, "components", "code", "runtime");
const PYODIDE = join(ROOT, "node_modules", "pyodide");
const TARGET = join(ROOT, "public", RUNTIME);

const modules = readdirSync(SOURCES).filter((name) => name.endsWith(".py"));
const lock = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8")) as object;
const { outputFiles } = await build({
  absWorkingDir: ROOT,
  entryPoints: RUNTIME_ENTRIES,
  outdir: TARGET,
  outExtension: { ".js": ".mjs" },
  write: false,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["safari15.4", "chrome103", "firefox115"],
  external: ["node:*", "ws"],
  define: {
    HARNESS: JSON.stringify(
      Object.fromEntries(modules.map((name) => [name, readFileSync(join(SOURCES, name), "utf8")])),
    ),
    // Only the standard library is served.
    LOCK_FILE: JSON.stringify(JSON.stringify({ ...lock, packages: {} })),
  },
});

const files: [string, Uint8Array][] = [
  ...outputFiles.map(({ path, contents }): [string, Uint8Array] => [path.slice(TARGET.length + 1), contents]),
  ...["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"].map((name): [string, Uint8Array] => [
    name,
    readFileSync(join(PYODIDE, name)),
  ]),
];

rmSync(TARGET, { recursive: true, force: true });
mkdirSync(TARGET, { recursive: true });
const list = files.map(([name, bytes]) => {
  const hash = createHash("sha256").update(bytes).digest();
  const file = `${hash.toString("hex", 0, 6)}-${name}`;
  writeFileSync(join(TARGET, file), bytes);
  return [name, { file, size: bytes.length, integrity: `sha256-${hash.toString("base64")}` }];
});
writeFileSync(RUNTIME_LIST, JSON.stringify(Object.fromEntries(list)));
