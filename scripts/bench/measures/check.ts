import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { positionKey } from "../../../lib/game/position.ts";
import { examine } from "../../../lib/players/examiner.ts";
import { bestMoves } from "../../../lib/solver/solver.ts";
import { ROOT } from "../../run.mjs";
import { interleave, type Measure, type Row } from "../harness.ts";

const CLASS_SIZE = 30;

/** Players that look their answers up, so that the time is the marking's and not their own thinking. */
function players(): { name: string; program: string; file: string; text: string }[] {
  const { met } = examine((position) => bestMoves(position).slice(0, 1));
  const answers = met.map((position) => `${positionKey(position)}${bestMoves(position)[0]}`).join(" ");
  const table = JSON.stringify(answers.toUpperCase());
  // The interpreter itself: `python3` may be a slow wrapper, which would flatter the ratio.
  const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
  if (python.status !== 0) console.error("python3 is not installed, so only Node is measured.");
  return [
    {
      name: "Node",
      program: process.execPath,
      file: "player.cjs",
      text: `const table = new Map(${table}.split(" ").map((row) => [row.slice(0, 10), row[10]]));
        const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
        console.log(lines.map((line) => table.get(line.replace(" ", ""))).join("\\n"));`,
    },
    {
      name: "Python",
      program: python.status === 0 ? python.stdout.trim() : "",
      file: "player.py",
      text: `import sys\ntable = {row[:10]: row[10] for row in ${table}.split()}\nfor line in sys.stdin: print(table[line[:9] + line[10]])`,
    },
  ].filter(({ program }) => program !== "");
}

function timed(program: string, args: readonly string[]): number {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} failed: ${stdout}${stderr}`);
  return performance.now() - began;
}

export const measure: Measure = async () => {
  const folder = mkdtempSync(join(tmpdir(), "players-"));
  const empty = join(folder, "empty");
  writeFileSync(empty, "");
  const rows: Row[] = [];
  try {
    for (const { name, program, file, text } of players()) {
      const files = Array<string>(CLASS_SIZE).fill(join(folder, file));
      writeFileSync(join(folder, file), text);
      const call = [join(ROOT, "cli", "eight-lines.mjs"), "check", "--run", program, ...files];
      const times = await interleave(
        3,
        async () => timed(process.execPath, call) / CLASS_SIZE,
        async () => files.reduce((sum) => sum + timed(program, [empty]), 0) / CLASS_SIZE,
      );
      const note = `Mean over a class of ${CLASS_SIZE}, against a bare start`;
      rows.push({ name: `Marking a ${name} player`, unit: "ms", ...times, target: { atMost: 12 }, note });
    }
    return rows;
  } finally {
    rmSync(folder, { recursive: true });
  }
};
