// These need the built command, not a browser.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { hasLine, put } from "../support/naive.ts";
import { oneLine, ROOT, run, start } from "./command.ts";
import { SLOW } from "./fixtures.ts";

const NODE = ["--run", process.execPath];
const RULES = `const { answer, asked, free, naive, safe, sound, wins } = require(${JSON.stringify(`${ROOT}/tests/fixtures/players/rules.cjs`)}); const fs = require("fs");`;

function saved(name, text) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const path = `${test.info().outputDir}/${name}`;
  writeFileSync(path, text);
  return path;
}
const player = (name, code) => saved(`${name}.cjs`, `${RULES}\n${code}`);

async function marked(args) {
  const { stdout, stderr, status } = await run(["check", "--json", ...args]);
  expect(stderr).toBe("");
  return {
    status,
    all: stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

/** A process that has ended but not been reaped does not count. */
function isRunning(pid) {
  if (existsSync("/proc/self")) {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    } catch {
      return false;
    }
  }
  return spawnSync("kill", ["-0", pid]).status === 0;
}

test("proves a sound player in six starts, asking only what its own play reaches", SLOW, async () => {
  // `sound` has no answer where every move loses.
  const file = player("my player", `fs.appendFileSync(__filename + ".starts", "."); answer(sound);`);
  expect(await marked([...NODE, file])).toMatchObject({
    status: 0,
    all: [{ file, verdict: "unbeatable", proved: true, varies: null, missedWin: null }],
  });
  expect(readFileSync(`${file}.starts`, "utf8")).toHaveLength(6);
});

test("draws a shortest lost game with its reason, as text that a terminal will not obey", async () => {
  const files = [
    player("na\u001b[2J\u202eive", "answer(naive)"),
    player("loud", `console.log("\\x1b[31m\\x9b")`),
  ];
  const { stdout, status } = await run(["check", ...NODE, ...files]);
  expect(status).toBe(1);
  expect(stdout).toContain(
    "na\\u001b[2J\\u202eive.cjs: beatable. As O, going second, it loses 1, 5, 8, 3, 7, 9, 4.",
  );
  expect(stdout).toContain("    X . .   x . .   x . .   x . O   x . o   x . o   x . o\n");
  expect(stdout).toMatch(/\* Move 4 loses the game: O takes top right\. .*fork/s);
  expect(stdout).toContain("loud.cjs: broken. It printed “\\u001b[31m\\u009b”");
  expect(stdout).not.toMatch(/[\u001b\u009b\u202e]/);
  expect((await marked([...NODE, files[0]])).all).toMatchObject([
    {
      file: files[0],
      game: { starter: "X", player: "O", moves: [1, 5, 8, 3, 7, 9, 4] },
      mistake: { move: 4, position: "X---O--X-", square: 3, reason: "forces-fork" },
    },
  ]);
});

test("names each cause, and goes on to the next file", SLOW, async () => {
  const cases = {
    "crashed.*TypeError: oops.*without an answer was “X-------- O”": `for (const [b, m] of asked()) { if (b[0] === "X") throw new TypeError("oops"); console.log(String(free(b)[0])); }`,
    "signal SIGKILL": `process.kill(process.pid, "SIGKILL")`,
    "flooded its output": `const more = () => process.stdout.write("5\\n".repeat(9999), more); more();`,
    "the prompt “Your move:”": `answer((b) => "Your move: " + free(b)[0])`,
    "“undefined”, which is not a square": `answer(() => "undefined")`,
    "square 5, which is taken\\.$": "answer(() => 5)",
    "from 0 to 8": "answer((b) => free(b)[0] - 1)",
    "too few answers: 1 for 20": `console.log("5")`,
    "too many answers: 40 for 20": `answer((b) => "1\\n" + free(b)[0])`,
    "no answers": "",
  };
  const files = Object.values(cases).map((code, index) => player(`p${index}`, code));
  const untidy = `console.error("x".repeat(3e5)); process.stdout.write("\\ufeff"); answer((b, m) => " " + naive(b, m) + "\\r\\n\\r");`;
  const { all, status } = await marked([...NODE, "none.js", ...files, player("untidy", untidy)]);
  expect([status, all.pop().verdict]).toEqual([1, "beatable"]);
  expect(all).toMatchObject(
    ["no such file", ...Object.keys(cases)].map((cause) => ({
      verdict: "broken",
      message: expect.stringMatching(new RegExp(cause)),
    })),
  );
});

test(
  "says when answers differ or a win is passed over, and --first x leaves out O's starts",
  SLOW,
  async () => {
    const count = `fs.appendFileSync(__filename + ".starts", "."); const starts = fs.statSync(__filename + ".starts").size;`;
    const files = [
      player("memory", "let n = 0; answer((b, m) => wins(b, m)[0] ?? safe(b, m)[n++ % safe(b, m).length])"),
      player("each-start", `${count} answer((b, m) => b === "---------" && starts === 6 ? 2 : sound(b, m))`),
      player("lazy", "answer((b, m) => safe(b, m)[0])"),
    ];
    const [memory, eachStart, lazy] = (await marked([...NODE, ...files])).all;
    expect(memory).toMatchObject({
      verdict: "unbeatable",
      proved: false,
      message: expect.stringContaining("cannot be proved"),
    });
    expect(eachStart).toMatchObject({ proved: false, varies: { position: "---------", squares: [2, 5] } });
    expect(readFileSync(`${files[1]}.starts`, "utf8")).toHaveLength(10);
    const { position, turn, square } = lazy.missedWin;
    expect([lazy.proved, hasLine(put(position, square, turn), turn)]).toEqual([true, false]);

    const onlyX = player("only-x", `answer((b, m) => b === "---------" && m === "O" ? 0 : sound(b, m))`);
    expect((await marked([...NODE, onlyX])).status).toBe(1);
    expect((await marked([...NODE, "--first", "x", onlyX])).status).toBe(0);
  },
);

test("leaves no process behind, after an exit, a hang or Ctrl+C", SLOW, async () => {
  const parent = (name, rest) =>
    player(
      name,
      `const child = require("child_process").spawn("sleep", ["60"], { stdio: "inherit" }); child.unref();
       fs.writeFileSync(__filename + ".new", process.pid + " " + child.pid); fs.renameSync(__filename + ".new", __filename + ".pids"); ${rest}`,
    );
  const files = [parent("exits", ""), parent("hangs", "for (;;);"), parent("interrupted", "for (;;);")];
  expect((await marked([...NODE, "--timeout", "2", files[0], files[1]])).all).toMatchObject([
    { message: expect.stringContaining("no answers") },
    { verdict: "broken", message: expect.stringContaining("ran out of time") },
  ]);
  const { child, finished } = start(["check", ...NODE, files[2]]);
  await expect.poll(() => existsSync(`${files[2]}.pids`)).toBe(true);
  child.kill("SIGINT");
  await finished;
  expect(child.signalCode).toBe("SIGINT");
  const pids = files.flatMap((file) => readFileSync(`${file}.pids`, "utf8").split(" "));
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});

test("a wrong call gets one line and status 2, but a file may begin with a dash", SLOW, async () => {
  const file = player("-ana", "answer(naive)");
  for (const args of [
    [],
    ["--run", "no-such-program", file],
    ["--first", "z", file],
    ["--timeout", "0", file],
    ["--jsno", file],
  ])
    expect(await run(["check", ...args])).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(oneLine),
    });
  const call = [`${ROOT}/cli/eight-lines.mjs`, "check", ...NODE, "-ana.cjs"];
  const { stdout } = spawnSync(process.execPath, call, { cwd: test.info().outputDir, encoding: "utf8" });
  expect(stdout).toMatch(/^-ana\.cjs: beatable/);
});

for (const [language, program, name] of [
  ["js", process.execPath, "starter.cjs"],
  ["python", "python3", "starter.py"],
]) {
  test(`the ${language} starter in the docs and the computing plan is a player`, SLOW, async () => {
    const [docs, plan] = ["docs/command.md", "content/en/teach/computing.mdx"].map(
      (page) => readFileSync(`${ROOT}/${page}`, "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0],
    );
    expect(plan).toBe(docs);
    const isAbsent = spawnSync(program, ["--version"]).status !== 0;
    if (isAbsent) console.warn(`${program} is not installed, so its starter was not run.`);
    test.skip(isAbsent, `${program} is not installed`);
    const [{ verdict, game }] = (await marked(["--run", program, saved(name, docs)])).all;
    expect([verdict, game.moves.length]).toEqual(["beatable", 5]);
  });
}
