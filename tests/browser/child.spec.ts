import { languagePath } from "../../scripts/site/languages.mjs";
import { walkToCertificate } from "./child.ts";
import { expect, open, SLOW, SMALL_PHONE, test } from "./fixtures.ts";
import { heardOn, installEngine } from "./speech.ts";

test.use({ viewport: SMALL_PHONE, hasTouch: true, serviceWorkers: "block" });

const MOST_TAPS = 150;
const stickers = (page) => page.locator("[data-sticker=earned]");

for (const { language, engine, voice, slips } of [
  { language: "en" },
  { language: "es", slips: 0.2 },
  { language: "en", engine: "ios", voice: "Daniel", slips: 0.2 },
  { language: "es", engine: "android", voice: "Spanish Spain" },
]) {
  const how = `${language}, ${engine ?? "no"} voice, ${slips ? "some" : "no"} slips`;
  test(
    `a child who reads nothing gets from the home page to the certificate (${how})`,
    SLOW,
    async ({ page }) => {
      test.setTimeout(400_000);
      const arrow = (await import(`../../.messages/${language}/guide.ts`)).default("tap-the-arrow");
      await page.clock.install();
      if (engine) await installEngine(page, engine);
      await open(page, `${languagePath(language)}/`);
      if (engine) await page.locator("main header button").tap();

      let before = {};
      async function expectToHear({ place, at, isWayOn }) {
        // On iOS she is first sent to the guide, whose tap wakes the voice.
        if (!engine || (at === "button" && !isWayOn)) return;
        const heard = await heardOn(page);
        const sinceHerTap = heard.slice(place === before.place ? before.count : -1);
        before = { place, count: heard.length };
        expect(heard.at(-1)?.voice, place).toBe(voice);
        if (isWayOn) expect(sinceHerTap.map(({ text }) => text).join(" "), place).toContain(arrow);
      }
      const taps = await walkToCertificate(page, { slips, onSeen: expectToHear });
      console.log(`Taps (${how}): ${JSON.stringify(taps)}`);
      if (!slips) expect(taps.lessons + Number(Boolean(engine))).toBeLessThan(MOST_TAPS);
      await expect(page.getByRole("article").getByRole("heading")).toBeInViewport();

      await page.locator("[data-next]").tap();
      // Eight lessons and the wall's five, and those of Random, Finisher and Perfect whom she got past.
      await expect(stickers(page).first()).toBeInViewport({ ratio: 1 });
      expect(await stickers(page).count()).toBeGreaterThanOrEqual(slips ? 13 : 16);
    },
  );
}
