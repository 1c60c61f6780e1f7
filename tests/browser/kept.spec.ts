// Whatever a person makes is kept, and comes back.
import progressWords from "#messages/progress";
import saveNoticeWords from "#messages/save-notice";
import { kindOf } from "../../lib/kept/kinds.ts";
import released from "../fixtures/release-e346588/device.json" with { type: "json" };
import {
  alertIn,
  button,
  expect,
  expectAccessible,
  expectBoard,
  open,
  SLOW,
  square,
  test,
} from "./fixtures.ts";
import { expectPlace, finishSet, solve } from "./solver.ts";
import { chooseFile, downloaded, storedRecord } from "./stored.ts";

const HALF_DONE = "/puzzles/?boards=X--XO----o,XX-OO----x,XX--O----o";
const MENACE = "/learn/menace/#step-6";

const expectScore = (page, score) => expect(page.getByRole("definition")).toHaveText(score);

async function eraseSite(page) {
  await open(page, "/progress/");
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
}

test(
  "all that release 0.2 stored opens, and one file brings it back on a fresh browser",
  SLOW,
  async ({ page }) => {
    async function expectEverything() {
      await open(page, HALF_DONE);
      await expectPlace(page, "2 of 3");
      await open(page, "/play/");
      await expectBoard(page, "----O----");
      await expectScore(page, ["1", "0", "0"]);
      await open(page, "/play/?game=morris");
      await expectBoard(page, "XO-------");
      await open(page, MENACE);
      await expect(page.getByText("1,000 games played")).toBeVisible();
      await open(page, "/learn/write-a-player/#step-1");
      await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(3);
      await open(page, "/learn/rules/#step-8");
      await expectBoard(page, "----XO---");
      await open(page, "/teach/sets/");
      await expect(page.getByLabel("Note for board 1")).toHaveValue("Look up");
      await open(page, "/teach/results/");
      await expect(page.locator("tbody tr")).toContainText(["José"]);
      await expect(page.getByRole("button", { name: "José is learning" })).toBeVisible();
      await expect(page.getByRole("note")).toHaveCount(0);
    }
    await open(page, "/");
    await page.evaluate((items) => void Object.assign(localStorage, items), released.stored);
    await expectEverything();
    const file = await downloaded(page, "Export");
    await eraseSite(page);
    await open(page, "/progress/");
    await chooseFile(page, file);
    await expect(page.getByRole("dialog")).toContainText(/a trained MENACE.*For the teacher.*one set/);
    await expectAccessible(page);
    await button(page, "Yes, import").click();
    await expectEverything();

    const keys = await page.evaluate(() => Object.keys(localStorage));
    const names = keys.map((key) =>
      key.replace(/^eight-lines:(work:[^:]+:)?/, "").replace(/^learner:.*/, "record"),
    );
    expect(names.filter((name) => !kindOf(name))).toEqual([]);
  },
);

test("a half-done set is offered from practice, which opens on what she missed", SLOW, async ({ page }) => {
  await open(page, HALF_DONE);
  await finishSet(page, [true]);
  await open(page, "/puzzles/");
  await solve(page);
  expect((await storedRecord(page)).skills.block.recent).toBe("01");
  await page.getByRole("button", { name: "Carry on" }).click();
  await expectPlace(page, "2 of 3");
});

test(
  "a file saved again in a Windows code page is refused, and a name that really has “�” is not",
  SLOW,
  async ({ page }) => {
    const text = JSON.stringify(released.exports.progress);
    await open(page, "/progress/");
    await chooseFile(page, Buffer.from(text, "latin1"));
    await expect(alertIn(page)).toContainText(progressWords("file.not-utf-8"));
    await chooseFile(page, text.replace("José", "Jos\ufffd"));
    await expect(page.getByRole("dialog")).toContainText("Jos\ufffd");
  },
);

test("two tabs that answer 100 times at once keep all 100", SLOW, async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const [index, tab] of tabs.entries())
    await open(tab, `/puzzles/?theme=spot-the-line&count=50&seed=${index + 1}`);
  const answerAll = async () => {
    while (document.querySelector("[data-puzzle]")) {
      const control = (selector) => document.querySelector(`${selector}:not([aria-disabled])`);
      (control("[data-next]") ?? control('[aria-label="Your answer"] button')).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  await Promise.all(tabs.map((tab) => tab.evaluate(answerAll)));
  await expect.poll(async () => (await storedRecord(page)).skills["spot-the-line"].tries).toBe(100);
});

test.describe("in Safari", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPad) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15" });
  test(
    "lasting storage is asked for once there is something to lose, and the seven days are explained",
    SLOW,
    async ({ page }) => {
      await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
      await open(page, "/puzzles/?position=XX--O----&turn=o");
      expect(await page.evaluate(() => window.asked)).toBeUndefined();
      await square(page, 3).click();
      expect(await page.evaluate(() => window.asked)).toBe(true);
      await open(page, "/progress/");
      await expect(page.getByRole("note")).toContainText(saveNoticeWords("safari"));
    },
  );
});
