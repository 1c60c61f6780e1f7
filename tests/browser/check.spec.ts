// These need the built command, not a browser.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { hasLine, put } from "../support/naive.ts";
import { oneLine, ROOT, run, start } from "./command.ts";
import { SLOW } from "./fixtures.ts";

const NODE = ["--run", process.execPath];
const RULES = `const { answer, asked, free, naive, safe, sound, wins } = require(${JSON.stringify(`${ROOT}/tests/fixtures/players/rules.cjs`)}); const fs = require("fs");`;
const COUNT = `fs.appendFileSync(original + ".starts", "."); const starts = fs.statSync(original + ".starts").size;`;

function saved(name, text) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const path = `${test.info().outputDir}/${name}`;
  writeFileSync(path, text);
  return path;
}
/** A program runs on a copy, so it is told where its `original` is, to leave signs for the test. */
const player = (name, code) =>
  saved(
    `${name}.cjs`,
    `${RULES} const original = ${JSON.stringify(`${test.info().outputDir}/${name}.cjs`)};\n${code}`,
  );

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

test("proves a sound player, asking only what its own play reaches, a hundred times", SLOW, async () => {
  // `sound` has no answer where every move loses.
  const file = player(
    "my player",
    `fs.appendFileSync(original + ".asked", "");
    answer((b, m) => (b + m === "X---O---XO" && fs.appendFileSync(original + ".asked", "."), sound(b, m)));`,
  );
  expect(await marked([...NODE, file])).toMatchObject({
    status: 0,
    all: [
      {
        file,
        verdict: "unbeatable",
        proved: true,
        varies: null,
        missedWin: null,
        rung: "unbeatable",
        timesAsked: 100,
        message: expect.stringContaining("asked 100 times"),
      },
    ],
  });
  expect(readFileSync(`${file}.asked`, "utf8")).toHaveLength(100);
});

test("draws a shortest lost game with its reason, as text that a terminal will not obey", async () => {
  const files = [
    player("na\u001b[2J\u202eive", "answer(naive)"),
    player("loud", `console.log("\\x1b[31m\\x9b")`),
  ];
  const { stdout, status } = await run(["check", ...NODE, ...files]);
  expect(status).toBe(1);
  expect(stdout).toContain(
    "na\\u001b[2J\\u202eive.cjs: beatable. As O, going second, it loses when the squares played are 1, 5, 8, 3, 7, 9, 4.",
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
    "exit status 49": "process.exit(49)",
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
    const files = [
      player("memory", "let n = 0; answer((b, m) => wins(b, m)[0] ?? safe(b, m)[n++ % safe(b, m).length])"),
      player("each-start", `${COUNT} answer((b, m) => b === "---------" && starts === 6 ? 2 : sound(b, m))`),
      player("lazy", "answer((b, m) => safe(b, m)[0])"),
    ];
    const [memory, eachStart, lazy] = (await marked([...NODE, ...files])).all;
    expect(memory).toMatchObject({
      verdict: "not-proved",
      proved: false,
      message: expect.stringContaining("answers that were not seen"),
    });
    expect(eachStart).toMatchObject({ proved: false, varies: { position: "---------", squares: [2, 5] } });
    expect((await marked([...NODE, files[1], files[0]])).status).toBe(1);
    const { position, turn, square } = lazy.missedWin;
    expect([lazy.proved, hasLine(put(position, square, turn), turn)]).toEqual([true, false]);

    const onlyX = player("only-x", `answer((b, m) => b === "---------" && m === "O" ? 0 : sound(b, m))`);
    expect((await marked([...NODE, onlyX])).all[0].message).toContain("--first x");
    expect((await marked([...NODE, "--first", "x", onlyX])).status).toBe(0);
  },
);

test(
  "catches a one-in-five blunder on one board, whether it is drawn at each asking or at each start",
  SLOW,
  async () => {
    const blunders = (square) =>
      `answer((b, m) => b + m === "X---O---XO" ? ${square} : sound(b, m) ?? free(b)[0])`;
    const files = [
      player("often", blunders("[2, 4, 6, 8, 3][Math.floor(Math.random() * 5)]")),
      // Its twentieth start stands for an unlucky draw.
      player("seldom", `/* random */ ${COUNT} ${blunders("starts === 20 ? 3 : 2")}`),
    ];
    const found = { verdict: "beatable", rung: "blocks", mistake: { position: "X---O---X", square: 3 } };
    expect((await marked([...NODE, ...files])).all).toMatchObject([found, found]);
  },
);

test("says when a player loses only the games that O starts", SLOW, async () => {
  const counted = `answer((b, m) => (m === "X") === (free(b).length % 2 === 1) ? sound(b, m) : free(b)[0])`;
  const [assumes, loses] = (
    await marked([...NODE, player("assumes", counted), player("loses", "answer(naive)")])
  ).all;
  expect(assumes).toMatchObject({
    verdict: "beatable",
    message: expect.stringMatching(/only games that O starts.*--first x/),
  });
  expect(loses.message).not.toContain("--first x");
});

test(
  "expands a pattern itself, and marks each file as it was before any ran, with the module that it names",
  SLOW,
  async () => {
    const folder = "9B (2)";
    mkdirSync(`${test.info().outputDir}/${folder}`, { recursive: true });
    const last = `${test.info().outputDir}/${folder}/z.cjs`;
    const overwrite = `fs.writeFileSync(${JSON.stringify(last)}, ""); fs.writeFileSync("z.cjs", ""); answer(naive)`;
    const files = ["a", "b", "c", "d"].map((name) => player(`${folder}/${name}`, overwrite));
    saved(`${folder}/order.json`, "[5]");
    player(`${folder}/z`, `require("./order"); answer(sound)`);
    expect((await marked([...NODE, `${test.info().outputDir}/${folder}/*.cjs`])).all).toMatchObject([
      ...files.map((file) => ({ file, verdict: "beatable" })),
      { file: last, verdict: "unbeatable" },
    ]);
  },
);

test("leaves no process behind, after an exit, a hang or Ctrl+C", SLOW, async () => {
  const parent = (name, rest) =>
    player(
      name,
      `const child = require("child_process").spawn("sleep", ["60"], { stdio: "inherit" }); child.unref();
       fs.writeFileSync(original + ".new", process.pid + " " + child.pid); fs.renameSync(original + ".new", original + ".pids"); ${rest}`,
    );
  const files = [parent("exits", ""), parent("hangs", "for (;;);"), parent("interrupted", "for (;;);")];
  expect((await marked([...NODE, "--timeout", "2", files[0], files[1]])).all).toMatchObject([
    { message: expect.stringContaining("no answers") },
    { verdict: "broken", message: expect.stringMatching(/ran out of time.*--timeout/) },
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
  // As Windows's python3 does until Python is installed.
  const standIn = saved("python3", "#!/bin/sh\necho Python was not found >&2\nexit 9009");
  chmodSync(standIn, 0o755);
  for (const args of [
    [],
    ["--run", "no-such-program", file],
    ["--first", "z", file],
    ["--timeout", "0", file],
    ["--jsno", file],
    [...NODE, `${test.info().outputDir}/*.py`],
    ["--run", standIn, file, file, file],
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
  test(`the ${language} starter in the docs is a player`, SLOW, async () => {
    const docs = readFileSync(`${ROOT}/docs/command.md`, "utf8")
      .split(`\`\`\`${language}\n`)[1]
      .split("```")[0];
    const isAbsent = spawnSync(program, ["--version"]).status !== 0;
    if (isAbsent) console.warn(`${program} is not installed, so its starter was not run.`);
    test.skip(isAbsent, `${program} is not installed`);
    const [{ verdict, game }] = (await marked(["--run", program, saved(name, docs)])).all;
    expect([verdict, game.moves.length]).toEqual(["beatable", 5]);
  });
}
