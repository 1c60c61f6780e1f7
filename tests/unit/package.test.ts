import { readdirSync, readFileSync } from "node:fs";
import semver from "semver";
import { expect, test } from "vitest";
import { packPages, unpackPage } from "../../scripts/site/pack.ts";

const read = (path) => readFileSync(path, "utf8");

test("engines admits exactly the versions of Node that every locked package does", () => {
  // An optional package is for one platform, and npm skips it if it does not fit.
  const demands = Object.entries(JSON.parse(read("package-lock.json")).packages)
    .filter(([folder, { optional, engines }]) => folder !== "" && !optional && engines?.node)
    .map(([, { engines }]) => engines.node);
  const ranges = [...new Set(demands)];
  const versions = Array.from({ length: 15 * 30 }, (_, at) => `${18 + Math.floor(at / 30)}.${at % 30}.0`);
  const { engines } = JSON.parse(read("package.json"));
  expect(versions.filter((version) => semver.satisfies(version, engines.node))).toEqual(
    versions.filter((version) => ranges.every((range) => semver.satisfies(version, range))),
  );
});

test("the typeface reserves no name, which our modified version would have to give up", () => {
  const [copyright] = read("app/typeface-licence.txt").split("This Font Software");
  expect(copyright).toMatch(/^Copyright/);
  expect(copyright).not.toMatch(/reserved/i);
});

test("every part that loads on demand can be tried again", () => {
  const count = (text, pattern) => text.match(pattern)?.length ?? 0;
  const unguarded = readdirSync("components", { recursive: true })
    .filter((name) => name.endsWith(".tsx"))
    .filter((name) => {
      const text = read(`components/${name}`);
      return count(text, /\b(dynamic|lazy)\(/g) > count(text, /\borRetry\(/g);
    });
  expect(unguarded).toEqual([]);
});

test("packed pages come back exactly, and what they share is held once", () => {
  const pages = new Map([
    ["/a", '<p>é 🙂</p><script>"1\\n[\\"$\\"]"</script>'],
    ["/b", "<p>é 🙂</p>\n"],
  ]);
  const text = JSON.stringify(packPages(pages));
  for (const [path, html] of pages) expect(unpackPage(JSON.parse(text), path)).toBe(html);
  expect(text.split("🙂")).toHaveLength(2);
  expect(unpackPage(JSON.parse(text), "/c")).toBeUndefined();
});
