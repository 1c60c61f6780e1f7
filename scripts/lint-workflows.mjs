import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, onPath, ROOT } from "./run.mjs";

const FOLDER = join(ROOT, "node_modules", ".cache", "actionlint");
const INSTALLED = join(FOLDER, "bin", "actionlint");

/**
 * Its makers publish none on npm, and Debian has none, so it comes from conda-forge.
 * @returns {string | undefined}
 */
function findActionlint() {
  const own = onPath("actionlint");
  if (own) return own;
  if (!existsSync(INSTALLED) && onPath("micromamba")) {
    const args = ["create", "--yes", "--quiet", "--prefix", FOLDER, "--channel", "conda-forge", "actionlint"];
    if (!attempt("micromamba", args)) fail("actionlint could not be installed.");
  }
  return existsSync(INSTALLED) ? INSTALLED : undefined;
}

const actionlint = findActionlint();
if (!actionlint) console.warn("The workflow was not checked. For that, install actionlint or micromamba.");
else if (!attempt(actionlint, [".github/workflows/pages.yml"])) fail("The workflow has faults: see above.");
