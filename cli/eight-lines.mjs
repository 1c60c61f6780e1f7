#!/usr/bin/env node
// Plain JavaScript, so that it can speak up when the install skipped the build.
import { existsSync } from "node:fs";

const main = new URL("../dist/start.js", import.meta.url);
if (existsSync(main)) {
  await import(main.href);
} else {
  console.error(
    "Eight Lines has not been built. In a clone, run `npm start`. Otherwise install it again without --ignore-scripts.",
  );
  process.exitCode = 1;
}
