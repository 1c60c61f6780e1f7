// Bundles the command once for each language, with its compiled messages. Its dependencies are installed beside it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { ROOT } from "./run.mjs";
import { languageCodes, languagePath } from "./site/languages.mjs";

const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as {
  dependencies: object;
};

const [, , folder = join(ROOT, "dist")] = process.argv;
const languages = languageCodes();
const shared: BuildOptions = {
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  external: Object.keys(dependencies),
  define: { LANGUAGES: JSON.stringify(languages) },
};

await Promise.all([
  build({ ...shared, entryPoints: [join(ROOT, "cli", "start.ts")], outdir: folder }),
  ...languages.map((language) =>
    build({
      ...shared,
      entryPoints: [join(ROOT, "cli", "main.ts")],
      outdir: join(folder, language),
      splitting: true,
      alias: { "#messages": join(ROOT, ".messages", language) },
      define: { ...shared.define, LANGUAGE_PATH: JSON.stringify(languagePath(language)) },
    }),
  ),
]);
