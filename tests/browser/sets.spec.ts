import addWords from "#messages/add-to-set";
import {
  alertIn,
  button,
  expect,
  fromMenu,
  expectAccessible,
  expectBoard,
  open,
  ready,
  SLOW,
  SMALL_PHONE,
  square,
  test,
} from "./fixtures.ts";
import { finishSet, goOn, solve } from "./solver.ts";
import { chooseFile, downloaded } from "./stored.ts";

const BOARDS = "?boards=XX--O----o,XX-OO----x";
const link = (page, name) => page.getByRole("link", { name, exact: true });

test("a teacher collects, orders, annotates, exports and prints her own boards", async ({ page }) => {
  for (const [path, said] of [
    ["/explore/?position=XX--O----&turn=o", addWords("done", { number: 1 })],
    ["/puzzles/?position=XX-OO----&turn=x", addWords("done", { number: 2 })],
    ["/explore/", addWords("nothing-to-find", { number: 3 })],
  ]) {
    await open(page, path);
    await fromMenu(page, "Add to my set");
    await expect(page.getByText(said)).toBeVisible();
  }
  await link(page, "Open my set").click();
  await ready(page);
  await page.getByLabel("Title").fill("<i>Monday</i>");
  await page.getByLabel("Note for board 1").fill("Look up & left");
  await button(page, "Move board 1 down").press("Enter");
  await expect(button(page, "Move board 2 down")).toBeFocused();
  await button(page, "Remove board 2").click();
  await button(page, "Undo").click();
  const tail = "?boards=XX-OO----x,XX--O----o#title=%3Ci%3EMonday%3C%2Fi%3E&note2=Look+up+%26+left";
  await expect(link(page, "Worksheet")).toHaveAttribute("href", `/teach/worksheet/${tail}`);
  await expectAccessible(page);

  const file = await downloaded(page, "Export");
  await button(page, "Delete this set").click();
  await expect(page.getByRole("dialog")).toContainText("and its 3 boards?");
  await button(page, "Yes, delete").click();
  await chooseFile(page, file);
  await button(page, "Yes, import").click();
  await expect(page.getByLabel("Note for board 2")).toHaveValue("Look up & left");
  await link(page, "Worksheet").click();
  await expect(page.getByRole("region", { name: "<i>Monday</i>" })).toContainText("Look up & left");
  await expect(page.getByRole("region", { name: "Answer key" })).toContainText("Top right");

  await page.evaluate(() => localStorage.clear());
  await link(page, "Edit this set").click();
  await expect(page).toHaveURL(/\/teach\/sets\/$/);
  await page.reload();
  await link(page, "Present").click();
  await expect(button(page, "Reveal")).toBeVisible();
  await page.keyboard.press("r");
  await expect(square(page, 3)).toHaveAccessibleName(/best move/);
  await page.keyboard.press("PageDown");
  await expect(page.getByText("Look up & left")).toBeVisible();
});

test("the board that is added is the one on show", SLOW, async ({ page }) => {
  await open(page, "/explore/?position=X---O----&turn=x");
  await square(page, 2).click();
  await fromMenu(page, "Add to my set");
  await link(page, "Open my set").click();
  await expect(link(page, "Worksheet")).toHaveAttribute("href", /boards=XX--O----o$/);
});

test("first answers come back in codes, and make the class's table", async ({ page }) => {
  const codeFor = async (name) => {
    await page.getByLabel("name").fill(name);
    return page.locator("[data-result-code]").getAttribute("data-result-code");
  };
  await open(page, `/puzzles/${BOARDS}#title=Monday`);
  await square(page, 9).click();
  await button(page, "Try again").click();
  await solve(page);
  await goOn(page);
  await button(page, "Hint").click();
  await solve(page);
  await goOn(page);
  const first = await codeFor("=李");
  await button(page, "Next pupil").click();
  await expect(page.getByRole("heading", { name: "Monday" })).toBeVisible();
  await finishSet(page);
  const second = await codeFor("Bo");

  await open(page, "/teach/results/");
  await page
    .getByRole("textbox")
    .first()
    .fill(`Hi ${second.toLowerCase()} bye\n${first}\n${second.slice(0, -3)}\n${first}`);
  await expect(alertIn(page)).toContainText("Line 3, perhaps from Bo");
  await expectAccessible(page);
  await button(page, "Remove Bo").click();
  await button(page, "Yes, erase").click();
  await page.getByRole("textbox").press("Enter");
  await expect(page.locator("tbody tr")).toHaveCount(1);
  await page.reload();
  await page.getByRole("textbox").fill(second);
  await button(page, "Remove Bo").click();
  await button(page, "No, keep it").click();
  await page.reload();
  await expect(page.locator("tbody tr")).toHaveText(["=李0 of 2×9?Remove", "Bo2 of 2✓✓Remove"]);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("table")).toHaveCSS("font-size", /^13\./);
  await page.emulateMedia({ media: null });
  expect(await downloaded(page, "Save as CSV")).toContain(
    `"'=李",0,2,"Missed (Bottom right)","Hint (Top right)"\r\n`,
  );
  await link(page, "Present the two hardest").click();
  await expectBoard(page, "XX--O----");
  await expect(button(page, "Reveal")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByText("Answer: top right", { exact: true })).toHaveCount(2);
  await button(page, "Erase all").click();
  await button(page, "Yes, erase").click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain("OXO1");
  await expect(page.getByRole("table")).toHaveCount(0);
});

// Spanish has the longer words.
test("the longest note leaves the buttons in view on a small phone", SLOW, async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  const note = encodeURIComponent("Look two moves ahead, and make O block. ".repeat(5));
  await open(page, `/es/puzzles/${BOARDS}#title=Monday&note1=${note}`);
  await expect(page.locator("[data-next]")).toBeInViewport({ ratio: 1 });
  await square(page, 3).click();
  await expect(page.locator("[data-next]")).toBeEnabled();
  await expect(page.locator("[data-next]")).toBeInViewport({ ratio: 1 });
});
