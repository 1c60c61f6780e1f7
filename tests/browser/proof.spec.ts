import { readFileSync } from "node:fs";
import proofWords from "#messages/proof";
import taskWords from "#messages/tasks";
import { hasLine } from "../support/naive.ts";
import { rightSquares, soundBy, tidy, turnOf, wrongSquares } from "../support/proof.ts";
import { certificateOf } from "../../lib/proof/certificate.ts";
import { NO_RECORD } from "../../lib/progress/format.ts";
import { sit } from "../unit/proof/sit.ts";
import {
  boardText,
  button,
  coach,
  expect,
  expectAccessible,
  expectBoard,
  open,
  ready,
  reload,
  SLOW,
  SMALL_PHONE,
  square,
  squareNames,
  test,
} from "./fixtures.ts";
import { storedRecord, switchLearner, withLearners } from "./stored.ts";

const released = JSON.parse(
  readFileSync(new URL("../fixtures/release-e346588/proof.json", import.meta.url), "utf8"),
);
const frame = (page) => page.locator("[data-proof]");
const next = (page) => page.locator("[data-next]");
const wall = (page) => page.getByRole("img", { name: /^Your wall/ });
const expectProof = (page, state) => expect(frame(page)).toHaveAttribute("data-proof", state);
const wallWith = (built) => sit(tidy, { until: (_, { parts }) => parts.length > built }).wall;
const wrong = (board) => wrongSquares(board)[0] ?? tidy(board);

/** Answers until the proof stops asking, or has asked `most` boards, and returns them. */
async function answer(
  page,
  player,
  { most = Infinity, tap = (number) => square(page, number).dispatchEvent("click") } = {},
) {
  const asked = [];
  while (asked.length < most && (await frame(page).getAttribute("data-proof")) === "asking") {
    const board = await boardText(page);
    await expect(frame(page)).toHaveAttribute("data-turn", turnOf(board));
    asked.push(board);
    await tap(player(board));
    await page.clock.fastForward(800);
  }
  return asked;
}

async function store(page, values) {
  await open(page, "/progress/");
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all))
      localStorage.setItem(`eight-lines:${key}`, JSON.stringify(value));
  }, values);
}

async function expectOnePage(page) {
  for (const format of ["A4", "Letter"])
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
}

test("a sound learner builds the four parts by keyboard, and has a one-page certificate that lasts", async ({
  page,
}) => {
  await page.clock.install();
  await open(page, "/learn/never-lose/#step-3");
  await square(page, 2).click();
  await page.locator("[data-next]").press("Enter");
  await page.getByRole("link", { name: "Prove you are unbeatable" }).press("Enter");
  await page.waitForURL("/prove/");
  await ready(page);
  await square(page, 1).focus();
  const byKey = { tap: (number) => page.keyboard.press(String(number)) };
  const asked = await answer(page, tidy, byKey);
  for (const built of [1, 2, 3]) {
    await expectProof(page, "waiting");
    await expect(coach(page)).toContainText(proofWords("built.title", { number: built, count: 4 }));
    await expect(wall(page)).toHaveAccessibleName(`Your wall, with ${built} of its 4 parts built.`);
    await expect(next(page)).toBeFocused();
    await next(page).press("Space", { delay: 250 });
    await expectProof(page, "asking");
    asked.push(...(await answer(page, tidy, byKey)));
  }
  await expectProof(page, "passed");
  await expect(page.getByRole("heading", { name: "Your wall is built!" })).toBeFocused();
  expect(asked.length).toBeLessThanOrEqual(70);
  expect((await storedRecord(page)).certificate.answers).toHaveLength(asked.length);

  await page.getByLabel("Name on the certificate").fill("<b>Zoë</b> ".repeat(3));
  const certificate = page.getByRole("article");
  await expect(certificate).toContainText("<b>Zoë</b>");
  await expect(certificate.getByRole("heading")).toContainText("An unbeatable plan");
  await expect(certificate.getByRole("img")).toHaveCount(33);
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img", { name: "Your result as a QR code" })).toBeVisible();
  await page.emulateMedia({ media: null });
  await expectOnePage(page);

  await button(page, "Prove it again").click();
  await answer(page, wrong);
  await expectProof(page, "missed");
  for (const path of ["/progress/", "/learn/"]) {
    await open(page, path);
    await page.getByRole("link", { name: "Your unbeatable plan" }).click();
    await expectProof(page, "passed");
  }
  await page.getByLabel("name").fill("Zoë");
  const code = await page.locator("[data-result-code]").getAttribute("data-result-code");
  // There is no way to a fresh start that drops the miss.
  await expect(button(page, "Prove it again")).toHaveCount(0);
  await button(page, "Back to your wall").click();
  await expectProof(page, "missed");

  await open(page, "/teach/results/");
  await page.getByRole("textbox").fill(code);
  await expect(page.getByRole("region", { name: "Passed the proof", exact: true })).toContainText(
    `Zoë${asked.length} of ${asked.length}`,
  );
});

test("a long plan fits one page too, in either language", SLOW, async ({ page }) => {
  const certificate = certificateOf(sit(soundBy([2, 4, 6, 8, 1, 3, 7, 9, 5])).wall);
  expect(certificate.answers.length).toBeGreaterThan(120);
  await store(page, { "learner:1": { ...NO_RECORD, certificate } });
  for (const path of ["/prove/", "/es/prove/"]) {
    await open(page, path);
    await page.getByRole("textbox").fill("María de los Ángeles Fernández Villalba");
    await expect(page.getByRole("img", { name: /QR/ })).toBeVisible();
    await expectOnePage(page);
  }
});

test("each stage fits one slide, and so does the finished plan", SLOW, async ({ page }) => {
  const later = { wall: wallWith(2) };
  const until = (wanted) => ({ ...later, until: ({ kind }) => kind === wanted });
  const walls = [
    later,
    sit(wrong, until("missed")),
    sit(wrong, until("reopened")),
    sit(tidy, until("built")),
    sit(tidy),
  ];
  await open(page, "/progress/");
  for (const [place, { wall }] of walls.entries()) {
    await page.evaluate(
      (text) => sessionStorage.setItem("eight-lines:work:(class):wall", text),
      JSON.stringify(wall),
    );
    // Spanish has the longer words.
    await open(page, "/es/prove/?present=1");
    for (const [width, height] of [
      [1280, 720],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      const overflow = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
      expect.soft(overflow, `stage ${place} at ${width}`).toBeLessThanOrEqual(0);
    }
  }
  await expect(page.getByRole("article")).toBeInViewport({ ratio: 1 });
});

test("on a small phone a loss is named and replayed, and is owed in every tab, by her alone", async ({
  page,
  context,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.clock.install();
  await withLearners(page, "Ada", "Bo");
  await store(page, { "work:1:wall": wallWith(1) });
  await open(page, "/prove/");
  await expect(wall(page)).toBeInViewport({ ratio: 1 });
  const second = await context.newPage();
  await open(second, "/prove/");
  await page.bringToFront();
  await expectBoard(page, "----X----");
  await square(page, 2).dblclick();
  await expectProof(second, "missed");
  await reload(page);
  await expect(coach(page)).toContainText(taskWords("safe.lost"));
  const playOut = () =>
    expect(async () => {
      await page.clock.fastForward(1200);
      expect(hasLine(await boardText(page), "X")).toBe(true);
    }).toPass({ intervals: [20] });
  await playOut();
  for (const part of [square(page, 1), coach(page), next(page), wall(page), page.getByRole("figure")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, "Replay").click();
  expect(await boardText(page)).toBe("---------");
  await playOut();

  await switchLearner(page, "Bo");
  await expectProof(page, "asking");
  await expectBoard(page, "---------");
  await switchLearner(page, "Ada");
  await next(page).click();
  await page.close();
  const asked = await answer(second, tidy);
  expect(asked.flatMap((board, place) => (board === "----X----" ? place : []))).toEqual([2, 5]);
  await expect(coach(second)).toContainText(proofWords("built.title", { number: 2, count: 4 }));
});

test("three misses send her to the lesson, which leads back to that part alone", SLOW, async ({ page }) => {
  await page.clock.install();
  await store(page, {
    "learner:1": { ...NO_RECORD, lessons: ["openings"] },
    "work:1:wall": wallWith(2),
  });
  await open(page, "/prove/");
  for (let misses = 0; misses < 3; misses += 1) {
    await answer(page, (board) => (board.includes("O") ? tidy : wrong)(board));
    await expect(next(page)).toBeFocused();
    await next(page).dispatchEvent("click");
  }
  await expectProof(page, "waiting");
  await expect(page.getByRole("link", { name: /^Lesson: / })).toBeFocused();
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Lesson: / }).click();
  await page.waitForURL(/learn\/openings/);
  await ready(page);
  await expect(page.getByRole("link", { name: "Leave the lesson" })).toHaveAttribute("href", "/prove/");
  await page.evaluate(() => (location.hash = "#end"));
  await page.getByRole("link", { name: "Back to your wall" }).click();
  await expectProof(page, "asking");
  await expect(wall(page)).toHaveAccessibleName(/2 of its 4 parts built/);
  await expect(frame(page)).toContainText("No bricks yet, 3 to mend");
});

test("a class reveals, votes, tries a miss again and goes on, and it is nobody’s", SLOW, async ({ page }) => {
  await page.clock.install();
  await open(page, "/prove/?present=1");
  await page.keyboard.press("h");
  const hands = page.getByRole("dialog");
  for (const number of [2, 2, 5]) await square(hands, number).click();
  await page.keyboard.press("PageDown");
  await expectBoard(page, "-X-------");
  await page.clock.fastForward(800);
  while (wrongSquares(await boardText(page)).length === 0) await answer(page, tidy, { most: 1 });

  const board = await boardText(page);
  expect((await squareNames(page)).join()).not.toContain("best move");
  await page.keyboard.press("r");
  await expect(coach(page)).toContainText(new RegExp(rightSquares(board).join(".*")));
  expect((await squareNames(page)).join()).toContain("best move");
  await page.keyboard.press(String(wrong(board)));
  await expectProof(page, "missed");
  await page.keyboard.press("PageDown");
  await expectBoard(page, board);
  expect((await squareNames(page)).join()).not.toContain("best move");
  await page.keyboard.press(String(wrong(board)));
  await page.keyboard.press("r");
  await expectBoard(page, board);
  await expect(frame(page)).toContainText("1 to mend");
  await page.keyboard.press("PageDown");
  await expectProof(page, "asking");
  expect((await squareNames(page)).join()).not.toContain("best move");

  await open(page, "/prove/");
  await expectBoard(page, "---------");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("the release’s pass opens as what it was, and invites her to the proof", SLOW, async ({ page }) => {
  await page.clock.install();
  await store(page, released.passed);
  await page.reload();
  await expect(page.getByText("Not yet passed")).toBeVisible();
  await page.getByRole("link", { name: "each pattern checked once" }).click();
  const record = page.getByRole("article");
  await expect(record.getByRole("heading")).toContainText("Each pattern checked once");
  await expect(record).toContainText("20 November 2026");
  await expect(record).not.toContainText(/unbeatable|proved/i);
  await expect(record.getByRole("img")).toHaveCount(released.passed["learner:1"].proof.answers.length);
  await expect(page.locator("[data-result-code]")).toHaveText(released.code);
  await expectAccessible(page);

  await next(page).click();
  await expectProof(page, "asking");
  expect(await answer(page, tidy, { most: 1 })).toEqual(["---------"]);
  await open(page, "/prove/#certificate");
  await expect(record).toContainText("Each pattern checked once");
  await open(page, "/teach/results/");
  await page.getByRole("textbox").fill(released.code);
  await expect(page.getByRole("region", { name: "Each pattern checked once", exact: true })).toContainText(
    "Ada",
  );
});
