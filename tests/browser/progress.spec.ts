import { readFileSync } from "node:fs";
import progressWords from "#messages/progress";
import saveNoticeWords from "#messages/save-notice";
import {
  alertIn,
  boardText,
  button,
  expect,
  expectAccessible,
  expectBoard,
  open,
  playSquares,
  press,
  reload,
  SLOW,
  SMALL_PHONE,
  square,
  test,
} from "./fixtures.ts";
import { expectPlace, finishSet, goOn, solve } from "./solver.ts";
import { chooseFile, downloaded, fillStorage, storedRecord, storedText, switchLearner } from "./stored.ts";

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

test("two children share a phone: each has her own game, round and record, in every tab", async ({
  page,
  context,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await open(page, "/play/?opponent=friend");
  await playSquares(page, "14253");
  await open(page, "/progress/");
  await expect(page.getByLabel("Nickname")).toBeHidden();
  await page.getByText("Share this device").click();
  await page.getByLabel("Nickname").fill("first learner");
  await button(page, "Add a learner").evaluate((control) => control.scrollIntoView({ block: "end" }));
  await press(page, "Enter");
  await expect(alertIn(page)).toBeInViewport({ ratio: 0.9 });
  await page.getByLabel("Nickname").fill("<i>Bartholomew</i>");
  await press(page, "Enter");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("<i>Bartholomew</i>");

  const other = await context.newPage();
  await other.setViewportSize(SMALL_PHONE);
  await open(other, "/play/?opponent=friend");
  await expectBoard(other, "---------");
  await expect(other.getByRole("button", { name: "is learning" })).toBeInViewport({ ratio: 1 });
  expect((await other.getByRole("banner").boundingBox()).height).toBeLessThan(60);
  await open(other, "/puzzles/");
  await finishSet(other, [false]);
  const second = await boardText(other);
  await expect(link(page, "Take the win 1 of the last 1")).toBeVisible();

  await page.getByRole("radio", { name: "First learner" }).check();
  await expect(link(page, "Take the win Not started").first()).toBeVisible();
  await expectPlace(other, "1 of 8");
  await open(page, "/play/");
  await expectBoard(page, "XXXOO----");
  await switchLearner(page, "Bartholomew");
  await expectBoard(page, "---------");
  await expectPlace(other, "2 of 8");
  await expectBoard(other, second);
});

test("a parent imports a file, says whose it is, undoes that, imports it again and resets one learner", async ({
  page,
}) => {
  const dialog = page.getByRole("dialog");
  async function importFile() {
    await chooseFile(page, Buffer.from(`\ufeff${FILE.replaceAll("\n", "\r\n")}`, "utf16le"));
    await button(page, "Yes, import").click();
    await expect(dialog.getByRole("alert")).toContainText(progressWords("import.choose"));
    await dialog.getByLabel("Whose progress is it?").selectOption("First learner");
  }
  await open(page, BLOCK);
  await square(page, 3).click();
  await open(page, "/progress/");
  const before = await exported(page);
  await chooseFile(page, FILE.slice(0, 300));
  await expect(alertIn(page)).toContainText(progressWords("file.not-json"));
  await chooseFile(page, FILE.padEnd(16_000_001));
  await expect(alertIn(page)).toContainText(progressWords("file.too-big", { megabytes: 16 }));

  await importFile();
  await expectAccessible(page);
  await button(page, "Yes, import").click();
  await expect(page.getByText(progressWords("backup.imported", { count: 2 }))).toBeVisible();
  await expect(link(page, "Take the win Mastered")).toBeVisible();
  await reload(page);
  await button(page, "Undo the import").click();
  expect(await exported(page)).toEqual(before);

  await importFile();
  await button(page, "Yes, import").click();
  await button(page, "Reset progress").click();
  await expect(button(dialog, "No, keep it")).toBeFocused();
  await press(page, "Enter");
  await expect(button(page, "Reset progress")).toBeFocused();
  expect((await storedRecord(page)).lessons).toContain("rules");
  await button(page, "Reset progress").click();
  await button(page, "Yes, erase").click();
  expect((await exported(page)).learners.map((each) => each.lessons)).toEqual([[], ["rules"]]);
});

test("a device fills up during a set: she is told, keeps her card through a reload, exports it, and it is saved later", async ({
  page,
}) => {
  const notice = page.getByRole("note").filter({ hasText: saveNoticeWords("cannot-save") });
  await page.setViewportSize(SMALL_PHONE);
  await open(page, "/puzzles/?boards=XX--O----o,X--XO----o");
  await finishSet(page, [false]);
  await fillStorage(page);
  await solve(page);
  await expect(notice).toBeInViewport({ ratio: 1 });
  await button(page, "Hide this notice").click();
  await goOn(page);
  await reload(page);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("2 of 2");
  await open(page, "/learn/");
  expect(JSON.parse(await downloaded(notice, "Export")).learners[0].skills.block.right).toBe(2);

  await open(page, "/progress/");
  await chooseFile(page, FILE);
  await page.getByLabel("Whose progress is it?").selectOption("First learner");
  await button(page, "Yes, import").click();
  await expect(alertIn(page)).toContainText(progressWords("backup.not-saved"));

  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => /^\d/.test(key) && localStorage.removeItem(key)),
  );
  await open(page, "/");
  const imported = JSON.parse(FILE).learners[0].skills.block.right;
  expect((await storedRecord(page)).skills.block.right).toBe(2 + imported);
  await expect(notice).toHaveCount(0);
});

test("damaged data is set aside, and can be downloaded", SLOW, async ({ page }) => {
  await openWith(page, FILE.slice(0, 99), BLOCK);
  await square(page, 3).click();
  await expect(page.getByText(saveNoticeWords("damaged"))).toBeVisible();
  await page.getByRole("link", { name: "See what you can do" }).click();
  await expect(link(page, "Block 1 of the last 1")).toBeVisible();
  expect(await downloaded(page, "Download the set-aside data")).toBe(FILE.slice(0, 99));
});

test("a newer version's data is never overwritten", SLOW, async ({ page }) => {
  const newer = FILE.replace('"version": 1', '"version": 2');
  await openWith(page, newer, BLOCK);
  await square(page, 3).click();
  await expect(page.getByText(saveNoticeWords("newer"))).toBeVisible();
  expect(await storedText(page, "progress")).toBe(newer);
  await page.getByRole("link", { name: "See what you can do" }).click();
  await button(page, "Keep it aside and start saving afresh").click();
  expect(await storedText(page, "set-aside:1")).toBe(newer);
});
