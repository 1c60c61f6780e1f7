import browserWords from "#messages/browser";
import coachWords from "#messages/coach";
import learnFactsWords from "#messages/learn-facts";
import tasksWords from "#messages/tasks";
import { choiceFact, CHOICES } from "../../lib/puzzles/quiz.ts";
import { puzzleVoice } from "../../lib/text/puzzles.ts";
import { button, coach, expect, open, reload, SLOW, square, test } from "./fixtures.ts";

function installVoices(page, voices) {
  return page.addInitScript((list) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    const synthesis = {
      getVoices: () => list,
      cancel: () => window.spoken.push("(stop)"),
      speak: ({ text, voice }) => window.spoken.push(`${voice.name}: ${text}`),
    };
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  }, voices);
}

const REMOTE = { name: "Remote", lang: "en-GB", localService: false };
const lastSpoken = (page) => expect.poll(() => page.evaluate(() => window.spoken.at(-1)));

test("one switch reads the step, its choices and the coach, and is remembered", async ({ page }) => {
  await installVoices(page, [REMOTE, { name: "Local", lang: "en-US", localService: true }]);
  await open(page, "/learn/rules/#step-2");
  await button(page, "Read aloud").click();
  await lastSpoken(page).toMatch(/^Local: Three in a row\. Three in a straight /);
  await lastSpoken(page).toContain(learnFactsWords("exercise.win"));
  await square(page, 3).click();
  await lastSpoken(page).toContain(`Local: ${coachWords("title.solved")}. `);
  await lastSpoken(page).toContain(await coach(page).locator("p").nth(1).innerText());
  await page.locator("[data-next]").click();
  await lastSpoken(page).toMatch(/^Local: One mark each/);
  expect(await page.evaluate(() => window.spoken.at(-2))).toBe("(stop)");

  await page.goto("/learn/rules/#step-5");
  await reload(page);
  const choices = CHOICES.map((each) => puzzleVoice.say(choiceFact("spot-the-line", each)));
  await lastSpoken(page).toContain(
    [tasksWords("who.question"), ...choices.map((each) => `${each}.`)].join(" "),
  );
  await open(page, "/play/");
  await lastSpoken(page).toMatch(/^Local: /);
  await button(page, "Read aloud").click();
  await lastSpoken(page).toBe("(stop)");
});

test(
  "where the only voices would send the text away, it says so and stays silent",
  SLOW,
  async ({ page }) => {
    await installVoices(page, [REMOTE]);
    await open(page, "/learn/rules/");
    await button(page, "Read aloud").click();
    await expect(page.getByRole("dialog")).toContainText(browserWords("voice.none"));
    expect(await page.evaluate(() => window.spoken)).toEqual([]);
  },
);
