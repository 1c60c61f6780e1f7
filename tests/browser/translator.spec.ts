import { expect, open, SLOW, square, test } from "./fixtures.ts";

/** As a browser's translator: soon after any text appears it is swapped for <font> elements, here in «guillemets». */
function translate() {
  function pass() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (
        !text.data.trim() ||
        text.parentElement.closest('[data-put], [translate="no"], script, noscript, textarea, svg')
      )
        continue;
      const font = document.createElement("font");
      font.dataset.put = "";
      font.appendChild(document.createElement("font")).append(`«${text.data}»`);
      text.replaceWith(font);
    }
  }
  new MutationObserver(() => setTimeout(pass)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  pass();
}

async function openTranslated(page, path) {
  await open(page, path);
  await page.evaluate(translate);
}

const words = (page) => page.getByRole("main").evaluate((main) => main.textContent.replace(/[«»]/g, ""));
const marksTranslated = (page) =>
  expect.poll(async () =>
    (await page.locator("[data-put]").allTextContents()).filter((text) =>
      /(?<![\w-])([XO]|[XO-]{9})(?![\w-])|\u2068/.test(text),
    ),
  );

const TAPS = {
  "/learn/rules/": [1, 4, 2, 5, 3],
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
