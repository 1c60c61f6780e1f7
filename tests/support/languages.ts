import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../../scripts/run.mjs";

export const LANGUAGES = readdirSync(join(ROOT, "messages"));

/** A module of the source as that language's build has it. Plain imports are English. */
export async function importIn(language, path) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, path)],
    bundle: true,
    write: false,
    format: "esm",
    alias: { "#messages": join(ROOT, ".messages", language) },
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
