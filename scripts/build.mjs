import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureInstalled } from "./install.mjs";
import { fail, ROOT } from "./run.mjs";
import { build } from "./site.mjs";
import { siteSettings } from "./site/settings.mjs";

const NO_TOOLS = `Eight Lines cannot be built here, because npm left out its build tools, as it does for \`npm install -g\` from git.
In a clone, run these instead. The second makes a tarball that is already built:
  npm ci --ignore-scripts --include=dev
  npm pack
  npm install -g ./eight-lines-${process.env.npm_package_version}.tgz`;

// A wrong setting is refused before anything is installed.
siteSettings();
// During `prepare`, npm has just installed what it means to, and installing again would pull the rug.
if (process.env.npm_lifecycle_event !== "prepare") ensureInstalled();
else if (!existsSync(join(ROOT, "node_modules", "next"))) fail(NO_TOOLS);
build(process.argv.slice(2));
