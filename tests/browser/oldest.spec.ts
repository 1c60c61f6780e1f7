import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Linter } from "eslint";
import stylelint from "stylelint";
import { OLDEST_BROWSERS } from "../../scripts/oldest-browsers.mjs";
import { ownFiles } from "../../scripts/site/files.ts";
import { expect, open, SITE, SLOW, test } from "./fixtures.ts";

const read = (name) => readFileSync(join(SITE, name), "utf8");
const built = (ending) => readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith(ending));

/** Newer things that the libraries name, but test for first or use only if the server offers them. */
const HARMLESS = [/typeof""\.isWellFormed\?/, /try\{this\._transport=new WebTransport/];

function tooNew(code) {
  const lines = code.split("\n");
  return new Linter()
    .verify(code, { ...OLDEST_BROWSERS, linterOptions: { noInlineConfig: true } }, "built.js")
    .filter(({ severity }) => severity === 2)
    .map(
      ({ message, line, column }) =>
        `${message} ${lines[line - 1].slice(Math.max(0, column - 60), column + 60)}`,
    );
}

test("every built script suits the oldest browsers", SLOW, () => {
  test.slow();
  for (const code of [
    "class A{static{}}",
    "/(?<=a)b/",
    'RegExp("(?<!a)b")',
    "a.toSorted()",
    "new OffscreenCanvas",
  ])
    expect(tooNew(code), code).not.toEqual([]);

  const home = read("index.html");
  // The languages differ only in their words.
  const scripts = ownFiles(SITE).filter((name) => name.endsWith(".js"));
  expect(scripts).toContain("sw.js");
  const inline = [...home.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) => code);
  const found = [...scripts.map(read), ...inline].flatMap((code) => [
    ...tooNew(code),
    // A pattern put together as the script runs is hidden from ESLint.
    ...(code.match(/.{0,40}\(\?<[=!].{0,40}/g) ?? []),
  ]);
  expect(found.filter((each) => !HARMLESS.some((known) => known.test(each)))).toEqual([]);
});

test("every built style sheet suits the oldest browsers", SLOW, async () => {
  const problems = async (code) =>
    (await stylelint.lint({ code, codeFilename: "built.css" })).results[0].warnings.map(({ text }) => text);
  for (const code of ["a:has(b){top:0}", "a{top:1svh}", "a{color:color-mix(in srgb,red,tan)}"])
    expect(await problems(code), code).not.toEqual([]);

  expect(built(".css").length).toBeGreaterThan(0);
  // A sheet may use what it has first asked about.
  const sheets = built(".css").map((name) =>
    read(name).replace(/@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}/g, ""),
  );
  expect(await problems(sheets.join("\n"))).toEqual([]);
});

test(
  "a browser that is too old, or has scripts off, is told so",
  SLOW,
  async ({ page, browser, baseURL }) => {
    await open(page, "/play/");
    await expect(page.getByText("too old")).toBeHidden();

    const visit = async (options, prepare = () => {}) => {
      const other = await browser.newPage({ baseURL, serviceWorkers: "block", ...options });
      await other.addInitScript(prepare);
      await other.goto("/play/");
      const words = await other.locator("body").innerText();
      await other.close();
      return words;
    };
    expect(await visit({ javaScriptEnabled: false })).toMatch(/^The games and puzzles need JavaScript/);
    expect(await visit({ userAgent: "Mozilla/5.0 Chrome/102.0.0.0" })).toMatch(/^This browser is too old/);
    expect(await visit({}, () => delete window.structuredClone)).toMatch(/^This browser is too old/);
  },
);
