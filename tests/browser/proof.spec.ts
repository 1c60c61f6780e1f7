import { empties, flip, hasLine } from "../support/naive.ts";
import { asX, forced, learner, loses, safeSquares } from "../support/proof.ts";
import { boardText, button, expect, expectAccessible, open, ready, square, test } from "./fixtures.ts";
import { storedRecord } from "./stored.ts";

const tidy = learner((board) => [5, 1, 3, 7, 9, 2, 4, 6, 8].find((s) => safeSquares(board).includes(s)));
const frame = (page) => page.locator("[data-proof]");
const expectProof = (page, state) => expect(frame(page)).toHaveAttribute("data-proof", state);
const question = async (page) => [await boardText(page), await frame(page).getAttribute("data-turn")];
const losingSquare = (shown, turn) =>
  !forced(asX(shown, turn)) && empties(shown).find((s) => loses(asX(shown, turn), s));

/** Answers until the proof stops asking, and says how many taps that took. */
async function answer(page, player, tap = (number) => square(page, number).click()) {
  let taps = 0;
  for (; (await frame(page).getAttribute("data-proof")) === "asking"; taps += 1) {
    await tap(player(...(await question(page))));
    await page.clock.fastForward(800);
  }
  return taps;
}

test("a sound learner passes by keyboard, and has a one-page certificate that lasts", async ({ page }) => {
  await page.clock.install();
  await open(page, "/learn/never-lose/#step-3");
  await page.getByRole("link", { name: "prove it" }).click();
  await ready(page);
  const first = await question(page);
  await page.reload();
  await ready(page);
  expect(await question(page)).toEqual(first);
  await square(page, 1).focus();
  const taps = await answer(page, tidy, (number) => page.keyboard.press(String(number)));
  await expectProof(page, "passed");
  await expect(page.getByRole("heading", { name: "You proved it!" })).toBeFocused();
  expect((await storedRecord(page)).proof.answers).toHaveLength(taps);

  await page.getByLabel("Name on the certificate").fill("<b>Zoë</b> ".repeat(3));
  await expect(page.getByRole("article")).toContainText("<b>Zoë</b>");
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("[data-result-code]")).toBeVisible();
  await page.emulateMedia({ media: null });
  for (const format of ["A4", "Letter"])
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);

  await button(page, "Prove it again").click();
  await answer(page, (...asked) => losingSquare(...asked) || tidy(...asked));
  await expectProof(page, "missed");
  for (const path of ["/progress/", "/learn/"]) {
    await open(page, path);
    await page.getByRole("link", { name: "Proved unbeatable" }).click();
    await expectProof(page, "passed");
  }

  await open(page, "/prove/#certificate");
  await page.getByLabel("name").fill("Zoë");
  const code = await page.locator("[data-result-code]").innerText();
  await open(page, "/teach/results/");
  await page.getByRole("textbox").fill(code);
  await expect(page.getByRole("region", { name: "Passed the proof", exact: true })).toContainText(
    /Zoë(\d+) of \1/,
  );
});

test("a miss is played out, stands in every tab, and is mended on a small phone", async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.install();
  await open(page, "/prove/");
  const second = await context.newPage();
  await open(second, "/prove/");
  await page.bringToFront();
  await answer(page, (...asked) => losingSquare(...asked) || tidy(...asked));
  await expectProof(second, "missed");
  await page.reload();
  await ready(page);
  await expectProof(page, "missed");
  await expect(async () => {
    await page.clock.fastForward(1200);
    const [board, turn] = await question(page);
    expect(hasLine(board, flip(turn))).toBe(true);
  }).toPass({ intervals: [20] });
  const next = page.locator("[data-next]");
  for (const part of [square(page, 1), frame(page).getByRole("status"), next])
    await expect(part).toBeInViewport({ ratio: 1 });
  await page.getByText("Your strategy in words").click();
  await expect(page.getByText("This was the gap.")).toBeVisible();

  await next.press("Enter");
  await expect(page.getByRole("link", { name: /^Lesson: / })).toBeVisible();
  await square(page, losingSquare(...(await question(page)))).click();
  await expectProof(page, "missed");
  await next.press("Enter");
  expect(await answer(page, tidy)).toBe(3);
  await expect(frame(page).getByRole("status")).toContainText("Gap mended");
  await expect(page.getByRole("img", { name: /^Your strategy/ })).toHaveAccessibleName(/Gaps: 0/);
  await button(page, "Start a fresh run").click();
  await expect(frame(page).getByRole("status")).toContainText("Board 1:");
  expect((await storedRecord(page)).proof).toBeUndefined();
});

test("a pass while presenting is nobody’s", async ({ page }) => {
  await page.clock.install();
  await open(page, "/prove/?present=1");
  await answer(page, tidy);
  await expectProof(page, "passed");
  await open(page, "/prove/");
  await expect(frame(page).getByRole("status")).toContainText("Board 1:");
});
