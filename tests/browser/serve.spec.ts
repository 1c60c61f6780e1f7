// These need the built site and command, not a browser.
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { test as base, expect } from "@playwright/test";
import { listen, siteServer } from "../../cli/server.ts";
import { oneLine, ROOT, run, start } from "./command.ts";
import { SLOW } from "./fixtures.ts";

const test = base.extend({
  port: async ({}, provide) => {
    const { child, printed, finished } = start(["--port", "0"]);
    await expect.poll(() => printed.stdout).toMatch(/^Eight Lines is at http:\/\/127\.0\.0\.1:\d+\/\n/);
    await provide(/:(\d+)\//.exec(printed.stdout)[1]);
    child.kill();
    expect((await finished).stderr).toBe("");
  },
});

/** Unlike fetch, this sends the path exactly as written. */
async function ask(port, path) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, agent: false }), "response");
  return { status: response.statusCode, body: await text(response) };
}

test("serves the site at the address that it prints", async ({ port }) => {
  expect(await ask(port, "/")).toEqual({ status: 200, body: expect.stringContaining("Eight Lines") });
  expect(await ask(port, "/explore/?moves=15")).toEqual({
    status: 200,
    body: expect.stringContaining("data-square"),
  });
  expect((await fetch(`http://127.0.0.1:${port}/`, { method: "POST" })).status).toBe(405);
});

test("hands out nothing from outside the site, and survives a garbled path", async ({ port }) => {
  const notFound = await ask(port, "/nowhere/");
  expect(notFound).toEqual({ status: 404, body: expect.stringContaining("Eight Lines") });
  for (const path of [
    "/package.json",
    "/../package.json",
    "/%2e%2e/package.json",
    "/..%2fdist/en/main.js",
    "/..%5cpackage.json",
    "/%",
    "/%00",
  ]) {
    expect(await ask(port, path), path).toEqual(notFound);
  }
  expect((await ask(port, "/")).status).toBe(200);
});

test("a busy port gets one line that says what to do", SLOW, async ({ port }) => {
  const { status, stderr } = await run(["--port", port]);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^Port ${port} is already in use.*--port.*\n$`));
});

test("a bad flag is a wrong call", SLOW, async () => {
  for (const [args, cause] of [
    [["--port", "eighty"], "0 to 65535"],
    [["--port", "65536"], "0 to 65535"],
    [["--port"], "--port"],
    [["--host", ""], "needs an address"],
    [["--prot", "80"], "--prot"],
  ]) {
    const result = await run(args);
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
    expect(result.stderr).toMatch(oneLine);
  }
});

test("a missing build is explained, and solve does not need the site", SLOW, async ({}, info) => {
  const copy = (path) => cpSync(`${ROOT}/${path}`, info.outputPath(path), { recursive: true });
  const unbuilt = {
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^.* not been built.*npm start.*\n$/),
  };
  copy("cli/eight-lines.mjs");
  expect(await run(["--port", "0"], "", info.outputDir)).toEqual(unbuilt);

  copy("dist");
  copy("package.json");
  expect(await run(["--port", "0"], "", info.outputDir)).toEqual(unbuilt);
  expect((await run(["solve", "X--------"], "", info.outputDir)).status).toBe(0);
});

test("sends what the build compressed, and any range, good or bad", SLOW, async ({ port }) => {
  const home = readFileSync(`${ROOT}/out/index.html`, "utf8");
  const fetched = (headers) => fetch(`http://127.0.0.1:${port}/`, { headers });
  for (const [accepted, encoding] of [
    ["br, gzip", "gzip"],
    ["gzip;q=0", null],
  ]) {
    const response = await fetched({ "Accept-Encoding": accepted });
    expect(response.headers.get("Content-Encoding")).toBe(encoding);
    expect(response.headers.get("Vary")).toBe("Accept-Encoding");
    expect(await response.text()).toBe(home);
  }
  for (const range of ["bytes=10-5", "bytes=99999999-"]) expect((await fetched({ range })).status).toBe(416);
  expect(await (await fetched({ range: "bytes=2-8", "Accept-Encoding": "gzip" })).text()).toBe("DOCTYPE");
  expect(await (await fetched({ range: "nonsense" })).text()).toBe(home);
});

test("a file that vanishes is not found, in the words of the site that it was in", SLOW, async ({}, info) => {
  mkdirSync(info.outputPath("es"));
  for (const name of ["index.html", "404.html", "a.js", "a.js.gz", "b.js", "b.js.gz", "es/404.html"])
    writeFileSync(info.outputPath(name), name);
  const server = siteServer(info.outputDir).unref();
  const port = await listen(server, "127.0.0.1", 0);
  for (const name of ["a.js", "b.js.gz"]) rmSync(info.outputPath(name));
  expect(await ask(port, "/a.js")).toEqual({ status: 404, body: "404.html" });
  expect(await (await fetch(`http://127.0.0.1:${port}/b.js`)).text()).toBe("b.js");
  expect(await ask(port, "/es/a.js")).toEqual({ status: 404, body: "es/404.html" });
  server.close();
});

test("the licences of the typeface and of the bundled libraries are a link away", SLOW, async ({ port }) => {
  expect((await ask(port, "/teach/")).body).toContain('href="/licences.txt"');
  const { body } = await ask(port, "/licences.txt");
  expect(body).toContain(readFileSync(`${ROOT}/app/typeface-licence.txt`, "utf8").trim());
  for (const name of [
    "next",
    "react-dom",
    "d3-zoom",
    "d3-color",
    "valibot",
    "ts-fsrs",
    "icu-minify",
    "uqr",
    "serwist",
  ])
    expect(body).toContain(`=\n${name}\n`);
});
