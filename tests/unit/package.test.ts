import { readFileSync } from "node:fs";
import semver from "semver";
import { expect, test } from "vitest";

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
