import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";

const node = (args, settings, cwd?) =>
  spawnSync(process.execPath, args, { cwd, encoding: "utf8", env: { ...process.env, ...settings } });
const SHOW =
  'import("./scripts/site/settings.mjs").then((each) => console.log(JSON.stringify(each.siteSettings())))';
const settingsFor = (SITE_URL, BASE_PATH = "") => node(["-e", SHOW], { SITE_URL, BASE_PATH });

test.each([
  ["", "maths/", null, "/maths"],
  ["https://school.example", "", "https://school.example", ""],
  [" HTTPS://School.Example:443/Maths/eight-lines/ ", "", "https://school.example", "/Maths/eight-lines"],
  ["http://localhost:8080/maths/index.html", "maths", "http://localhost:8080", "/maths"],
])("SITE_URL “%s” with BASE_PATH “%s” gives the host and the folder", (address, folder, origin, sitePath) => {
  expect(JSON.parse(settingsFor(address, folder).stdout)).toMatchObject({ origin, sitePath });
});

test.each([
  ["school.example/maths", "", "whole address"],
  ["ftp://school.example", "", "whole address"],
  ["https://school.example/?a=1", "", "whole address"],
  ["https://me:secret@school.example/", "", "whole address"],
  ['https://a"b.example/', "", "whole address"],
  ["https://school.example/my maths/", "", "letters, digits and dashes"],
  ["https://school.example/a", "/b", "leave BASE_PATH out"],
])("SITE_URL “%s” with BASE_PATH “%s” is refused", (address, folder, advice) => {
  expect(settingsFor(address, folder)).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
});

test.each([
  [["4000"], { npm_config_port: "true" }, /--port.*PowerShell.*`node scripts\/start.mjs`/s],
  [["class"], { npm_config_open: "" }, /--no-open.*`node scripts\/start.mjs class`/s],
])("an option that npm kept for itself is not silently lost: %j", (args, trace, advice) => {
  expect(node(["scripts/start.mjs", ...args, "--version"], trace)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(advice),
  });
});

test("an install with no build tools says how to make the tarball", ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "eight-lines-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of ["scripts", "package.json"]) cpSync(path, join(folder, path), { recursive: true });
  const { status, stderr } = node(
    ["scripts/build.mjs"],
    { npm_lifecycle_event: "prepare", npm_package_version: "1.2.3" },
    folder,
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/npm pack\n +npm install -g .\/eight-lines-1.2.3.tgz\n$/);
});
