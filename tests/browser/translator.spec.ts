import { expect, open, SLOW, square, test } from "./fixtures.ts";
import { marksTranslated, translate } from "./translator.ts";

async function openTranslated(page, path) {
  await open(page, path);
  await page.evaluate(translate);
}

const words = (page) => page.getByRole("main").evaluate((main) => main.textContent.replace(/[«»]/g, ""));

const TAPS = {
  "/learn/keeping-score/#step-5": [1, 4, 2, 5, 3],
  "/play/?opponent=friend": [1, 2, 5, 9, 4, 6, 7],
};

for (const [path, taps] of Object.entries(TAPS)) {
  test(
    `${path} says the same under a translator, after every tap`,
    SLOW,
    async ({ page, browser, baseURL }) => {
      const plain = await browser.newPage({
        baseURL,
        serviceWorkers: "block",
        viewport: page.viewportSize(),
      });
      await Promise.all([open(plain, path), openTranslated(page, path)]);
      for (const tap of taps) {
        await Promise.all([plain, page].map((each) => square(each, tap).click()));
        await expect(async () => expect(await words(page)).toBe(await words(plain))).toPass({
          timeout: 10_000,
        });
      }
      await expect(page.getByRole("status").first()).toContainText("«");
      await marksTranslated(page).toEqual([]);
      await plain.close();
    },
  );
}
