import { readFileSync } from "node:fs";
import { alertIn, button, expect, expectAccessible, open, square, test } from "./fixtures.ts";
import { chooseFile, downloaded, storedText } from "./stored.ts";

const KEY = "eight-lines:progress";
const FILE = readFileSync(new URL("../fixtures/progress-v1.json", import.meta.url), "utf8");
const link = (page, name) => page.getByRole("main").getByRole("link", { name });
const exported = async (page) => JSON.parse(await downloaded(page, "Export"));

async function openWith(page, text, path) {
  await open(page, "/progress/");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
  await open(page, path);
}

const BLOCK = "/puzzles/?position=XX--O----&turn=o";

test("home offers the first lesson to a newcomer, and the next step after that", async ({ page }) => {
  await open(page, "/");
  await expect(link(page, "Start the first lesson")).toHaveAttribute("href", "/learn/rules/");
  await openWith(page, FILE, "/");
  await expect(link(page, "Next lesson")).toHaveAttribute("href", "/learn/take-the-win/");
  await link(page, "Your progress").click();
  await expect(link(page, "Random 1 won, 0 drawn, 0 lost")).toBeVisible();
  await expect(link(page, "Take the win Mastered")).toBeVisible();
  await expectAccessible(page);
});

test("progress is imported, exported and reset, and a bad file changes nothing", async ({ page }) => {
  await open(page, "/progress/");
  await chooseFile(page, Buffer.from(`\ufeff${FILE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await button(page, "Yes, import").click();
  await expect(page.getByText("Imported the progress of two learners.")).toBeVisible();
  for (const [text, why] of [
    [FILE.slice(0, 300), "cut short"],
    [FILE.padEnd(16_000_001), "over 16 MB"],
  ]) {
    await chooseFile(page, text);
    await expect(alertIn(page)).toContainText(why);
  }
  expect(await exported(page)).toMatchObject({ ...JSON.parse(FILE), version: 2 });

  await button(page, "Reset progress").click();
  await expect(page.getByRole("dialog").getByRole("button", { name: "No, keep it" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Reset progress")).toBeFocused();
  expect(await exported(page)).toMatchObject({ ...JSON.parse(FILE), version: 2 });
  await button(page, "Reset progress").click();
  await button(page, "Yes, erase").click();
  expect((await exported(page)).learners.map((each) => each.lessons)).toEqual([[], ["rules"]]);
});

test("learners share a device under nicknames, which a single learner never sees", async ({ page }) => {
  await open(page, BLOCK);
  await square(page, 3).click();
  await open(page, "/progress/");
  await expect(page.getByRole("radiogroup")).toHaveCount(0);
  await expect(page.getByLabel("Nickname")).toBeHidden();
  await page.getByText("Share this device").click();
  await page.getByLabel("Nickname").fill("<i>Owl</i>");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>Owl</i>’s progress");
  await expect(link(page, "Block Not started").first()).toBeVisible();
  await page.getByRole("radio", { name: "First learner" }).check();
  await expect(link(page, "Block 1 of the last 1")).toBeVisible();
});

test("two tabs do not overwrite each other", async ({ page, context }) => {
  const [other, watcher] = [await context.newPage(), await context.newPage()];
  await open(page, BLOCK);
  await open(other, "/puzzles/?theme=win&position=XX-OO----&turn=x");
  await open(watcher, "/progress/");
  await square(page, 3).click();
  await expect(link(watcher, "Block 1 of the last 1")).toBeVisible();
  await square(other, 3).click();
  await expect(link(watcher, "Take the win 1 of the last 1")).toBeVisible();
  await expect(link(watcher, "Block 1 of the last 1")).toBeVisible();
});

test("damaged data is set aside, and can be downloaded", async ({ page }) => {
  await openWith(page, FILE.slice(0, 99), BLOCK);
  await square(page, 3).click();
  await expect(page.getByText("It has been set aside")).toBeVisible();
  await page.getByRole("link", { name: "See what you can do" }).click();
  await expect(link(page, "Block 1 of the last 1")).toBeVisible();
  expect(await downloaded(page, "Download the set-aside data")).toBe(FILE.slice(0, 99));
});

test("a newer version's data is never overwritten", async ({ page }) => {
  const newer = FILE.replace('"version": 1', '"version": 2');
  await openWith(page, newer, BLOCK);
  await square(page, 3).click();
  await expect(page.getByText("saved by a newer version")).toBeVisible();
  expect(await storedText(page, "progress")).toBe(newer);
  await page.getByRole("link", { name: "See what you can do" }).click();
  await button(page, "Keep it aside and start saving afresh").click();
  expect(await storedText(page, "set-aside:1")).toBe(newer);
});
