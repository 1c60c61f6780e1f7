import { expect } from "./fixtures.ts";

/** As a browser's translator: soon after any text appears it is swapped for <font> elements, here in «guillemets». */
export function translate() {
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

export const marksTranslated = (page) =>
  expect.poll(async () =>
    (await page.locator("[data-put]").allTextContents()).filter((text) =>
      /(?<![\w-])([XO]|[XO-]{9})(?![\w-])|\u2068/.test(text),
    ),
  );
