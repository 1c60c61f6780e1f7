// These need the built command, not a browser.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { oneLine, ROOT, run, start } from "./command.ts";
import { SLOW } from "./fixtures.ts";

const objects = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const solved = async (args, input?) => objects(await run(["solve", "--json", ...args], input))[0];

test("prints the board, the result and every move with its reason", async () => {
  const { status, stdout, stderr } = await run(["solve", "XX--O----"]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain(" X | X | 3\n");
  expect(stdout).toMatch(/^3 +top right +Best move: draws\n +That blocks the top row\./m);
  expect(stdout.match(/^\d/gm)).toHaveLength(6);
});

test("--json matches the example in the docs", SLOW, async () => {
  const example = JSON.parse(/```json\n([^`]+)```/.exec(readFileSync(`${ROOT}/docs/command.md`, "utf8"))[1]);
  const answer = await solved(["XX--O----"]);
  expect({ ...answer, moves: answer.moves.slice(0, 1) }).toEqual(example);
});

test("an argument is text even with leading dashes, or split by the shell", SLOW, async () => {
  for (const [args, position, turn] of [
    [["----O--XX"], "----O--XX", "O"],
    [["--xo-----", "--turn", "o"], "--XO-----", "O"],
    [["--turn=O", "---------"], "---------", "O"],
    [["--", "-X-------"], "-X-------", "O"],
    [["-1 0 0 0 1 0 0 0 1"], "O---X---X", "O"],
    [["XX-OO----", "o"], "XX-OO----", "O"],
    [["1", "5", "2"], "XX--O----", "O"],
  ]) {
    expect(await solved(args), args.join(" ")).toMatchObject({ position, turn });
  }
});

test("files saved on Windows read the same, from a file or a pipe", SLOW, async ({}, info) => {
  const text = "Homework\r\n\r\n❌❌⬜\r\n⬜⭕⬜\r\n⬜⬜⬜\r\n";
  const wide = () => Buffer.from(`\ufeff${text}`, "utf16le");
  const expected = await solved(["XX--O----"]);
  for (const bytes of [Buffer.from(`\ufeff${text}`), wide(), wide().swap16()]) {
    writeFileSync(info.outputPath("board.txt"), bytes);
    expect(await solved(["--file", info.outputPath("board.txt")])).toEqual(expected);
    expect(await solved([], bytes)).toEqual(expected);
  }
});

test("--each-line numbers its answers, skips blank lines and goes on after a bad one", SLOW, async () => {
  const input = `\ufeffXX-OO---- o\r\n\r\nXXXOOO---\r\n  \r\n${"X".repeat(200_000)}\r\nXOXOXOXOX`;
  const json = await run(["solve", "--each-line", "--json"], Buffer.from(input, "utf16le"));
  expect([json.status, json.stderr]).toEqual([1, ""]);
  expect(objects(json)).toMatchObject([
    { inputLine: 1, turn: "O", best: [6] },
    { inputLine: 3, error: { code: "play-after-win" } },
    { inputLine: 5, error: { code: "too-long" } },
    { inputLine: 6, turn: null, over: true, result: "X", plies: 0, moves: [] },
  ]);
  const plain = await run(["solve", "--each-line"], input);
  expect(plain.stdout.match(/^Line \d/gm)).toEqual(["Line 1", "Line 6"]);
  expect(plain.stderr).toMatch(/^Line 3: X and O both have a line.*\nLine 5: .*10,000.*\n$/);
});

test("--each-line passes over a title, a header and blank rows, but obeys what they say", SLOW, async () => {
  const sheet = await run(
    ["solve", "--each-line", "--json"],
    "Week 3;\n;\nPosition;Turn\nxx-oo----;O\n;;;;;;;;\n",
  );
  expect([sheet.status, objects(sheet)]).toMatchObject([
    0,
    [{ inputLine: 4, position: "XX-OO----", turn: "O" }],
  ]);
  expect(sheet.stderr).toMatch(/^Line 1 .* heading.\nLine 3 .* heading.\n$/);
  expect(objects(await run(["solve", "--each-line", "--json"], "O to move\nXX-OO----"))).toMatchObject([
    { turn: "O" },
  ]);
  expect(objects(await run(["solve", "--each-line", "--json"], "id,moves\n1,5 2\n2,5"))).toMatchObject([
    { position: "-O--X----" },
    { position: "----X----" },
  ]);
  expect(objects(await run(["solve", "--each-line", "--json"], "id,position\n1,absent\n2,5"))).toMatchObject([
    { inputLine: 2, error: { code: "unreadable" } },
    { inputLine: 3 },
  ]);
  expect((await run(["solve", "--each-line"], "hello")).status).toBe(1);
});

test("--each-line answers before the input ends, and stops quietly when its reader goes", SLOW, async () => {
  const { child, printed, finished } = start(["solve", "--each-line", "--json"]);
  child.stdin.write("XX--O----\n");
  await expect.poll(() => printed.stdout).toContain('"best":[3]');
  child.stdout.destroy();
  child.stdin.write("X--------\n".repeat(1000));
  expect(await finished).toMatchObject({ status: 0, stderr: "" });
});

test("too much text is refused without waiting for its end", SLOW, async () => {
  const { child, finished } = start(["solve", "--json"]);
  child.stdin.write("X".repeat(10_001));
  const result = await finished;
  expect([result.status, objects(result)]).toEqual([
    1,
    [{ error: { code: "too-long", message: expect.any(String) } }],
  ]);
});

test("a refusal exits with 1 and a wrong call with 2, each with one clear line", SLOW, async () => {
  for (const [args, status, cause] of [
    [["solve", "XXX-X---O"], 1, "X has three more marks than O"],
    [["solve", "XX--O----", "--turn", "x"], 1, "cannot be X’s turn"],
    [["solve", "--X-O"], 1, "nine squares"],
    [["solve"], 1, "no position"],
    [["solve", "--file", "no-such-file.txt"], 1, "no-such-file.txt: there is no such file"],
    [["solve", "--each-line", "--file", ROOT], 1, "it is a folder"],
    [["solve", "--jsno"], 2, "--jsno"],
    [["solve", "--file"], 2, "--file"],
    [["solve", "X--------", "--turn", "z"], 2, "x or o"],
    [["solve", "X--------", "--file", "a.txt"], 2, "not both"],
    [["XX--O----"], 2, "put solve before it"],
  ]) {
    const result = await run(args);
    expect(result, args.join(" ")).toEqual({ status, stdout: "", stderr: expect.stringContaining(cause) });
    expect(result.stderr).toMatch(oneLine);
  }
});

test("--help and --version", SLOW, async () => {
  const { version } = JSON.parse(readFileSync(`${ROOT}/package.json`, "utf8"));
  expect(await run(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  expect(await run(["solve", "--help"])).toEqual({
    status: 0,
    stdout: expect.stringContaining("--each-line"),
    stderr: "",
  });
});
