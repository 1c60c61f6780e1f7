import { ensureInstalled } from "./install.mjs";
import { build } from "./site.mjs";

// During `prepare`, npm has just installed everything, and installing again would pull the rug.
if (process.env.npm_lifecycle_event !== "prepare") ensureInstalled();
build(process.argv.slice(2));
