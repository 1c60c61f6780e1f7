// Ruff, for the Python that runs in the sandbox and the build. With --write it formats instead.
import { readFileSync, writeFileSync } from "node:fs";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { globSync } from "tinyglobby";

const settings = { "line-length": 120, "target-version": "py313", lint: { select: ["E", "F", "B", "ANN"] } };
const ruff = new Workspace(settings, PositionEncoding.Utf16);

// The players in tests/fixtures are written as learners write, faults and all.
for (const file of globSync("{components,scripts}/**/*.py")) {
  const text = readFileSync(file, "utf8");
  if (process.argv.includes("--write")) {
    writeFileSync(file, ruff.format(text));
    continue;
  }
  for (const { code, message, start_location: at } of ruff.check(text)) {
    console.error(`${file}:${at.row} ${code} ${message}`);
    process.exitCode = 1;
  }
}
