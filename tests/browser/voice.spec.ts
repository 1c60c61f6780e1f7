import guideWords from "#messages/guide";
import learnWords from "#messages/learn";
import { button, coach, expect, expectAccessible, open, reload, SLOW, square, test } from "./fixtures.ts";
import { heardOn, installEngine } from "./speech.ts";
import { switchLearner, withLearners } from "./stored.ts";

const lastHeard = (page) => expect.poll(async () => (await heardOn(page)).at(-1)?.text);
const control = (page) => button(page, "Sound");

async function chooseSound(page, name) {
  await control(page).click();
  await button(page.getByRole("dialog"), name).click();
}

test("the first screen offers the voice, which says the question and then the way on, for her alone", async ({
  page,
}) => {
  await installEngine(page, "android");
  await withLearners(page, "Ada", "Bo");
  await open(page, "/");
  await button(page, "Read aloud").click();
  await lastHeard(page).toMatch(/^Hello! I’m Pip.* Start the first lesson\. Tap the arrow\.$/);

  await open(page, "/learn/rules/#step-2");
  await lastHeard(page).toBe("Three in a row. You are X. Three in a straight line wins. Tap the gap!");
  await square(page, 7).click();
  await lastHeard(page).toBe("O wins.");
  await square(page, 3).click();
  await lastHeard(page).toMatch(/^That’s it\. .* Next\. Tap the arrow\.$/);
  await page.evaluate(() => (location.hash = "#step-5"));
  await lastHeard(page).toMatch(/Who has a line\? .* X, O, or nobody\?$/);
  const before = (await heardOn(page)).length;
  await button(page, guideWords("say-again")).click();
  expect((await heardOn(page)).slice(before)).toMatchObject([
    { text: expect.stringContaining("Who has a line?") },
  ]);

  await switchLearner(page, "Bo");
  await expect(control(page)).toHaveAttribute("data-sound", "notes");
  await reload(page);
  expect(await heardOn(page)).toEqual([]);
});

test("on Android, Spanish is read by the Spanish voice", SLOW, async ({ page }) => {
  await installEngine(page, "android");
  await open(page, "/es/");
  await button(page, "Leer en voz alta").click();
  await expect.poll(() => heardOn(page)).toMatchObject([{ voice: "Spanish Spain" }]);
});

test("on iOS, a new page's words wait for a tap, and the guide asks for one", SLOW, async ({ page }) => {
  await installEngine(page, "ios");
  await open(page, "/learn/");
  await chooseSound(page, "Read aloud");
  await lastHeard(page).toContain(learnWords("lead"));

  await open(page, "/learn/blocks/");
  await expect(button(page, guideWords("say-again"))).toHaveAttribute("data-pointed");
  expect(await heardOn(page)).toEqual([]);
  await page.locator("[data-pointed]").click();
  expect(await heardOn(page)).toEqual([{ voice: "Daniel", text: expect.stringContaining("X would win") }]);

  // She may go straight to the board, and is then told both the question and how she did.
  await reload(page);
  await square(page, 4).click();
  await lastHeard(page).toContain(await coach(page).locator("p").last().innerText());
  expect((await heardOn(page))[0].text).toContain("X would win");
});

test("the placement's result is spoken, with its way on", SLOW, async ({ page }) => {
  await installEngine(page, "android");
  await open(page, "/learn/#place");
  await chooseSound(page, "Read aloud");
  await page
    .getByRole("button", { name: /middle, empty/ })
    .first()
    .click();
  await page.locator("[data-next]").click();
  await lastHeard(page).toMatch(/good place\. Start: The rules\. Tap the arrow\.$/);
});

test(
  "where the only voices would send the text away, it says so and stays silent",
  SLOW,
  async ({ page }) => {
    await installEngine(page, "remote");
    await open(page, "/");
    await expect(button(page, "Read aloud")).toBeHidden();
    await control(page).click();
    await expect(button(page, "Read aloud")).toBeDisabled();
    await expect(page.getByRole("dialog")).toContainText(guideWords("sound.no-voice"));
    await expectAccessible(page);
    expect(await heardOn(page)).toEqual([]);
  },
);
